#include "tests/libmaze/mcminos/traces.h"

#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/games.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace fs = std::filesystem;

namespace testing {

std::string firstDifference(const fs::path& levelPath, const fs::path& replayPath) {
    const maze::Replay replay = maze::parseReplay(contentsOf(replayPath)).value();
    const auto simulation = maze::openLevel(levelPath).value()->play(replay.options).value();
    const maze::ReplayRun run = runReplay(*simulation, replay).value();
    for (std::size_t i = 0; i < replay.checkpoints.size(); ++i) {
        if (const auto found = maze::differences(*replay.checkpoints[i].members, run.snapshots[i]);
            !found.empty()) {
            return replayPath.stem().string() + ", tick " + std::to_string(replay.checkpoints[i].tick) +
                   ": " + found.front().english();
        }
    }
    return replay.checkpoints.empty() ? "no checkpoints" : "";
}

void verifyTraces(const fs::path& folder, std::string_view prefix, int expectedCount) {
    int count = 0;
    for (const fs::path& trace : filesIn(folder, ".json")) {
        if (trace.filename().string().starts_with(prefix)) {
            COMPARE_TEXT(firstDifference(fs::path(trace).replace_extension(".asx"), trace), "");
            ++count;
        }
    }
    QCOMPARE(count, expectedCount);
}

} // namespace testing
