#pragma once

#include "libmaze/core/level_sets.h"
#include "libmaze/mcminos/sets/level_set.h"

namespace maze::mcminos {

struct SetProblem {
    /// Its place names a file within the set. Its one fix, if it has one, is made by `mend`.
    Problem problem;
    std::optional<SetEdit> mend = {};
};

/// The problems of the list and of each `info`; not those of the levels themselves.
std::vector<SetProblem> checkSet(const LevelSet& set);

/// Mends those that `options` picks, and says what is left.
Result<SetFindings> checkAndMendSet(const std::filesystem::path& folder, const MendOptions& options);

} // namespace maze::mcminos
