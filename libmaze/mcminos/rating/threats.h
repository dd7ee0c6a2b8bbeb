#pragma once

#include "libmaze/mcminos/solver/layout.h"

#include <deque>

namespace maze::mcminos {

/// What a player knows of the ghosts: where they were a moment ago, and how soon they could be elsewhere.
class Threats {
public:
    /// For a cell that no ghost is near.
    static constexpr int never = 1'000'000;

    explicit Threats(const solver::Layout& layout) : layout_(layout), soonest_(layout.count(), never) {}

    /// To be called after every tick.
    void watch(const State& state);
    /// Goes by what was to be seen `lag` ticks ago.
    void assess(const State& state, Tick lag);
    bool areNear() const { return !marked_.empty(); }
    /// In how many ticks a ghost could touch him there.
    int soonestAt(solver::Index cell) const { return soonest_[cell]; }

private:
    struct Glance {
        Tick tick = 0;
        std::vector<Ghost> ghosts;
    };

    void spreadFrom(const State& state, const Ghost& ghost);

    const solver::Layout& layout_;
    std::deque<Glance> glances_;
    std::vector<int> soonest_;
    std::vector<solver::Index> marked_;
};

} // namespace maze::mcminos
