// What a search of a Gruntz map pays for each state.
#include "libmaze/games.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/start.h"
#include "tests/support/files.h"

#include <benchmark/benchmark.h>

namespace {

using namespace maze::gruntz;

/// A real map after a minute, when bridges have moved and enemies are on their way.
std::optional<State> realState(benchmark::State& timer) {
    const char* const name = timer.range(0) == 0 ? "BombzAway!.wwd" : "RockySwitch.wwd";
    const auto level = maze::openLevel(testing::sharedFolder() / "corpus/gruntz" / name);
    if (!level) {
        timer.SkipWithError("the real maps are absent");
        return std::nullopt;
    }
    State state = startState(Level::of(**level), {}).value();
    while (state.tick < 60'000 / figures::tick) {
        step(state);
    }
    timer.counters["bytes"] = static_cast<double>(weightOf(state));
    return state;
}

void copyGruntzState(benchmark::State& timer) {
    const std::optional<State> state = realState(timer);
    while (state && timer.KeepRunning()) {
        State copy = *state;
        benchmark::DoNotOptimize(copy);
    }
}

void hashGruntzState(benchmark::State& timer) {
    const std::optional<State> state = realState(timer);
    while (state && timer.KeepRunning()) {
        benchmark::DoNotOptimize(hashOf(*state));
    }
}

} // namespace

BENCHMARK(copyGruntzState)->Arg(0)->Arg(1)->Unit(benchmark::kMicrosecond);
BENCHMARK(hashGruntzState)->Arg(0)->Arg(1)->Unit(benchmark::kMicrosecond);
