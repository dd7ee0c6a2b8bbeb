#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/mcminos/level.h"

namespace maze::mcminos {

Solution solveLevel(const Level& level, const SolveOptions& options);

/// Empty for a level that cannot be started.
Reach reachIn(const Level& level);

} // namespace maze::mcminos
