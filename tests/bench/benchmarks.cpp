#include "editor/art/theme.h"
#include "editor/document/document_checks.h"
#include "editor/shell/main_window.h"
#include "libmaze/challenge/format/room.h"
#include "libmaze/core/random.h"
#include "libmaze/core/saving.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/new_map.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/text_map.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QTemporaryDir>
#include <QTest>

#include <benchmark/benchmark.h>

namespace {

/// A square level with about as many walls, peas and items as real ones have.
std::string busyLevel(int side) {
    maze::Random random(1);
    const std::string_view tiles = "XXXXXX......   kbr*D>";
    std::string grid = "P";
    for (int cell = 1; cell < side * side; ++cell) {
        grid += cell % side == 0 ? "/" : "";
        grid += tiles[random.below(tiles.size())];
    }
    return testing::levelText(grid);
}

void openAndCheck(benchmark::State& state) {
    const std::string bytes = busyLevel(static_cast<int>(state.range(0)));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(maze::readLevel(bytes).value()->check({}));
    }
}

void checkCorpus(benchmark::State& state) {
    const auto paths = maze::findLevels(testing::sharedFolder() / "corpus/mcminos");
    if (!paths) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    while (state.KeepRunning()) {
        for (const auto& path : *paths) {
            benchmark::DoNotOptimize(maze::openLevel(path).value()->check({}));
        }
    }
}

/// Ghosts in an open square, walled off from McMinos.
void ticksWithGhosts(benchmark::State& state) {
    std::string grid = "P.X" + std::string(47, ' ') + "/XXX" + std::string(47, ' ');
    for (auto left = state.range(0), row = std::int64_t{2}; row < 50; ++row, left -= 50) {
        const auto ghosts = static_cast<std::size_t>(std::clamp<std::int64_t>(left, 0, 50));
        grid += "/" + std::string(ghosts, 'G') + std::string(50 - ghosts, ' ');
    }
    const auto run = maze::readLevel(testing::levelText(grid, "AGIL1: 4")).value()->play({}).value();
    while (state.KeepRunning()) {
        run->step();
    }
    state.SetItemsProcessed(state.iterations());
}

/// Ten minutes of a real Gruntz map under random orders.
void playRealMap(benchmark::State& state) {
    const auto level = maze::openLevel(testing::sharedFolder() / "corpus/gruntz" /
                                       (state.range(0) == 0 ? "BombzAway!.wwd" : "RockySwitch.wwd"));
    if (!level) {
        state.SkipWithError("the real maps are absent");
        return;
    }
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(testing::playAtRandom(maze::gruntz::Level::of(**level), 7, 60'000));
    }
    state.counters["times_real"] = benchmark::Counter(600, benchmark::Counter::kIsIterationInvariantRate);
}

/// A map of 256 by 256 with 5,000 objects, a fifth of them switches that are linked to a pyramid nearby.
std::string busyMap() {
    using namespace maze::gruntz;
    maze::Random random(1);
    Wwd wwd = newMap({{"width", "256"}, {"height", "256"}}).value();
    WwdPlane& plane = wwd.planes.front();
    for (const maze::Cell cell : plane.tiles.cells()) {
        plane.tiles[cell] = std::array{tile::ground,     tile::ground, tile::alternateGround,
                                       maze::TileId{39}, tile::water,  tile::rock}[random.below(6)];
    }
    while (plane.objects.size() < 5000) {
        const maze::Cell cell{1 + static_cast<int>(random.below(248)),
                              1 + static_cast<int>(random.below(248))};
        if (random.oneIn(4)) {
            const maze::Cell target =
                cell + maze::Cell{1 + static_cast<int>(random.below(6)), static_cast<int>(random.below(6))};
            plane.tiles[cell] = maze::TileId{229};
            plane.tiles[target] = maze::TileId{251};
            plane.objects.push_back(makeObject(Logic::TileTriggerSwitch, cell));
            plane.objects.emplace_back(makeObject(Logic::TileTrigger, target))[slot(0)] = addressOf(cell);
        } else {
            Object& object =
                plane.objects.emplace_back(prototypes()[random.below(prototypes().size())].object);
            shiftBy(object, pixelsOf(cell) + maze::Cell{3, 0});
        }
    }
    return writeWwd(wwd);
}

/// A maze of 1,000 rooms in rows of 40, each with a challenge, and with some passages that fit no grid.
void openLayOutAndCheckMaze(benchmark::State& state) {
    using namespace maze::challenge;
    const QTemporaryDir folder;
    const auto rooms = static_cast<int>(state.range(0));
    maze::Random random(1);
    for (int number = 1; number <= rooms; ++number) {
        RoomFile::Values values{{Entry::RoomType, "Cave"},
                                {Entry::ChallengeType, "Number"},
                                {Entry::ChallengeText, "NUM1 + NUM2"},
                                {Entry::Ranges, "1~9|1~9"},
                                {Entry::Formula, "NUM1|PLUS|NUM2"}};
        for (const maze::Direction wall : maze::allDirections) {
            const int next = random.oneIn(20)
                                 ? 1 + static_cast<int>(random.below(static_cast<std::size_t>(rooms)))
                                 : number + offsetOf(wall).x + (40 * offsetOf(wall).y);
            values.insert(values.end(),
                          {{onWall(Entry::Passage, wall), "Open"},
                           {onWall(Entry::LeadsTo, wall), std::to_string(std::clamp(next, 1, rooms))}});
        }
        testing::writeInto(folder, QString::fromStdString(padded(RoomNumber{number}, 4) + ".txt"),
                           defaultRoom().with(values)->file().bytes());
    }
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(maze::openLevel(folder.path().toStdString()).value()->check({}));
    }
}

