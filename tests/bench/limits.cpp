// How time and memory grow with a level and with its history.
#include "libmaze/core/random.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/format/binary.h"
#include "libmaze/gruntz/format/wwd.h"
#include "tests/bench/memory.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"

#include <benchmark/benchmark.h>

namespace {

using namespace maze;
using testing::megabytesInUse;

void openAndCheck(benchmark::State& state, const Bytes& bytes) {
    while (state.KeepRunning()) {
        const double before = megabytesInUse();
        const auto level = readLevel(bytes).value();
        const auto problems = level->check({});
        state.counters["held_MB"] = megabytesInUse() - before;
    }
}

/// The real level with the most cells, repeated downwards.
void realLevelTimes(benchmark::State& state) {
    std::unique_ptr<Level> largest;
    const auto tilesOf = [](Level& level) -> const TileGrid& {
        return level.capability<maze::TileMap>()->planes().front().tiles;
    };
    for (const auto& path : findLevels(testing::sharedFolder() / "corpus/mcminos")
                                .value_or(std::vector<std::filesystem::path>())) {
        auto level = openLevel(path).value();
        if (!largest || tilesOf(*level).values().size() > tilesOf(*largest).values().size()) {
            largest = std::move(level);
        }
    }
    if (!largest) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    std::string grid = testing::gridOf(*largest);
    for (std::int64_t copy = 1; copy < state.range(0); ++copy) {
        grid += '/' + testing::gridOf(*largest);
    }
    state.counters["cells"] = static_cast<double>(std::ssize(tilesOf(*largest).values()) * state.range(0));
    openAndCheck(state, testing::levelText(grid));
}

/// The larger real Gruntz map with its objects, repeated downwards.
void realMapTimes(benchmark::State& state) {
    using namespace gruntz;
    auto wwd = readFile(testing::sharedFolder() / "corpus/gruntz/BombzAway!.wwd").and_then(readWwd);
    if (!wwd) {
        state.SkipWithError("the real maps are absent");
        return;
    }
    WwdPlane& plane = wwd->planes[wwd->mainPlane().value()];
    const WwdPlane once = plane;
    const int height = once.tiles.height();
    plane.tiles = TileGrid({once.tiles.width(), height * static_cast<int>(state.range(0))});
    putWord(plane.header, plane_header::height.offset, plane.tiles.height());
    for (const Cell cell : plane.tiles.cells()) {
        plane.tiles[cell] = once.tiles[{cell.x, cell.y % height}];
    }
    for (int top = height; top < plane.tiles.height(); top += height) {
        for (const Object& object : once.objects) {
            plane.objects.emplace_back(object)[Word::Y] += top * tileSide;
        }
    }
    state.counters["objects"] = static_cast<double>(plane.objects.size());
    openAndCheck(state, writeWwd(*wwd));
}

/// 10,000 strokes of 20 cells on 256 by 256, each with one of the game's first tiles, all kept for undo.
void historyOfStrokes(benchmark::State& state) {
    constexpr int side = 256;
    const std::string text = std::to_string(side);
    const bool isMap = state.range(0) != 0;
    const auto level = games()[isMap ? 1 : 0]
                           ->create({{isMap ? "width" : "LWID", text}, {isMap ? "height" : "LHI", text}})
                           .value();
    TileMap& map = *level->capability<maze::TileMap>();
    Random random(1);
    std::vector<Change> history;
    const double before = megabytesInUse();
    while (state.KeepRunning()) {
        const TileId tile = map.tileSet().kinds()[random.below(8)].id;
        Cell cell{static_cast<int>(random.below(side - 20)), static_cast<int>(random.below(side - 20))};
        std::vector<CellEdit> edits;
        while (edits.size() < 20) {
            edits.push_back({cell, tile});
            cell = cell + (random.oneIn(2) ? Cell{1, 0} : Cell{0, 1});
        }
        history.push_back(map.paint(map.mainPlane(), edits).value());
    }
    state.counters["held_MB"] = megabytesInUse() - before;
}

} // namespace

BENCHMARK(realLevelTimes)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(realMapTimes)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(historyOfStrokes)
    ->ArgName("gruntz")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(10'000)
    ->Unit(benchmark::kMillisecond);
