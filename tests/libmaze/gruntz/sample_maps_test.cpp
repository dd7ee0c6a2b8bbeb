#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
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
        QVERIFY(paths.size() >= 4);
        for (const std::filesystem::path& path : paths) {
            const auto level = maze::openLevel(path).value();
            COMPARE_TEXT(codesOf(*level), "");
            const maze::Replay replay =
                maze::parseReplay(contentsOf((sourceFolder() / "tests/data/gruntz/sample-wins" / path.stem())
                                                 .replace_extension(".json")))
                    .value();
            const maze::ReplayRun run = maze::runReplay(*level->play(replay.options).value(), replay).value();
            QCOMPARE(run.snapshots.back()["status"], "won");
            QVERIFY(run.notices.empty());
            QVERIFY(maze::differences(*replay.checkpoints.back().members, run.snapshots.back()).empty());
        }
    }
};

MAZE_SUITE(SampleMapsTest)
#include "sample_maps_test.moc"
