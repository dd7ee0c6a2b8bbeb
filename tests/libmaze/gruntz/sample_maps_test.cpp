#include "libmaze/core/replay_run.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;

class SampleMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsSoundAndItsReplayWins() {
        const auto paths = filesIn(sourceFolder() / "resources/samples/gruntz", ".wwd");
        QVERIFY(paths.size() >= 5);
        for (const std::filesystem::path& path : paths) {
            const auto level = maze::openLevel(path).value();
            // Not even a note, such as of a seam or a small size.
            COMPARE_TEXT(codesOf(*level), "");
            const maze::Replay replay = maze::parseReplay(contentsOf(maze::winPathOf(path))).value();
            const maze::ReplayRun run = maze::runReplay(*level->play(replay.options).value(), replay).value();
            QCOMPARE(run.snapshots.back()["status"], "won");
            QVERIFY(run.notices.empty());
            QVERIFY(maze::differences(*replay.checkpoints.back().members, run.snapshots.back()).empty());
        }
    }
};

MAZE_SUITE(SampleMapsTest)
#include "sample_maps_test.moc"
