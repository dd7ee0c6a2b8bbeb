#pragma once

#include "libmaze/mcminos/solver/matching.h"

namespace maze::mcminos::solver {

/// What things weigh in an estimate. No one choice suits all levels, so each round of the search has its own.
struct Weights {
    int pea = 4;
    int push = 2;
    int openTarget = 4;
    /// For each unit of toll on the way to a pea or a rock.
    int toll = 2;
    int tool = 2;
    /// For each unit of toll on the way to a tool that lies about.
    int wayToTool = 0;
    int death = 40;
    /// For each ghost that nothing keeps from him.
    int looseGhost = 0;
    bool seeksExit = true;
};

/// Guesses how far a state is from a win. Walking is free; what stands in the way takes a toll.
class Estimator {
public:
    Estimator(const Layout& layout, const State& start);

    /// Lower is better. The functions below speak of the state that was judged last.
    std::int64_t judge(const State& state, const Weights& weights);

    /// Marks the cheapest ways to all that is still to do, for `isWanted`.
    void markWays();
    bool isWanted(Index index) const { return wanted_[index] != 0; }
    /// Whether something stands between him and every ghost and castle.
    bool areGhostsPenned() const { return looseGhosts_ == 0 && !hasOpenCastle_; }
    bool isFree(Index index) const { return tolls_[index] == 0; }
    /// How many pushes in a row take a rock towards the target that it is meant for.
    int helpfulPushes(Index rock, Direction direction) const;

private:
    void takeStock(const State& state);
    int tollOf(Tile ground) const;
    int rockToll(std::span<const Square> board, Index rock, Direction direction) const;
    void spread(const State& state);
    void leave(const State& state, Index from);
    void leaveSpecial(const State& state, Index from);
    void offer(Index index, Index from, int toll);
    int peaToll(Index pea) const;
    std::int64_t toolValue(const State& state) const;

    const Layout& layout_;
    RockMatching matching_;
    const RockMatching::Outcome* matched_ = nullptr;
    std::vector<Index> peas_;
    std::vector<Index> rocks_;
    std::vector<Index> items_;
    std::vector<Index> exits_;
    /// In the way of the rocks.
    std::vector<Index> obstacles_;
    /// Cells with a tile that is more than floor, wall or hole. Play only ever takes those away.
    std::vector<Index> furnished_;
    /// In hand, on the board or at work.
    PerTool<bool> has_;
    bool isSheltered_ = false;
    bool hasWarped_ = false;
    std::int64_t looseGhosts_ = 0;
    bool hasOpenCastle_ = false;
    /// For entering each cell, and for the whole way to it.
    std::vector<int> entries_;
    /// For the tiles by their characters, all of which are in Latin-1.
    std::array<int, 0x100> tileTolls_{};
    std::vector<int> tolls_;
    std::vector<Index> cameFrom_;
    std::vector<std::vector<Index>> byToll_;
    std::vector<std::uint8_t> wanted_;
};

} // namespace maze::mcminos::solver
