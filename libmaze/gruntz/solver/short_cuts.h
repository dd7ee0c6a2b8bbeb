#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/gruntz/solver/pilot.h"

namespace maze::gruntz::solver {

/// All their commands. None if one of them fails.
std::optional<Leg> playDeeds(const State& start, std::span<const Deed> deeds, Pilot& pilot);

/// Drops each deed that the goal can do without, for as long as there is time.
std::vector<Deed> withoutIdleDeeds(const State& start, const Goal& goal, std::vector<Deed> deeds,
                                   const StopTest& mustStop);

/// The switches, tools and megaphones of `start` on which no grunt of the player ever stood.
std::vector<Solution::Remark> unneededBy(const State& start, std::span<const Footstep> trail);

} // namespace maze::gruntz::solver
