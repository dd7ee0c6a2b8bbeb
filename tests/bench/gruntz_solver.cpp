// How far the Gruntz solver gets, and how long matches take.
#include "libmaze/core/json.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/game.h"
#include "tests/support/files.h"
#include "tests/support/gruntz_puzzles.h"

#include <benchmark/benchmark.h>

namespace {

using maze::Verdict;

void solveGruntzPuzzles(benchmark::State& state) {
    const auto puzzles = testing::gruntzPuzzles();
    while (state.KeepRunning()) {
        for (const testing::GruntzPuzzle& puzzle : puzzles) {
            const maze::gruntz::Level level(puzzle.map);
            const maze::Solution solution = level.solve({});
            const bool isRight = puzzle.cause.empty() ? solution.verdict == Verdict::Solved &&
                                                            !verifyWin(level, solution.replay.value())
                                                      : solution.verdict == Verdict::Unsolvable;
            state.counters["puzzles"] += 1;
            state.counters["unwinnable"] += puzzle.cause.empty() ? 0 : 1;
            state.counters["right"] += isRight ? 1 : 0;
            state.counters["wrong"] += !isRight && solution.verdict != Verdict::Unknown ? 1 : 0;
        }
    }
}

void solveRealMap(benchmark::State& state, const char* name) {
    const auto level = maze::openLevel(testing::sharedFolder() / "corpus/gruntz" / name);
    if (!level) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    while (state.KeepRunning()) {
        state.SetLabel((*level)
                           ->capability<maze::Solvable>()
                           ->solve({.time = std::chrono::seconds(60)})
                           .reason.english());
    }
}

void playMatches(benchmark::State& state) {
    const auto level = maze::gruntz::game().create({{"mode", "battlez"}}).value();
    while (state.KeepRunning()) {
        const maze::Rating rating =
            level->capability<maze::Rateable>()->rate({.runs = static_cast<int>(state.range())}).value();
        state.counters["decided"] = rating.figures->at("decided").get<double>();
        for (const maze::Json& base : rating.figures->at("bases")) {
            state.counters["wins" + base["team"].dump()] = base["wins"].get<double>();
        }
    }
}

} // namespace

BENCHMARK(solveGruntzPuzzles)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(solveRealMap, rocky, "RockySwitch.wwd")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(solveRealMap, bombz, "BombzAway!.wwd")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(playMatches)->Arg(60)->Arg(6000)->Iterations(1)->Unit(benchmark::kSecond);
