#include "libmaze/mcminos/rating/difficulty.h"

#include "libmaze/core/json.h"
#include "libmaze/core/parallel.h"
#include "libmaze/mcminos/format/census.h"
#include "libmaze/mcminos/format/translations.h"
#include "libmaze/mcminos/play/notices.h"
#include "libmaze/mcminos/play/snapshot.h"
#include "libmaze/mcminos/rating/model_player.h"
#include "libmaze/mcminos/solver/proofs.h"
#include "libmaze/mcminos/solver/rocks/puzzle_lane.h"
#include "libmaze/mcminos/solver/rounds_lane.h"

#include <cmath>

namespace maze::mcminos {

namespace {

struct Plans {
    std::vector<solver::Itinerary> all;
    /// If not, there is just the best attempt.
    bool win = false;
};

/// Several where they come cheaply, since some suit the ghosts better than others. Limited by effort and not
/// by time, so that a slow computer gives the same rating.
Plans workOut(const State& start, const solver::Layout& layout, const StopTest& mustStop) {
    constexpr std::size_t memory = std::size_t{150} << 20U;
    constexpr std::uint64_t mostPlans = 6;
    constexpr Effort forFirst = 2'500'000;
    constexpr Effort forOthers = 100'000;
    const State calm = solver::withoutGhosts(start);
    const bool isHopeless = solver::proveByOutlook(calm, layout).has_value();
    Plans plans;
    for (std::uint64_t number = 0; number < mostPlans; ++number) {
        const solver::Track track{layout, number, memory, mustStop};
        solver::Lanes lanes;
        lanes.push_back(number < 2 ? solver::puzzleLane(calm, track, 1 - number) : nullptr);
        lanes.push_back(solver::roundsLane(calm, track, 0));
        lanes.push_back(solver::roundsLane(calm, track, 1));
        std::erase(lanes, nullptr);
        const Effort effort = number == 0 && !isHopeless ? forFirst : forOthers;
        const solver::Attempt best = solver::race(lanes, {.mustStop = mustStop, .mostEffort = effort}).best;
        if (best.wins) {
            plans.win = true;
            plans.all.push_back(
                solver::itineraryOf(calm, solver::withoutIdleTools(calm, best.actions, mustStop)));
        } else if (number == 0) {
            return {{solver::itineraryOf(calm, best.actions)}};
        }
    }
    return plans;
}

void tally(Difficulty& difficulty, std::span<const Playthrough> runs, const Census& census) {
    PerTool<bool> used;
    for (const Playthrough& run : runs) {
        difficulty.livesLost += run.livesLost;
        for (const Cell cell : run.deaths) {
            ++difficulty.deaths[cell];
        }
        if (run.spoiledBy) {
            ++difficulty.spoiledRuns;
            difficulty.spoiler = difficulty.spoiler ? difficulty.spoiler : run.spoiledBy;
        }
        if (run.isWon) {
            ++difficulty.wins;
            difficulty.seconds += static_cast<double>(run.ticks) / ticksPerSecond;
            difficulty.pushes += run.pushes;
            std::ranges::transform(used.values, run.used.values, used.values.begin(), std::logical_or());
        }
    }
    difficulty.livesLost /= std::max(1, difficulty.runs);
    difficulty.seconds /= std::max(1, difficulty.wins);
    difficulty.pushes /= std::max(1, difficulty.wins);
    for (const Tool tool : allTools) {
        if (difficulty.wins > 0 && census(toolTiles[tool]) > 0 && !used[tool]) {
            difficulty.unusedTools.push_back(tool);
        }
    }
}

Json figuresOf(const Difficulty& difficulty) {
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    Json unused = Json::array();
    for (const Tool tool : difficulty.unusedTools) {
        unused.push_back(nameOf(tool));
    }
    return {{"runs", difficulty.runs},
            {"wins", difficulty.wins},
            {"livesLost", rounded(difficulty.livesLost)},
            {"seconds", difficulty.wins > 0 ? Json(rounded(difficulty.seconds)) : Json()},
            {"pushes", difficulty.wins > 0 ? Json(rounded(difficulty.pushes)) : Json()},
            {"hadSolution", difficulty.hadSolution},
            {"spoiledRuns", difficulty.spoiledRuns},
            {"unusedTools", std::move(unused)},
            {"missingGerman", difficulty.missingGerman},
            {"deaths", jsonOf(difficulty.deaths)}};
}

} // namespace

Result<Difficulty> difficultyOf(const Source& source, const RateOptions& options) {
    return startRun(source, {}).map([&](const State& start) {
        const StopTest mustStop = [&] { return options.stop.stop_requested(); };
        const solver::Layout layout(start.topology());
        const Plans plans = workOut(start, layout, mustStop);

        std::vector<Playthrough> runs(static_cast<std::size_t>(options.runs));
        forEachInParallel(runs.size(), [&](std::size_t run) {
            runs[run] = playAsModel(start, layout, plans.all, options.seed + run, mustStop);
            if (options.ranOne) {
                options.ranOne();
            }
        });
        Difficulty difficulty;
        difficulty.runs = options.runs;
        difficulty.hadSolution = plans.win;
        difficulty.missingGerman = lackingGerman(source, {"TITLE", "BODY"});
        tally(difficulty, runs, Census(source));
        return difficulty;
    });
}

std::vector<Text> remarksOn(const Difficulty& difficulty) {
    std::vector<Text> remarks;
    if (!difficulty.hadSolution) {
        remarks.push_back(Text::tr("He could not work out the puzzle, so these figures say little."));
    }
    if (difficulty.spoiler) {
        remarks.push_back(Text::tr("Runs that did not count as wins: %1. %2")
                              .arg(difficulty.spoiledRuns)
                              .arg(messageOf(*difficulty.spoiler)));
    }
    Text tools;
    for (const Tool tool : difficulty.unusedTools) {
        const Text& name = kindOf(toolTiles[tool])->label;
        tools = tools.empty() ? name : Text::tr("%1, %2").arg(tools).arg(name);
    }
    if (!tools.empty()) {
        remarks.push_back(Text::tr("Not used in any win: %1.").arg(tools));
    }
    for (const std::string& key : difficulty.missingGerman) {
        remarks.push_back(key == "TITLE" ? Text::tr("The title is missing in German.")
                                         : Text::tr("The story is missing in German."));
    }
    return remarks;
}

Rating ratingOf(const Difficulty& difficulty) {
    const Text none = Text::verbatim("–");
    const bool hasWon = difficulty.wins > 0;
    return {.summary =
                Text::tr("A model player won %1 of %2 runs.").arg(difficulty.wins).arg(difficulty.runs),
            .headings = {Text::tr("Won"), Text::tr("Lives lost"), Text::tr("Time"), Text::tr("Pushes")},
            .rows = {{percentText(difficulty.wins, difficulty.runs), decimalText(difficulty.livesLost),
                      hasWon ? clockText(difficulty.seconds) : none,
                      hasWon ? Text::verbatim(std::to_string(std::lround(difficulty.pushes))) : none}},
            .remarks = remarksOn(difficulty),
            .deaths = difficulty.deaths,
            .figures = std::make_shared<const Json>(figuresOf(difficulty))};
}

} // namespace maze::mcminos
