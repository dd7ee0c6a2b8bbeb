#pragma once

#include "libmaze/core/replay.h"
#include "libmaze/core/solver.h"

#include <stop_token>

/// The winning replay that is kept beside a level, as its regression test.
namespace maze {

inline constexpr ProblemKind replayFails{"replay-fails", Severity::Error};
inline constexpr ProblemKind replayUnreadable{"replay-unreadable", Severity::Error};

inline constexpr ProblemKind replayNotHonoured{"replay-not-honoured", Severity::Warning};
inline constexpr std::string_view winSuffix = ".win.json";

/// `yard.asx.win.json` for `yard.asx`.
std::filesystem::path winPathOf(const std::filesystem::path& level);

/// Whether a run starts as the game would start it, with no help from the play-test.
bool isFairStart(const Game& game, const PlayOptions& options);
/// Whether what the solver finds for these options is a win from the level's own start.
bool asksAboutWholeLevel(const Game& game, const SolveOptions& options);

/// The first thing that keeps the real game from letting this run win. Null if there is none.
const Notice* spoilerOf(const Simulation& run);

struct WinFailure {
    Tick tick = 0;
    /// Where the run left its recorded way, or else ended.
    std::optional<Cell> cell;
    Text why;
    /// It wins in the play-test, but would not in the real game.
    bool isSpoiled = false;
};

/// None if the replay still wins, also in the real game and within `longestRun`. What it returns after a stop
/// means nothing.
std::optional<WinFailure> verifyWin(const Level& level, const Replay& replay,
                                    const std::stop_token& stop = {});

/// Whether the level at `path`, which may be empty, has a file with the name of its winning replay.
bool hasWinBeside(const std::filesystem::path& path);

/// What is wrong with the replay beside the level at `path`, if there is one.
std::optional<Problem> checkWinBeside(const Level& level, const std::filesystem::path& path,
                                      const std::stop_token& stop = {});

/// Refuses a replay that does not win, and to replace anything but another replay.
Result<void> storeWinBeside(const Level& level, const std::filesystem::path& path, const Replay& replay);

/// What becomes of a stored run that still wins.
enum class StoredWin : std::uint8_t { Keep, Replace };

/// The same for the first of `runs` that wins. Returns whether a winning run was stored or kept.
Result<bool> storeFirstWinBeside(const Level& level, const std::filesystem::path& path,
                                 std::span<const std::shared_ptr<const Replay>> runs, StoredWin ifItWins);

} // namespace maze
