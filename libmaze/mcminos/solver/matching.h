#pragma once

#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

/// Estimates the pushes that are left, by giving each target a rock of its own.
class RockMatching {
public:
    struct Pair {
        Index rock = 0;
        std::size_t target = 0;
    };
    struct Outcome {
        int pushes = 0;
        /// Targets for which no rock is left.
        int lost = 0;
        /// The rocks that still have to move.
        std::vector<Pair> pairs;
    };

    RockMatching(const Layout& layout, const State& start);

    /// The reference lasts until the next call.
    const Outcome& match(const State& state, const std::vector<Index>& rocks, bool hasDynamite);
    int pushesTo(std::size_t target, Index rock) const { return ways_[target].distances[rock]; }
    /// Adds the cells that have to be cleared, for the rock or for McMinos behind it, to `obstacles`.
    void findObstacles(std::span<const Square> board, Pair pair, std::vector<Index>& obstacles) const;

private:
    /// From every cell to one target, on the board as it is at the start.
    struct Ways {
        std::vector<int> distances;
        std::vector<Direction> firstPushes;
    };

    Ways waysTo(Index target, std::span<const Square> board, bool hasDynamite) const;
    bool isFrozen(std::span<const Square> board, Index rock, std::vector<Index>& assumed) const;

    const Layout& layout_;
    std::vector<Index> targets_;
    std::vector<Ways> ways_;
    /// What `outcome_` is for.
    std::optional<std::pair<std::vector<Index>, bool>> asked_;
    Outcome outcome_;
};

} // namespace maze::mcminos::solver
