#pragma once

#include "libmaze/gruntz/solver/pilot.h"

namespace maze::gruntz::solver {

/// Drops each deed that the goal can do without, for as long as there is time, and plays the rest. None if
/// they do not get there, as a pilot with no memory of the search may plan another way.
std::optional<Leg> trimmedRun(const State& start, const Goal& goal, std::vector<Deed> deeds,
                              const StopTest& mustStop);

} // namespace maze::gruntz::solver
