#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

Solution solveMap(const Level& level, const SolveOptions& options);

/// As it is, and then also with gauntletz or explosives, a shovel, a toob, and wingz or a spring, as far as
/// those can be had. Empty for a map that cannot be started.
Reach reachOn(const Level& level);

} // namespace maze::gruntz
