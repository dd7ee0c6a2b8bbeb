#pragma once

#include "libmaze/core/json.h"
#include "libmaze/core/replay.h"

/// Running a replay for its snapshots.
namespace maze {

struct ReplayRun {
    /// One for each checkpoint, or the last state alone if there are none.
    std::vector<Json> snapshots;
    std::vector<Notice> notices;
};

/// Runs `replay` on a simulation that was just started with the replay's options.
Result<ReplayRun> runReplay(Simulation& simulation, const Replay& replay);

/// Where `snapshot` fails a checkpoint. An object passes if each member that `expected` has does; anything
/// else must be equal.
std::vector<Text> differences(const Json& expected, const Json& snapshot);

} // namespace maze
