#include "libmaze/core/json.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/new_map.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <set>

using namespace maze::gruntz;
using namespace testing;

class NewMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsSoundAndReadsBack() {
        for (int area = 1; area <= 8; ++area) {
            for (const char* const mode : {"questz", "battlez"}) {
                const auto made = game().create({{"area", std::to_string(area)}, {"mode", mode}}).value();
                const auto read = maze::readLevel(bytesOf(*made)).value();
                COMPARE_TEXT(codesOf(*read), "");
                QCOMPARE(read->info(), made->info());
                QCOMPARE(read->info()["planes"].size(), area == 4 || area == 5 || area == 8 ? 2U : 1U);
            }
        }
        COMPARE_TEXT(game().create({{"area", "3"}, {"mode", "battlez"}}).value()->value("name").value(),
                     "Gruntz - Battlez 9");
    }

    void itFillsTheLargestScreen() {
        const maze::Size size = newMap({}).value().planes.back().tiles.size();
        QCOMPARE(size.width, 32);
        QCOMPARE(size.height, 24);
        QVERIFY(!newMap({{"width", "31"}}));
        QVERIFY(!newMap({{"height", "23"}}));
        QVERIFY(!newMap({{"height", "257"}}));
    }

    void aCliffRunsAllRoundIt() {
        for (int area = 1; area <= 8; ++area) {
            const Wwd map = newMap({{"area", std::to_string(area)}, {"width", "33"}}).value();
            const auto& tiles = map.planes.back().tiles;
            for (const maze::Cell cell : tiles.cells()) {
                const bool isBorder = cell.x == 0 || cell.y == 0 || cell.x == 32 || cell.y == 23;
                QCOMPARE(attributeOf(map, tiles[cell]), isBorder ? Attribute::Solid : Attribute::Clear);
            }
        }
    }

    void fourTeamsStartAlikeInBattlez() {
        const auto level = game().create({{"mode", "battlez"}, {"width", "41"}, {"height", "30"}}).value();
        const maze::Json grunts = level->play({}).value()->snapshot()["grunts"];
        // For each team, how far its grunts are from the nearest sides.
        std::map<int, std::set<std::pair<int, int>>> places;
        for (const maze::Json& grunt : grunts) {
            const int x = grunt["x"];
            const int y = grunt["y"];
            places[grunt["team"].get<int>()].emplace(std::min(x, 40 - x), std::min(y, 29 - y));
        }
        QCOMPARE(places[0].size(), 3U);
        for (const int team : {1, 2, 3}) {
            QCOMPARE(places[team], places[0]);
        }
    }

    void theVoidHasNoInvisiblePath() {
        for (int area = 5; area <= 8; ++area) {
            QCOMPARE(attributeOf(newMap({{"area", std::to_string(area)}}).value(), maze::TileId{115}),
                     Attribute::Death);
        }
    }
};

MAZE_SUITE(NewMapTest)
#include "new_map_test.moc"
