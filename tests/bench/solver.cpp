// How many real levels the solver wins, and what a long recording weighs.
#include "libmaze/core/solver.h"

#include "libmaze/core/random.h"
#include "libmaze/core/recording.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/rating/difficulty.h"
#include "libmaze/mcminos/sets/level_set.h"
#include "tests/bench/memory.h"
#include "tests/support/files.h"
#include "tests/support/rock_puzzles.h"

#include <benchmark/benchmark.h>

namespace {

using namespace maze;

/// Ten seconds for each level of the game's own set. A win counts only if its replay wins.
void solveRealSet(benchmark::State& state) {
    const auto set = mcminos::LevelSet::open(testing::sharedFolder() / "corpus/mcminos/sets/alive");
    if (!set) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    while (state.KeepRunning()) {
        std::string missed;
        for (const auto& item : set->list().items()) {
            const auto level = openLevel(set->fileOf(item.path)).value();
            const Solution solution = level->capability<maze::Solvable>()->solve({});
            const bool isWon =
                solution.verdict == Verdict::Solved && !verifyWin(*level, solution.replay.value());
            state.counters["levels"] += 1;
            state.counters["won"] += isWon ? 1 : 0;
            state.counters["false_wins"] += solution.verdict == Verdict::Solved && !isWon ? 1 : 0;
            state.counters["unsolvable"] += solution.verdict == Verdict::Unsolvable ? 1 : 0;
            missed += isWon ? "" : " " + item.path;
        }
        state.SetLabel("not won:" + missed);
    }
}

/// Three seconds each, for puzzles of 2 to 16 rocks.
void solveRockPuzzles(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (int number = 0; number < 150; ++number) {
            const mcminos::Level level(
                testing::rockPuzzle(static_cast<std::uint64_t>(number), 2 + (number % 15)));
            const Solution solution = level.solve({.time = std::chrono::seconds(3)});
            state.counters["puzzles"] += 1;
            state.counters["won"] +=
                solution.verdict == Verdict::Solved && !verifyWin(level, solution.replay.value()) ? 1 : 0;
        }
    }
}

void rateRealSet(benchmark::State& state) {
    const auto set = mcminos::LevelSet::open(testing::sharedFolder() / "corpus/mcminos/sets/alive");
    if (!set) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    while (state.KeepRunning()) {
        for (const auto& item : set->list().items()) {
            const mcminos::Level level(testing::contentsOf(set->fileOf(item.path)));
            const auto difficulty = difficultyOf(level.source(), {.runs = mcminos::usualRatingRuns}).value();
            state.counters["worked_out"] += difficulty.hadSolution ? 1 : 0;
            state.counters["ever_won"] += difficulty.wins > 0 ? 1 : 0;
        }
    }
}

/// An hour without input, and then jumps to random ticks, which are what is timed.
void rewindAnHour(benchmark::State& state, const char* path) {
    const auto level = openLevel(testing::sharedFolder() / "corpus" / path);
    if (!level) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    const double before = testing::megabytesInUse();
    Recording recording = Recording::start(**level, {}).value();
    const int ticksPerSecond = recording.now().ticksPerSecond();
    for (Tick tick = 0; tick < Tick{3600} * ticksPerSecond; ++tick) {
        recording.step();
    }
    state.counters["held_MB"] = testing::megabytesInUse() - before;
    state.counters["seconds"] = static_cast<double>(recording.length()) / ticksPerSecond;
    Random random(1);
    while (state.KeepRunning()) {
        recording.seek(static_cast<Tick>(random.below(static_cast<std::size_t>(recording.length()))));
    }
}

} // namespace

BENCHMARK(solveRockPuzzles)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(rateRealSet)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(solveRealSet)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(rewindAnHour, ghosts, "mcminos/mobile/testing/max_ghosts_hanky.asx")
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rewindAnHour, map, "gruntz/BombzAway!.wwd")->Iterations(200)->Unit(benchmark::kMillisecond);
