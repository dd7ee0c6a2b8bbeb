#pragma once

#include "libmaze/mcminos/solver/lane.h"

namespace maze::mcminos::solver {

struct RaceResult {
    Attempt best;
    std::optional<Oddity> spoiler;
};

struct RaceRules {
    StopTest mustStop;
    /// For each lane.
    Effort mostEffort = std::numeric_limits<Effort>::max();
    /// Called now and then in the calling thread, with the number of situations tried.
    std::function<void(std::size_t)> progress = {};
};

/// Runs the lanes on all cores. The one that wins with the least effort counts, so unless it has to stop, the
/// result does not depend on which thread was quicker.
RaceResult race(const Lanes& lanes, const RaceRules& rules);

} // namespace maze::mcminos::solver
