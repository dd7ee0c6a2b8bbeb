#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/mcminos/solver/actions.h"
#include "libmaze/mcminos/solver/layout.h"

/// Proofs that a level cannot be won with any seed. Each returns none if it has no proof.
namespace maze::mcminos::solver {

/// Finds peas and targets that are out of reach even in the optimistic `Outlook`.
std::optional<Solution> proveByOutlook(const State& start, const Layout& layout);

/// Plays everything that can be played, in a small level where neither chance nor timing matters.
std::optional<Solution> proveByExhaustion(const State& start, const StopTest& mustStop);

} // namespace maze::mcminos::solver
