#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/gruntz/solver/outlook.h"

namespace maze::gruntz::solver {

/// If the outlook proves the goal out of reach, says in a designer's words what is in the way, and marks it.
std::optional<Solution> disprove(const State& state, const Goal& goal,
                                 std::size_t mostWork = std::numeric_limits<std::size_t>::max());

} // namespace maze::gruntz::solver