enum Game : std::uint8_t { McMinos, Gruntz };

/// A canvas of 1920 by 1080 on a level of 256 by 256. The arguments are the game and the zoom in percent.
struct Canvas {
    explicit Canvas(const benchmark::State& state) {
        window.start(
            {testing::writeInto(folder, "busy", state.range(0) == Gruntz ? busyMap() : busyLevel(256))});
        for (int round = 0; round < 3; ++round) {
            QTest::qWait(50);
            window.resize(window.size() + QSize(1920, 1080) - view().size());
        }
        view().setZoom(static_cast<double>(state.range(1)) / 100);
        QTest::qWait(300);
    }
    editor::EditView& view() const { return window.workspace().page()->view(); }
    QPoint pointOn(int column) const {
        return view().mapTo(&window, view().rectOf({{120 + column, 128}, {1, 1}}).center().toPoint());
    }

    QTemporaryDir folder;
    editor::MainWindow window;
};

/// Times each step with all the events that it causes, and reports the 99th percentile too.
void timeSteps(benchmark::State& state, const std::function<void(int)>& step) {
    std::vector<double> times;
    for (int count = 1; state.KeepRunningBatch(1); ++count) {
        QElapsedTimer timer;
        timer.start();
        step(count);
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

int toAndFro(int step, int reach) {
    return std::abs((step % (2 * reach)) - reach);
}

void repaintWholeCanvas(benchmark::State& state) {
    const Canvas canvas(state);
    timeSteps(state, [&](int) { canvas.view().update(); });
}

void brushStep(benchmark::State& state) {
    const Canvas canvas(state);
    QTest::mousePress(canvas.window.windowHandle(), Qt::LeftButton, {}, canvas.pointOn(0));
    timeSteps(state, [&](int step) {
        QTest::mouseMove(canvas.window.windowHandle(), canvas.pointOn(toAndFro(step, 10)));
    });
    QTest::mouseRelease(canvas.window.windowHandle(), Qt::LeftButton, {}, canvas.pointOn(0));
}

void pan(benchmark::State& state) {
    const Canvas canvas(state);
    const QPoint start = canvas.pointOn(0);
    QTest::mousePress(canvas.window.windowHandle(), Qt::MiddleButton, {}, start);
    timeSteps(state, [&](int step) {
        QTest::mouseMove(canvas.window.windowHandle(), start + (QPoint(21, 9) * toAndFro(step, 20)));
    });
    QTest::mouseRelease(canvas.window.windowHandle(), Qt::MiddleButton, {}, start);
}

/// Notches of the wheel to and fro, each with its repaint.
void zoom(benchmark::State& state) {
    const Canvas canvas(state);
    const double middle = canvas.view().zoom();
    timeSteps(state, [&](int step) { canvas.view().setZoom(middle * std::pow(1.2, toAndFro(step, 4) - 2)); });
}

constexpr const char* crowdedLevel = "corpus/mcminos/mobile/testing/max_ghosts_hanky.asx";

void idleTicksOfCrowdedLevel(benchmark::State& state) {
    constexpr int ticks = 36'000;
    const auto level = maze::openLevel(testing::sharedFolder() / crowdedLevel);
    if (!level) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    while (state.KeepRunning()) {
        for (const auto run = (*level)->play({}).value(); run->tick() < ticks;) {
            run->step();
        }
    }
    state.SetItemsProcessed(state.iterations() * ticks);
}

/// A sixtieth of a second of play and its repaint, in a window of 1920 by 1080.
void frameOfCrowdedLevel(benchmark::State& state) {
    const std::filesystem::path path = testing::sharedFolder() / crowdedLevel;
    if (!std::filesystem::exists(path)) {
        state.SkipWithError("the real levels are absent");
        return;
    }
    editor::MainWindow window;
    window.resize(1920, 1080);
    window.start({QString::fromStdString(path.string())});
    window.commands()["play.toggle"]->trigger();
    QTest::qWait(300);
    editor::PlaySession& session = window.workspace().page()->playPane()->session();
    timeSteps(state, [&](int) {
        session.stepOnce();
        session.stepOnce();
    });
}

/// The pointer moves on while the level is checked after an edit, and while the results come in.
void pointerDuringChecks(benchmark::State& state) {
    const Canvas canvas(state);
    editor::Document& document = canvas.view().document();
    std::vector<double> times;
    for (int edit = 0; state.KeepRunningBatch(1); ++edit) {
        QTest::mouseClick(canvas.window.windowHandle(), Qt::LeftButton, {}, canvas.pointOn(edit % 20));
        document.undoStack().undo();
        QCoreApplication::processEvents();
        for (int step = 0; document.checks().isChecking(); ++step) {
            QElapsedTimer timer;
            timer.start();
            QTest::mouseMove(canvas.window.windowHandle(), canvas.pointOn(toAndFro(step, 10)));
            QCoreApplication::processEvents();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(times);
    state.counters["longest_ms"] = times.empty() ? 0 : times.back();
}

void onCanvases(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"gruntz", "zoom"})
        ->ArgsProduct({{McMinos, Gruntz}, {12, 37, 100, 300}})
        ->Iterations(300)
        ->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(openAndCheck)->Arg(50)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(openLayOutAndCheckMaze)->Arg(1000)->Arg(9999)->Unit(benchmark::kMillisecond);
BENCHMARK(checkCorpus)->Unit(benchmark::kMillisecond);
BENCHMARK(playRealMap)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(ticksWithGhosts)->Arg(4)->Arg(1600)->Unit(benchmark::kMicrosecond);
BENCHMARK(repaintWholeCanvas)->Apply(onCanvases);
BENCHMARK(brushStep)->Apply(onCanvases);
BENCHMARK(pan)->Apply(onCanvases);
BENCHMARK(zoom)->Apply(onCanvases);
BENCHMARK(idleTicksOfCrowdedLevel)->Unit(benchmark::kMillisecond);
BENCHMARK(frameOfCrowdedLevel)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(pointerDuringChecks)->Args({Gruntz, 100})->Iterations(40)->Unit(benchmark::kMillisecond);

int main(int argc, char** argv) {
    if (const std::span arguments(argv, static_cast<std::size_t>(argc));
        argc == 3 && std::string_view(arguments[1]) == "--write-busy-map") {
        return maze::writeFile(arguments[2], busyMap()) ? 0 : 1;
    }
    benchmark::Initialize(&argc, argv);
    // The offscreen platform warns at every change of layout.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    editor::setUpApplication();
    editor::applyTheme(editor::Theme::Light);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
