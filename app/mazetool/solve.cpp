#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/json.h"
#include "libmaze/core/solver.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/tile_map.h"
#include "libmaze/core/wins.h"
#include "libmaze/outputs.h"

#include <fmt/format.h>

#include <cmath>

namespace mazetool {
namespace {

const char* nameOf(maze::Verdict verdict) {
    return std::array{"solved", "unsolvable", "unknown"}[static_cast<std::size_t>(verdict)];
}

maze::Json jsonOf(const maze::Solution& solution, double seconds) {
    maze::Json json{{"verdict", nameOf(solution.verdict)},
                    {"reason", solution.reason.english()},
                    {"seconds", std::round(seconds * 1000) / 1000},
                    {"cells", maze::Json::array()},
                    {"stranded", maze::Json::array()}};
    for (const maze::Cell cell : solution.cells) {
        json["cells"].push_back({{"x", cell.x}, {"y", cell.y}});
    }
    for (const auto& [message, place] : solution.traps) {
        json["stranded"].push_back({{"room", place.room.value_or(0)}, {"message", message.english()}});
    }
    json["unneeded"] = maze::Json::array();
    for (const auto& [message, place] : solution.unneeded) {
        json["unneeded"].push_back(
            {{"x", place.cells.at(0).x}, {"y", place.cells.at(0).y}, {"message", message.english()}});
    }
    json["fix"] = solution.fix ? maze::Json(solution.fix->label.english()) : maze::Json();
    return json;
}

/// None for the empty text.
maze::Result<std::optional<maze::Cell>> cellIn(const std::string& text, const maze::Level& level) {
    const auto cells = maze::parseCells(text);
    const auto* const map = level.capability<maze::TileMap>();
    if (text.empty()) {
        return std::nullopt;
    }
    if (!cells || cells->size() != 1 || !map->planes()[map->mainPlane()].tiles.contains(cells->front())) {
        return maze::fail(maze::Text::tr("\"%1\" is no tile of the map, written as X,Y").arg(text));
    }
    return cells->front();
}

maze::Result<maze::SolveOptions> optionsFor(const SolveArguments& arguments, const maze::Level& level) {
    maze::SolveOptions options{
        arguments.seed, arguments.documented ? maze::Reading::AsDocumented : maze::Reading::AsTheGamePlays,
        std::chrono::duration<double>(arguments.seconds)};
    if (arguments.from.empty() && arguments.to.empty() && arguments.after.empty()) {
        return options;
    }
    if (!level.capability<maze::Solvable>()->solvesParts()) {
        return maze::fail(maze::Text::tr("--from, --after and --to are only for Questz maps"));
    }
    const auto from = cellIn(arguments.from, level);
    const auto to = cellIn(arguments.to, level);
    if (!from || !to) {
        return maze::fail(from ? to.error() : from.error());
    }
    options.goal = *to;
    if (*from) {
        options.opening.emplace().options = {options.seed, options.reading, *from};
    } else if (!arguments.after.empty()) {
        const auto replay = maze::readFile(maze::pathFromUtf8(arguments.after)).and_then(maze::parseReplay);
        if (!replay) {
            return maze::failIn(maze::pathFromUtf8(arguments.after), replay.error());
        }
        options.opening = *replay;
    }
    return options;
}

void printSolution(const std::string& path, const maze::Solution& solution) {
    fmt::print("{}: {}: {}\n", path, nameOf(solution.verdict), solution.reason.english());
    constexpr std::size_t mostCells = 20;
    for (const maze::Cell cell :
         std::span(solution.cells).first(std::min(mostCells, solution.cells.size()))) {
        fmt::print("{}: marked: {}, {}\n", path, cell.x, cell.y);
    }
    for (const maze::Solution::Remark& trap : solution.traps) {
        fmt::print("{}: stranded: {}\n", path, trap.message.english());
    }
    for (const maze::Solution::Remark& thing : solution.unneeded) {
        fmt::print("{}: not needed: {}\n", path, thing.message.english());
    }
    if (solution.fix) {
        fmt::print("{}: it can be won after this: {}\n", path, solution.fix->label.english());
    }
}

} // namespace

Exit solve(const SolveArguments& arguments) {
    const auto level = openInput(maze::pathFromUtf8(arguments.path));
    if (!level) {
        return complain(level.error());
    }
    if (std::error_code ignored; std::filesystem::equivalent(maze::pathFromUtf8(arguments.path),
                                                             maze::pathFromUtf8(arguments.output), ignored)) {
        return complain({maze::Text::tr("the replay would replace the level itself"), 0, arguments.path});
    }
    if (const auto allowed = maze::checkReplayOutput(maze::pathFromUtf8(arguments.output));
        !allowed && !arguments.force) {
        return refuseOutput(allowed.error());
    }
    const auto options = optionsFor(arguments, **level);
    if (!options) {
        return complain(options.error().file.empty() ? maze::Error{options.error().cause, 0, arguments.path}
                                                     : options.error());
    }
    const auto began = std::chrono::steady_clock::now();
    const maze::Solution solution = (*level)->capability<maze::Solvable>()->solve(*options);
    if (arguments.json) {
        fmt::print(
            "{}",
            maze::formatJson(jsonOf(
                solution, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count())));
    } else {
        printSolution(arguments.path, solution);
    }
    // A failed attempt, or a way through a part, must not take the place of a level's winning run.
    const bool isWin =
        solution.verdict == maze::Verdict::Solved && maze::asksAboutWholeLevel((*level)->game(), *options);
    const bool isFit = isWin || !maze::asciiLower(arguments.output).ends_with(maze::winSuffix);
    if (solution.replay && !arguments.output.empty() && isFit) {
        if (const auto written = maze::saveReplay(*solution.replay, maze::pathFromUtf8(arguments.output));
            !written) {
            return complain(written.error());
        }
    } else if (!arguments.output.empty()) {
        fmt::print(stderr, "mazetool: {}: not written, since no win of the whole level was found\n",
                   arguments.output);
    }
    return solution.verdict == maze::Verdict::Solved ? Exit::Fine : Exit::Findings;
}

} // namespace mazetool
