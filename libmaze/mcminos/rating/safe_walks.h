#pragma once

#include "libmaze/mcminos/rating/threats.h"

namespace maze::mcminos {

/// The walks on which McMinos is everywhere before any ghost can be.
class SafeWalks {
public:
    using Index = solver::Index;
    enum class Ground : std::uint8_t {
        /// Only where he can walk back from.
        Plain,
        /// Also one-ways, warp holes and the like.
        AnyHarmless
    };
    struct Stop {
        Index cell = 0;
        int steps = 0;
        /// None for the cell where it starts.
        std::optional<Direction> firstStep;
    };

    SafeWalks(const solver::Layout& layout, const Threats& threats)
        : layout_(layout), threats_(threats), seen_(layout.count()) {}

    /// Goes outwards from a cell that he gets to in `steps`, until `visit` returns true for a stop.
    std::optional<Stop> find(const State& state, Index start, int steps, Ground ground,
                             const std::function<bool(const Stop&)>& visit);
    /// While set, there might be no ghosts.
    bool isReckless = false;

private:
    bool mayEnter(const State& state, const Stop& stop, Ground ground) const;

    const solver::Layout& layout_;
    const Threats& threats_;
    std::vector<Stop> stops_;
    std::vector<std::uint32_t> seen_;
    std::uint32_t search_ = 0;
};

} // namespace maze::mcminos
