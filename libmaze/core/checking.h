#pragma once

#include "libmaze/core/level.h"

#include <stop_token>

namespace maze {

/// What a game's checks report when its solver has a quick proof.
inline constexpr ProblemKind cannotBeWon{"cannot-be-won", Severity::Warning};

struct FullCheckOptions {
    bool hints = false;
    /// What is returned after a stop means nothing.
    std::stop_token stop = {};
    /// Gets the level's own problems before a stored run is played, since that can take seconds.
    std::function<void(const std::vector<Problem>&)> beforeRun = {};
};

/// All that the window and the command line list for a level: what is wrong with the winning run beside it,
/// and its own problems. `path` is its file or folder, or empty if it has none.
std::vector<Problem> allProblems(const Level& level, const std::filesystem::path& path,
                                 const FullCheckOptions& options = {});

/// How the level at `path` checks itself.
CheckOptions checkOptionsFor(const std::filesystem::path& path, bool hints);

} // namespace maze
