#include "libmaze/gruntz/play/start.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;
using maze::Outcome;

/// Orders, terrain, movement, teleporters, and the end of a run.
class MovingRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepTakesItsTileAtOnceAndActsAtItsEnd() {
        constexpr int spikeDamage = 10;
        constexpr int spikePulse = 1000;
        Play play("G^.");
        play.move(1).wait(figures::walk - figures::tick);
        COMPARE_TEXT(play.place(), "1,0");
        QCOMPARE(play.grunt().health, fullHealth);
        QCOMPARE(play.wait(figures::tick).grunt().health, fullHealth - spikeDamage);
        QCOMPARE(play.wait(spikePulse - figures::tick).grunt().health, fullHealth - spikeDamage);
        QCOMPARE(play.wait(figures::tick).grunt().health, fullHealth - (2 * spikeDamage));
        COMPARE_TEXT(play.wait(8 * spikePulse).place(), "dead");
    }

    void timePerTileGoesByTheTool() {
        for (const auto& [tool, time] : std::map<int, int>{
                 {0, 600}, {11, 600}, {item::spyGear, 500}, {item::warpstone, 800}, {item::spring, 800}}) {
            QCOMPARE(Play("G..|...|...", tool).move(2, 2).wait((2 * time) - figures::tick).grunt().activity,
                     Activity::Walking);
            QCOMPARE(Play("G..|...|...", tool).move(2, 2).wait(2 * time).grunt().activity, Activity::Resting);
        }
        QCOMPARE(Play("G~.", item::toob).move(1).wait(figures::tick).grunt().timeInAll, figures::swim);
        QCOMPARE(Play(textMap("G..").icon("POWERUPZ_SUPERSPEED", {1, 0})).go(2).grunt().timeInAll,
                 figures::walk / 2);
    }

    void aNewOrderTakesOverWhenTheStepEnds() {
        Play play("..G..");
        COMPARE_TEXT(play.move(4).wait(100).move(0).wait(500).place(), "3,0");
        COMPARE_TEXT(play.wait(figures::tick).place(), "2,0");
    }

    void refusalsSayWhy() {
        QCOMPARE(Play("G#.").go(1).logged("that tile is blocked"), 1);
        QCOMPARE(Play("G#.").go(2).logged("there is no way there"), 1);
        QCOMPARE(Play("G..").go(3).logged("off the map"), 1);
        QCOMPARE(Play("GE.").go(2, 0, 1).logged("not the player's"), 1);
        QCOMPARE(Play("GR.").work(1).logged("no tool"), 1);
        QCOMPARE(Play("GR.", item::shovel).work(1).logged("does nothing there"), 1);
        QCOMPARE(Play("Gc.").move(1).wait(700).move(2).logged("picking something up"), 1);
        QCOMPARE(Play("G>>.").move(1).wait(700).move(0).logged("on an arrow"), 1);
        QCOMPARE(Play("G....", item::bomb).tool(4).wait(100).move(0).logged("lit bomb"), 1);
        QVERIFY(!Play("G").run.input(maze::Json{{"grunt", 1}, {"give", 1}}));
        QVERIFY(!Play("G").run.input(maze::Json{{"grunt", 0}}));
    }

    void terrainBlocksOrKills() {
        for (const char* const rows : {"G#.", "GA.", "G_.", "G~.", "GR.", "Gr."}) {
            COMPARE_TEXT(Play(rows).go(2).place(), "0,0");
        }
        for (const int blocked : {290, 303, 304, 305, 251, 258, 264}) {
            COMPARE_TEXT(Play(textMap("G..").tile({1, 0}, blocked)).go(2).place(), "0,0");
        }
        for (const int floor : {195, 301, 252, 257, 259, 263, 265, 282}) {
            COMPARE_TEXT(Play(textMap("G..").tile({1, 0}, floor)).go(2).place(), "2,0");
        }
        for (const int deadly : {117, 196, 260, 266, -1}) {
            COMPARE_TEXT(Play(textMap("G..").tile({1, 0}, deadly)).go(2).place(), "dead");
        }
    }

    void theMapsOwnTableDecides() {
        Map map = textMap("G#.");
        map.table->records[39] = map.table->records[1];
        COMPARE_TEXT(Play(map).go(2).place(), "2,0");
    }

    void rocksAndPyramidsBlockCornersButWallsWaterAndGruntsDoNot() {
        for (const char* const rows : {"G#|#.", "G~|~.", "GE|E."}) {
            COMPARE_TEXT(Play(rows).go(1, 1).place(), "1,1");
        }
        for (const int tile : {77, 290, 302, 303, 251}) {
            COMPARE_TEXT(Play(textMap("G.|#.").tile({1, 0}, tile)).go(1, 1).place(), "0,0");
        }
    }

    void routesIgnoreDanger() {
        COMPARE_TEXT(Play("...|Gx.|...").go(2, 1).place(), "dead");
        QCOMPARE(Play("G....|.###.|.....").move(4, 2).grunt().route.size(), 5U);
    }

    void gruntsAreWalkedRoundIfThatIsShortAndElseStopHim() {
        COMPARE_TEXT(Play("GG.|...").go(2).place(), "2,0");
        Play distant("G.G..|.###.|.###.|.###.|.....");
        COMPARE_TEXT(distant.go(3).place(), "1,0");
        QCOMPARE(distant.logged("another grunt is in the way"), 1);
        Play both("G...|G...");
        both.move(3, 0, 0).go(3, 0, 1);
        COMPARE_TEXT(both.place(1), "3,0");
        QCOMPARE(both.grunt(0).at.x, 2);
    }

    void arrowsPushWhateverIsThere() {
        COMPARE_TEXT(Play("G>v.|..+.|....").go(3).place(), "2,2");
        COMPARE_TEXT(Play("G+..").go(1).place(), "2,0");
        COMPARE_TEXT(Play("..|Gn").go(1, 1).place(), "1,0");
        COMPARE_TEXT(Play(textMap("G..").tile({1, 0}, 204)).go(1).place(), "2,0");
        COMPARE_TEXT(Play("G>#").go(1).place(), "dead");
        COMPARE_TEXT(Play("G>~").go(1).place(), "dead");
        Play squash("G>E");
        COMPARE_TEXT(squash.go(1).place(), "2,0");
        COMPARE_TEXT(squash.place(1), "dead");
        Play queue(textMap(">>>>.").add("GruntStartingPoint", {0, 0}).add("GruntStartingPoint", {1, 0}));
        QVERIFY(queue.wait(1000).grunt(0).isAlive());
        QVERIFY(queue.grunt(1).isAlive());
    }

    void teleportersDeliverSquashAndClose() {
        const auto with = [](const char* rows, int kind, int closes = 0) {
            return textMap(rows).add("Teleporter", {1, 0},
                                     {{SpeedX, 3}, {SpeedY, 0}, {Smarts, kind}, {Speed, closes}});
        };
        Play green(with("G..E", 0));
        COMPARE_TEXT(green.move(2).wait(figures::walk + figures::teleport - figures::tick).place(), "1,0");
        COMPARE_TEXT(green.waitUntilIdle().place(), "3,0");
        COMPARE_TEXT(green.place(1), "dead");
        COMPARE_TEXT(green.go(0).place(), "3,0");
        Play blue(with("G...", 1));
        COMPARE_TEXT(blue.go(1).go(0).place(), "0,0");
        for (const char* const rows : {"G..#", "G..x", "G..^", "G..<"}) {
            Play play(with(rows, 1));
            COMPARE_TEXT(play.go(1).place(), "1,0");
            QVERIFY(play.state().teleporters.empty());
        }
        COMPARE_TEXT(Play(with("G...", 0, 1000)).wait(1000).go(2).place(), "2,0");
    }

    void aSecretTeleporterOpensOnceAndLeadsBack() {
        Play play(textMap("G..#..").add(
            "SecretTeleporterTrigger", {1, 0},
            {{SpeedX, 4}, {SpeedY, 0}, {Score, 2}, {Points, 0}, {Powerup, 5}, {Damage, 0}}));
        COMPARE_TEXT(play.go(1).go(2).place(), "4,0");
        COMPARE_TEXT(play.go(5).place(), "2,0");
        COMPARE_TEXT(play.go(1).go(2).place(), "2,0");
        QCOMPARE(play.run.snapshot()["tally"]["secrets"], (maze::Json{{"found", 1}, {"available", 1}}));
    }

    void theWarpstoneWinsBesideTheFort() {
        QCOMPARE(Play("G...F").go(4).run.outcome(), Outcome::Undecided);
        QCOMPARE(Play("GW..F").go(2).run.outcome(), Outcome::Undecided);
        QCOMPARE(Play("GW..F").go(3).run.snapshot()["status"], "won");
    }

    void aRunIsLostWithTheCarrierTheLastGruntOrTheTime() {
        QCOMPARE(Play("GWx|G..").go(1).go(2).run.outcome(), Outcome::Lost);
        Play two("Gx|Gx");
        QCOMPARE(two.go(1).run.outcome(), Outcome::Undecided);
        QCOMPARE(two.go(1, 1, 1).run.snapshot()["status"], "lost");
        QCOMPARE(two.state().gruntsLost, 2);
        Play timed(textMap("G.").add("LevelTime", {1, 0}, {{Score, 1}, {Points, 2}}));
        QCOMPARE(timed.wait(62'000 - figures::tick).run.outcome(), Outcome::Undecided);
        QCOMPARE(timed.wait(figures::tick).run.outcome(), Outcome::Lost);
    }

    void playCanStartElsewhereWithAToolAndAToy() {
        const Play play(textMap("G#."), {.start = maze::Cell{2, 0}, .setup = {{"tool", 5}, {"toy", 24}}});
        QCOMPARE(
            play.run.snapshot()["grunts"],
            maze::Json::parse(
                R"([{"team":0,"x":2,"y":0,"health":100,"tool":5,"toy":24,"powerup":0,"powerupLeft":0}])"));
        QVERIFY(!startState(Level(textMap("G#.")), {.start = maze::Cell{1, 0}}));
        QVERIFY(!startState(Level(textMap("..")), {}));
        QVERIFY(startState(Level(textMap("..")), {.start = maze::Cell{1, 0}}));
    }

    void inBattlezEveryTeamObeysAndAFortCanFall() {
        Map map = asBattlez(textMap("F..........|..........."));
        map.add("ExitTrigger", {10, 0}, {{Smarts, 1}})
            .add("GruntCreationPoint", {3, 0})
            .add("GruntCreationPoint", {7, 0}, {{Smarts, 1}});

        Play play(map);
        QCOMPARE(play.go(1, 1, 1).run.outcome(), Outcome::Won);
        COMPARE_TEXT(play.place(0), "dead");
    }
};

MAZE_SUITE(MovingRulesTest)
#include "moving_rules_test.moc"
