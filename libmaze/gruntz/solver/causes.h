#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/gruntz/solver/outlook.h"

namespace maze::gruntz::solver {

/// Says in a designer's words what keeps the grunts from the goal, and marks it. `outlook` must have looked
/// at `state` as a proof, and found the goal out of reach.
Solution explainFailure(const State& state, const Goal& goal, const Outlook& outlook);

} // namespace maze::gruntz::solver
