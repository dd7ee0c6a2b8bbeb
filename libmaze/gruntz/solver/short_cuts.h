#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/gruntz/solver/quest.h"

namespace maze::gruntz::solver {

/// The switches, tools and megaphones of `start` on which no grunt of the player ever stood.
std::vector<Solution::Remark> unneededBy(const State& start, std::span<const Footstep> trail);

} // namespace maze::gruntz::solver
