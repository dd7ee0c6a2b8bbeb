#include "libmaze/core/wins.h"

#include "libmaze/core/replay_driver.h"
#include "libmaze/core/run_limit.h"
#include "libmaze/core/system/system.h"
#include "libmaze/core/tile_map.h"

namespace fs = std::filesystem;

namespace maze {
namespace {

/// Follows a run along its recorded trail, to find where it first leaves that.
class Tracker {
public:
    explicit Tracker(std::span<const Footstep> trail) : rest_(trail), hasTrail_(!trail.empty()) {}

    void follow(const Simulation& run) {
        if (!hasTrail_ || parting) {
            return;
        }
        while (!rest_.empty() && rest_.front().tick <= run.tick()) {
            expected_[rest_.front().actor] = rest_.front().cell;
            rest_ = rest_.subspan(1);
        }
        for (const Sighting& seen : run.sightings()) {
            const auto expected = expected_.find(seen.actor);
            if (expected != expected_.end() && expected->second != seen.cell) {
                parting = {run.tick(), expected->second, Text::tr("it leaves its recorded way")};
            }
        }
    }

    std::optional<WinFailure> parting;

private:
    std::span<const Footstep> rest_;
    bool hasTrail_;
    std::map<int, Cell> expected_;
};

Result<void> writeWinBeside(const fs::path& path, const Replay& replay) {
    const fs::path file = winPathOf(path);
    std::error_code ignored;
    const bool isReplay = hasWinBeside(path) && readFile(file).and_then(parseReplay);
    if (fs::exists(file, ignored) && !isReplay) {
        return failIn(file,
                      {Text::tr("it is no replay that Mazewright can read, so it is left as it is"), 0, {}});
    }
    return saveReplay(replay, file);
}

} // namespace

fs::path winPathOf(const fs::path& level) {
    fs::path path =
        level.has_filename() && !utf8Of(level.filename()).starts_with('.') ? level : realPathOf(level / ".");
    path = path.has_filename() ? path : path.parent_path();
    return path += winSuffix;
}

bool isFairStart(const Game& game, const PlayOptions& options) {
    return !options.start && std::ranges::all_of(options.setup, [&](const auto& setting) {
        return game.letsPlayerChoose(setting.first) || setting.second == 0;
    });
}

bool asksAboutWholeLevel(const Game& game, const SolveOptions& options) {
    return !options.goal && (!options.opening || isFairStart(game, options.opening->options));
}

const Notice* spoilerOf(const Simulation& run) {
    const auto found = std::ranges::find_if(run.notices(), &Notice::spoilsWin);
    return found == run.notices().end() ? nullptr : &*found;
}

std::optional<WinFailure> verifyWin(const Level& level, const Replay& replay, const std::stop_token& stop) {
    if (!isFairStart(level.game(), replay.options)) {
        return WinFailure{0, std::nullopt, Text::tr("it starts with help that the game does not give")};
    }
    const auto started = checkGame(replay, level).and_then([&] { return level.play(replay.options); });
    if (!started) {
        return WinFailure{0, std::nullopt, started.error().cause};
    }
    Simulation& run = **started;
    Tracker tracker(replay.trail);
    tracker.follow(run);
    const auto ending =
        ReplayDriver(run, replay.inputs).runToOutcome(replay.ticks, stop, [&] { tracker.follow(run); });
    if (!ending) {
        return WinFailure{run.tick(), std::nullopt, ending.error().cause};
    }
    if (*ending == ReplayDriver::Ending::TooLong) {
        return WinFailure{run.tick(), std::nullopt,
                          Text::tr("it has not won after %1 hours of play, and is followed no further")
                              .arg(mostHoursOfPlay)};
    }
    if (run.outcome() == Outcome::Won) {
        if (const Notice* const spoiler = spoilerOf(run)) {
            return WinFailure{spoiler->tick, spoiler->cell, spoiler->message, true};
        }
        return std::nullopt;
    }
    if (tracker.parting) {
        return tracker.parting;
    }
    const std::vector<Sighting> last = run.sightings();
    const std::optional<Cell> cell = last.empty() ? std::nullopt : std::optional(last.front().cell);
    const Text why =
        run.outcome() == Outcome::Lost ? Text::tr("it is lost") : Text::tr("it ends without a win");
    return WinFailure{run.tick(), cell, why};
}

bool hasWinBeside(const fs::path& path) {
    std::error_code ignored;
    return !path.empty() && fs::is_regular_file(winPathOf(path), ignored);
}

std::optional<Problem> checkWinBeside(const Level& level, const fs::path& path, const std::stop_token& stop) {
    if (!hasWinBeside(path)) {
        return std::nullopt;
    }
    const fs::path file = winPathOf(path);
    const std::string name = utf8Of(file.filename());
    const auto replay = readFile(file).and_then(parseReplay);
    if (!replay) {
        return Problem{
            replayUnreadable, Error{replay.error().cause, replay.error().line, name}.describe(), {}, {}};
    }
    const auto failure = verifyWin(level, *replay, stop);
    if (!failure) {
        return std::nullopt;
    }
    Text message = level.game().goesByTurns() ? Text::tr("The winning replay %1 now fails at move %2: %3")
                                              : Text::tr("The winning replay %1 now fails at tick %2: %3");
    if (failure->isSpoiled) {
        message = Text::tr("The winning replay %1 would not win in the real game. At tick %2: %3");
    }
    Problem problem{failure->isSpoiled ? replayNotHonoured : replayFails,
                    message.arg(name).arg(failure->tick).arg(failure->why),
                    {},
                    {}};
    if (failure->cell && level.capability<TileMap>() != nullptr) {
        problem.place.cells = {*failure->cell};
    }
    return problem;
}

Result<void> storeWinBeside(const Level& level, const fs::path& path, const Replay& replay) {
    if (const auto failure = verifyWin(level, replay)) {
        return fail(failure->why);
    }
    return writeWinBeside(path, replay);
}

Result<bool> storeFirstWinBeside(const Level& level, const fs::path& path,
                                 std::span<const std::shared_ptr<const Replay>> runs, StoredWin ifItWins) {
    if (ifItWins == StoredWin::Keep && hasWinBeside(path) && !checkWinBeside(level, path)) {
        return true;
    }
    for (const std::shared_ptr<const Replay>& run : runs) {
        if (!verifyWin(level, *run)) {
            return writeWinBeside(path, *run).map([] { return true; });
        }
    }
    return false;
}

} // namespace maze
