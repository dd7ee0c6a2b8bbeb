#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

namespace mazetool {
namespace {

std::string compact(const maze::Json& value) {
    if (!value.is_object()) {
        return value.is_string() ? value.get<std::string>() : value.dump();
    }
    std::string text;
    for (const auto& [key, member] : value.items()) {
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", key, compact(member));
    }
    return text;
}

void printForPeople(const maze::Json& snapshot) {
    for (const auto& [key, value] : snapshot.items()) {
        if (!value.is_array()) {
            if (!value.is_null()) {
                fmt::print("{:<12} {}\n", key, compact(value));
            }
            continue;
        }
        for (std::size_t i = 0; i < value.size(); ++i) {
            fmt::print("{:<12} {}\n", i == 0 ? key : "", compact(value[i]));
        }
    }
}

Exit verify(const maze::Replay& replay, const maze::ReplayRun& run, const std::string& file) {
    Exit exit = Exit::Fine;
    for (std::size_t i = 0; i < replay.checkpoints.size(); ++i) {
        for (const maze::Text& difference :
             maze::differences(*replay.checkpoints[i].members, run.snapshots[i])) {
            fmt::print(stderr, "{}: tick {}: {}\n", file, replay.checkpoints[i].tick, difference.english());
            exit = Exit::Findings;
        }
    }
    return exit;
}

} // namespace

Exit play(const PlayArguments& arguments) {
    const auto level = openInput(maze::pathFromUtf8(arguments.path));
    if (!level) {
        return complain(level.error());
    }
    const auto replay = maze::readFile(maze::pathFromUtf8(arguments.replay)).and_then(maze::parseReplay);
    if (!replay) {
        return complain({replay.error().cause, replay.error().line, arguments.replay});
    }
    if (const auto fits = maze::checkGame(*replay, **level); !fits) {
        return complain({fits.error().cause, 0, arguments.replay});
    }
    const auto simulation = (*level)->play(replay->options);
    if (!simulation) {
        return complain({simulation.error().cause, 0, arguments.path});
    }
    const auto run = maze::runReplay(**simulation, *replay);
    if (!run) {
        return complain({run.error().cause, 0, arguments.replay});
    }

    if (arguments.json) {
        fmt::print("{}", maze::formatJson(run->snapshots));
    } else {
        printForPeople(run->snapshots.back());
    }
    for (const maze::Notice& notice : run->notices) {
        fmt::print(stderr, "{}: tick {}, at {}, {}: {} [{}]\n", arguments.path, notice.tick, notice.cell.x,
                   notice.cell.y, notice.message.english(), notice.code);
    }
    return arguments.verify ? verify(*replay, *run, arguments.replay) : Exit::Fine;
}

} // namespace mazetool
