#pragma once

#include "libmaze/challenge/level.h"
#include "libmaze/core/solver.h"

namespace maze::challenge {

/// Finds the shortest walk to an exit, and every step after which no exit can be reached any more. It stops
/// after `mostSituations`, as it does when the time is up.
Solution solveMaze(const Level& level, const SolveOptions& options,
                   std::size_t mostSituations = std::numeric_limits<std::size_t>::max());

} // namespace maze::challenge
