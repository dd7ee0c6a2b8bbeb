#pragma once

#include "libmaze/core/solver.h"
#include "libmaze/mcminos/format/source.h"

namespace maze::mcminos {

/// `source` must be that of `level`, which records the run.
Solution solveLevel(const maze::Level& level, const Source& source, const SolveOptions& options);

/// Empty for a level that cannot be started.
Reach reachIn(const Source& source);

} // namespace maze::mcminos
