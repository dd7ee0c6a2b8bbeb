#include "libmaze/core/replay.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "tests/libmaze/mcminos/traces.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <set>

using namespace testing;
namespace fs = std::filesystem;

class ReplaysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tracesRecordedFromTheRealGamePass() {
        verifyTraces(sourceFolder() / "tests/data/mcminos/traces", "", 92);
    }

    void samplesAreSoundCanBeWonAndShowEveryTile() {
        std::set<maze::TileId> shown;
        const auto paths = filesIn(sourceFolder() / "resources/samples/mcminos", ".asx");
        QVERIFY(paths.size() >= 5);
        for (const fs::path& path : paths) {
            const auto level = maze::openLevel(path).value();
            COMPARE_TEXT(replaced(codesOf(*level, true), "invisible-wall-visible", ""), "");
            const fs::path win = maze::winPathOf(path);
            QCOMPARE(maze::parseReplay(contentsOf(win)).value().checkpoints.back().members->at("status"),
                     "won");
            COMPARE_TEXT(firstDifference(path, win), "");
            std::ranges::copy(level->capability<maze::TileMap>()->planes().front().tiles.values(),
                              std::inserter(shown, shown.end()));
        }
        for (const maze::TileKind& kind : maze::mcminos::tileSet().kinds()) {
            QVERIFY2(shown.contains(kind.id) != kind.group.empty(), kind.name.c_str());
        }
    }
};

MAZE_SUITE(ReplaysTest)
#include "replays_test.moc"
