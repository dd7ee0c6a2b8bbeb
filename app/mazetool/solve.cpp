#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/json.h"
#include "libmaze/core/solver.h"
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
    return json;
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
    const auto began = std::chrono::steady_clock::now();
    const auto* const solvable = (*level)->capability<maze::Solvable>();
    const maze::Solution solution =
        solvable != nullptr
            ? solvable->solve(
                  {arguments.seed,
                   arguments.documented ? maze::Reading::AsDocumented : maze::Reading::AsTheGamePlays,
                   std::chrono::duration<double>(arguments.seconds)})
            : maze::Solution{maze::Verdict::Unknown,
                             maze::Text::tr("Solving is not supported for %1.").arg((*level)->game().name())};
    if (arguments.json) {
        fmt::print(
            "{}",
            maze::formatJson(jsonOf(
                solution, std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count())));
    } else {
        fmt::print("{}: {}: {}\n", arguments.path, nameOf(solution.verdict), solution.reason.english());
        for (const maze::Solution::Trap& trap : solution.traps) {
            fmt::print("{}: stranded: {}\n", arguments.path, trap.message.english());
        }
    }
    // A failed attempt must not take the place of a level's winning run.
    const bool isFit =
        solution.verdict == maze::Verdict::Solved || !arguments.output.ends_with(maze::winSuffix);
    if (solution.replay && !arguments.output.empty() && isFit) {
        if (const auto written = maze::saveReplay(*solution.replay, maze::pathFromUtf8(arguments.output));
            !written) {
            return complain(written.error());
        }
    }
    return solution.verdict == maze::Verdict::Solved ? Exit::Fine : Exit::Findings;
}

} // namespace mazetool
