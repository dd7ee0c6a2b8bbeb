// What a stored winning run can cost a check.
#include "libmaze/core/checking.h"
#include "libmaze/core/wins.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace {

using namespace maze;

/// Nobody moves, so the run is never decided.
void checkBesideEndlessRun(benchmark::State& state) {
    const QTemporaryDir folder;
    const mcminos::Level level(testing::levelText("P  ."));
    const auto path = pathFromUtf8(folder.filePath("level.asx").toStdString());
    testing::writeInto(folder, "level.asx.win.json", formatReplay({"mcminos", {}, 100'000'000, {}, {}}));
    while (state.KeepRunning()) {
        state.counters["problems"] = static_cast<double>(allProblems(level, path).size());
    }
}

/// A square of floor with a rock in its corner, so that the proof has to go through every cell.
void checkWithProof(benchmark::State& state) {
    const auto side = static_cast<std::size_t>(state.range(0));
    const std::string wall(side, 'X');
    std::string grid = wall + "/XrPO" + std::string(side - 5, ' ') + 'X';
    for (std::size_t row = 3; row < side; ++row) {
        grid += "/X" + std::string(side - 2, '.') + 'X';
    }
    const mcminos::Level level(testing::levelText(grid + '/' + wall));
    while (state.KeepRunning()) {
        state.counters["problems"] = static_cast<double>(level.check({}).size());
    }
}

} // namespace

BENCHMARK(checkBesideEndlessRun)->Unit(benchmark::kMillisecond);
BENCHMARK(checkWithProof)->Arg(50)->Arg(316)->Arg(1000)->Unit(benchmark::kMillisecond);
