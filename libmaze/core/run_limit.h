#pragma once

#include "libmaze/core/simulation.h"

#include <algorithm>

namespace maze {

/// How long a replay is followed when it is opened or checked.
inline constexpr int mostHoursOfPlay = 4;

/// The same in the ticks of this run. A game without a clock counts ten to the second.
inline Tick longestRun(const Simulation& run) {
    return Tick{mostHoursOfPlay} * 3600 * std::max(10, run.ticksPerSecond());
}

} // namespace maze
