#include "libmaze/gruntz/play/routes.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;
using maze::Cell;

namespace {

/// From its first step on.
std::string routeOf(const Play& play) {
    std::string text;
    for (const Cell cell : play.grunt().route) {
        text.insert(0, std::to_string(cell.x) + ',' + std::to_string(cell.y) + ' ');
    }
    return text;
}

} // namespace

/// The route search, orders that cannot be met, and the ground on the way: spikes, crossings and forts.
class RouteRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ofEqualRoutesTheOneQueuedFirstWins() {
        COMPARE_TEXT(routeOf(Play(".....|G.R..|.....").move(4, 1)), "1,2 2,2 3,2 4,1 ");
        COMPARE_TEXT(routeOf(Play(".G.|.#.|...").move(1, 2)), "2,1 1,2 ");
    }

    void diagonalStepsComeFirst() { COMPARE_TEXT(routeOf(Play("G...|....").move(3, 1)), "1,1 2,1 3,1 "); }

    void aSearchStaysInsideItsArea() {
        const Play play("G#.|.#.|...");
        QVERIFY(findRoute(play.state(), play.grunt(), {2, 0}, false, false, maze::Area{{-5, -5}, {9, 8}}));
        QVERIFY(!findRoute(play.state(), play.grunt(), {2, 0}, false, false, maze::Area{{}, {3, 2}}));
    }

    void aDetourIsAtMostThreeStepsLonger() {
        COMPARE_TEXT(Play("GG.|.#.|.#.|#.#").go(2).place(), "0,0");
        COMPARE_TEXT(Play("GG#|.#.|.#.|#.#").go(2, 1).place(), "2,1");
    }

    void sentOntoABlockedTileHeStopsBesideIt() {
        COMPARE_TEXT(Play("G..#.").go(3).place(), "2,0");
        COMPARE_TEXT(Play("G#.R|...#").go(3).place(), "2,0");
    }

    void withoutARouteHeFollowsTheStraightLineAsFarAsItIsFree() {
        Play play("G...#..|....#..|....#..");
        COMPARE_TEXT(play.go(6, 2).place(), "3,1");
        QCOMPARE(play.logged("has no way to 6, 2"), 1);
    }

    void anEnemyWithoutARouteStays() {
        const Map map = textMap("G#...").add("GruntStartingPoint", {4, 0},
                                             {{Smarts, 1}, {Points, 1}, {Word::Direction, 9}});
        COMPARE_TEXT(Play(map).wait(5000).place(1), "4,0");
    }

    void aToolGoesToOneWhoGetsThereBeforeOneWhoOnlyTries() {
        const Play play(textMap("G.#R.....").add("GruntStartingPoint", {8, 0}, {{Powerup, item::gauntlets}}),
                        item::gauntlets);
        const std::vector<std::size_t> both{0, 1};
        QCOMPARE(addresseesOf(play.state(), both, {Order::Kind::Tool, {3, 0}}), std::vector<std::size_t>{1});
    }

    void spikesHurtOnEverySecondTileButAsDocumentedOnEach() {
        QCOMPARE(Play("G^^^^.").go(5).grunt().health, 80);
        QCOMPARE(Play("G^^^^^^^^^^.").go(11).grunt().health, 50);
        QCOMPARE(Play(textMap("G^^^^."), {.reading = maze::Reading::AsDocumented}).go(5).grunt().health, 60);
    }

    void aCrossingTakesOnlyOneWhoCameStraight() {
        COMPARE_TEXT(Play("...|G+.|...").go(1, 1).place(), "2,1");
        COMPARE_TEXT(Play("G#.|#+.|...").go(2, 1).place(), "2,1");
        Play resting("G..|.+.|...");
        COMPARE_TEXT(resting.go(1, 1).wait(1000).place(), "1,1");
        COMPARE_TEXT(resting.go(0, 1).place(), "0,1");
    }

    void inQuestzOnlyTheWarpstoneGetsIntoTheFort() {
        COMPARE_TEXT(Play("G...F..").go(6).place(), "2,0");
        COMPARE_TEXT(Play("G...F..", item::wings).go(4).place(), "2,0");
        QCOMPARE(Play("G.x#F").run.state().attributeAt({3, 0}), Attribute::QuestzFort);
        QCOMPARE(Play("G..#F", item::warpstone).go(4).run.outcome(), maze::Outcome::Won);
    }

    void aFortBlocksNoCorner() { COMPARE_TEXT(Play("F...|..G.|#..#").go(1, 2).place(), "1,2"); }

    void inBattlezGruntsWalkOnTheFort() {
        COMPARE_TEXT(Play(asBattlez(textMap("G..#F#."))).go(6).place(), "6,0");
    }

    void inBothModesAFortStopsOrRefusesThings() {
        for (const bool isBattlez : {false, true}) {
            const auto mapOf = [isBattlez](const char* rows) {
                return isBattlez ? asBattlez(textMap(rows)) : textMap(rows);
            };
            QVERIFY(Play(mapOf("...F..G").add("RollingBall", {0, 0}, {}, "LEVEL_ROLLINGBALL_EAST"))
                        .wait(3000)
                        .state()
                        .hazards.empty());
            const Map slime = mapOf("...F..G").add("KitchenSlime", {0, 0}, {{SpeedX, 6}}, "LEVEL_SLIME_EAST");
            QVERIFY(Play(slime).wait(20'000).grunt().isAlive());
            QCOMPARE(Play(mapOf("G...F.."), item::bomb).work(6).logged("Explosion at 2, 0"), 1);
            const Map teleporter = mapOf("G...F").add("Teleporter", {1, 0}, {{SpeedX, 3}, {SpeedY, 0}});
            COMPARE_TEXT(Play(teleporter).go(1).place(), "1,0");
            COMPARE_TEXT(Play(mapOf("G~.F.."), item::spring).go(5).place(), "0,0");
            QCOMPARE(Play(mapOf("G.F"), {.setup = {{"toy", item::beachBall}}}).toy(1).logged("free tile"), 1);
            QCOMPARE(Play(mapOf("G.F"), item::timeBombs).tool(1).logged("does nothing there"), 1);
            QVERIFY(Play(mapOf("G.F").add("GruntPuddle", {1, 0})).wait(10).state().puddles.empty());
        }
    }

    void oneWhoStartsInTheFortCanWalkOut() { COMPARE_TEXT(Play("FG..").wait(100).go(3).place(), "3,0"); }
};

MAZE_SUITE(RouteRulesTest)
#include "route_rules_test.moc"
