#pragma once

#include "libmaze/mcminos/solver/itinerary.h"

namespace maze::mcminos {

/// How one run of the model player went.
struct Playthrough {
    bool isWon = false;
    std::optional<Oddity> spoiledBy;
    /// With those that he gave for a restart.
    int livesLost = 0;
    std::vector<Cell> deaths;
    Tick ticks = 0;
    int pushes = 0;
    PerTool<bool> used;
};

/// Plays as someone would who has worked out `plans` beforehand, and tries another whenever the level starts
/// afresh. He takes a plan's peas in any order, keeps clear of the ghosts that he saw a reaction time ago,
/// and restarts when he is stuck. He never looks ahead in the simulation, so he knows nothing of luck to
/// come.
Playthrough playAsModel(const State& start, const solver::Layout& layout,
                        std::span<const solver::Itinerary> plans, std::uint64_t seed,
                        const StopTest& mustStop);

} // namespace maze::mcminos
