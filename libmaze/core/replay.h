#pragma once

#include "libmaze/core/json.h"
#include "libmaze/core/level.h"

namespace maze {

/// An input or a checkpoint. What its other members mean is up to the game.
struct ReplayEntry {
    Tick tick = 0;
    Json members;
};

/// From this tick on, an actor is on this cell.
struct Footstep {
    Tick tick = 0;
    int actor = 0;
    Cell cell;

    friend bool operator==(const Footstep&, const Footstep&) = default;
};

/// A recorded run, in the envelope that all games share.
struct Replay {
    /// Empty if the file does not say.
    std::string game;
    PlayOptions options;
    Tick ticks = 0;
    /// In order of tick. An input at tick T is applied after the snapshot of tick T.
    std::vector<ReplayEntry> inputs;
    std::vector<ReplayEntry> checkpoints;
    /// The way that it went when it was recorded, if that is known.
    std::vector<Footstep> trail = {};
};

Result<Replay> parseReplay(std::string_view bytes);
/// With a line for each input, so that it diffs well.
Bytes formatReplay(const Replay& replay);
/// Fails rather than write a replay that could not be read again.
Result<void> saveReplay(const Replay& replay, const std::filesystem::path& path);

/// Fails if the replay says that it is for another game.
Result<void> checkGame(const Replay& replay, const Level& level);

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
