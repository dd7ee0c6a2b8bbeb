#pragma once

#include "libmaze/core/level.h"

namespace maze {

/// An input or a checkpoint. What its other members mean is up to the game.
struct ReplayEntry {
    ReplayEntry(Tick at, Json json);

    Tick tick = 0;
    /// Behind a pointer, so that this header needs no JSON library, which is slow to compile.
    std::shared_ptr<const Json> members;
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

} // namespace maze
