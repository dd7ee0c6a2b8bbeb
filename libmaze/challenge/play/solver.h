#pragma once

#include "libmaze/challenge/level.h"
#include "libmaze/core/solver.h"

namespace maze::challenge {

/// Finds the shortest walk to an exit, and every step after which no exit can be reached any more.
Solution solveMaze(const Level& level, const SolveOptions& options);

} // namespace maze::challenge
