#include "editor/art/theme.h"
#include "editor/shell/main_window.h"
#include "libmaze/core/random.h"
#include "libmaze/games.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"

#include <QApplication>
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

/// A canvas of about 1920 by 1080 on a level of 256 by 256, at the zoom in percent that the argument gives.
struct Canvas {
    explicit Canvas(const benchmark::State& state) {
        window.resize(2440, 1310);
        window.start({testing::writeInto(folder, "busy.asx", busyLevel(256))});
        QTest::qWait(50);
        view().setZoom(static_cast<double>(state.range(0)) / 100);
        QTest::qWait(300);
    }
    editor::EditView& view() const { return window.workspace().page()->view(); }

    QTemporaryDir folder;
    editor::MainWindow window;
};

void repaintWholeCanvas(benchmark::State& state) {
    const Canvas canvas(state);
    while (state.KeepRunning()) {
        canvas.view().repaint();
    }
}

void brushStep(benchmark::State& state) {
    const Canvas canvas(state);
    const auto pointOn = [&](int column) {
        return canvas.view().mapTo(&canvas.window,
                                   canvas.view().rectOf({{120 + column, 128}, {1, 1}}).center().toPoint());
    };
    QTest::mousePress(canvas.window.windowHandle(), Qt::LeftButton, {}, pointOn(0));
    for (int step = 1; state.KeepRunningBatch(1); ++step) {
        QTest::mouseMove(canvas.window.windowHandle(), pointOn(std::abs((step % 20) - 10)));
        QCoreApplication::processEvents();
    }
    QTest::mouseRelease(canvas.window.windowHandle(), Qt::LeftButton, {}, pointOn(0));
}

} // namespace

BENCHMARK(openAndCheck)->Arg(50)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(checkCorpus)->Unit(benchmark::kMillisecond);
BENCHMARK(ticksWithGhosts)->Arg(4)->Arg(1600)->Unit(benchmark::kMicrosecond);
BENCHMARK(repaintWholeCanvas)->Arg(12)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(brushStep)->Arg(100)->Iterations(500)->Unit(benchmark::kMillisecond);

int main(int argc, char** argv) {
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
