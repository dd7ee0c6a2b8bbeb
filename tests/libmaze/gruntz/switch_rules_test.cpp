#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"
#include "tests/support/tile_numbers.h"

using namespace testing;
using namespace testing::tile_numbers;
using namespace maze::gruntz;
using enum Word;

namespace {

constexpr int first = addressOf({1, 0});
constexpr int second = addressOf({1, 1});

constexpr int pressed(int switchTile) {
    return switchTile + 1;
}

constexpr int sunk(int pyramidOrBridge) {
    return pyramidOrBridge + 1;
}

Map& addSwitch(Map& map, maze::Cell cell, int tile, Map::Values values = {}) {
    return map.tile(cell, tile).add("TileTriggerSwitch", cell, values);
}

/// A switch at 1,0 and its target at 4,0.
Map wired(int switchTile, int targetTile = raised, Map::Values trigger = {}, const char* rows = "G....") {
    Map map = textMap(rows);
    addSwitch(map, {1, 0}, switchTile).tile({4, 0}, targetTile).add("TileTrigger", {4, 0}, trigger);
    map.objects().back()[slot(0)] = first;
    return map;
}

/// Two grunts, and switches at 1,0 and 1,1 that share a target at 4,0.
Map grouped(int switchTile, int targetTile) {
    Map map = wired(switchTile, targetTile, {{slot(1), second}}, "G....|G....");
    return addSwitch(map, {1, 1}, switchTile);
}

} // namespace

class SwitchRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aToggleSwitchFlipsOnEachPress() {
        Play play(wired(toggleSwitch));
        QCOMPARE(play.move(1).wait(figures::walk - figures::tick).tile(4), raised);
        QCOMPARE(play.wait(figures::tick).tile(4), lowered);
        QCOMPARE(play.tile(1), pressed(toggleSwitch));
        QCOMPARE(play.move(0).wait(figures::tick).tile(4), lowered);
        QCOMPARE(play.tile(1), toggleSwitch);
        QCOMPARE(play.waitUntilIdle().go(1).tile(4), raised);
    }

    void bridgesAndTwoWayArrowsFlipToo() {
        for (const auto& [from, to] : std::map<int, int>{{201, 202},
                                                         {204, 203},
                                                         {waterBridge, sunk(waterBridge)},
                                                         {sunk(deathBridge), deathBridge}}) {
            QCOMPARE(Play(wired(221, from)).go(1).tile(4), to);
        }
    }

    void aHoldSwitchFlipsBackOnLeavingOrDying() {
        Play play(wired(holdSwitch));
        QCOMPARE(play.go(1).tile(4), lowered);
        QCOMPARE(play.move(2).wait(figures::tick).tile(4), raised);
        QCOMPARE(Play(wired(holdSwitch).add("TimeBomb", {2, 0})).go(1).wait(5000).tile(4), raised);
    }

    void gruntsPressWhatTheyStartOn() {
        QCOMPARE(Play(wired(holdSwitch, raised, {}, "GE...")).tile(4), lowered);
        Play held(wired(pressed(holdSwitch), raised, {}, ".G..."));
        QCOMPARE(held.wait(100).tile(4), raised);
        QCOMPARE(held.go(0).tile(4), lowered);
    }

    void whatRisesOrSinksUnderAGruntKillsHim() {
        const auto fate = [](int target, int item) {
            Map map = wired(toggleSwitch, target);
            return Play(map.add("GruntStartingPoint", {4, 0}, {{Powerup, item}})).go(1).wait(20).place(1);
        };
        COMPARE_TEXT(fate(lowered, item::invulnerability), "dead");
        COMPARE_TEXT(fate(waterBridge, 0), "dead");
        COMPARE_TEXT(fate(waterBridge, item::toob), "4,0");
        COMPARE_TEXT(fate(deathBridge, item::toob), "dead");
        COMPARE_TEXT(fate(deathBridge, item::wings), "4,0");
    }

    void aBlackSwitchWorksOnce() {
        Play play(wired(blackSwitch, blackPyramid));
        QCOMPARE(play.go(2).go(0).tile(4), sunk(blackPyramid));
        QCOMPARE(play.tile(1), pressed(blackSwitch));
    }

    void purpleSwitchesNeedTheWholeGroup() {
        Play play(grouped(purpleSwitch, purplePyramid));
        QCOMPARE(play.go(1).tile(4), purplePyramid);
        QCOMPARE(play.go(1, 1, 1).tile(4), sunk(purplePyramid));
        QCOMPARE(play.go(0).tile(4), purplePyramid);
        QCOMPARE(play.go(0, 1, 1).tile(4), purplePyramid);
    }

    void anOrangeSwitchRaisesItsPartners() {
        Map map = textMap("G....|.....").tile({4, 0}, orangePyramid).tile({4, 1}, sunk(orangePyramid));
        addSwitch(map, {1, 0}, orangeSwitch, {{slot(0), second}})
            .add("TileTrigger", {4, 0}, {{slot(0), first}});
        addSwitch(map, {1, 1}, pressed(orangeSwitch), {{slot(0), first}})
            .add("TileTrigger", {4, 1}, {{slot(0), second}});
        Play play(map);
        play.go(2);
        QCOMPARE((std::vector{play.tile(1), play.tile(1, 1), play.tile(4), play.tile(4, 1)}),
                 (std::vector{pressed(orangeSwitch), orangeSwitch, sunk(orangePyramid), orangePyramid}));
    }

    void aTimerWaitsFlipsAndFlipsBackAndIgnoresPressesMeanwhile() {
        Play play(wired(timerSwitch, timerPyramid, {{Points, 1000}, {Damage, 3000}}));
        QCOMPARE(play.go(1).wait(990).tile(4), timerPyramid);
        QCOMPARE(play.wait(30).tile(4), sunk(timerPyramid));
        QCOMPARE(play.go(0).go(1).wait(1700).tile(4), sunk(timerPyramid));
        QCOMPARE(play.wait(200).tile(4), timerPyramid);
        QCOMPARE(play.wait(5000).tile(4), timerPyramid);
    }

    void aSecretSwitchSwapsATileForAWhile() {
        Map map = textMap("G...#").add("TileSecretTrigger", {4, 0},
                                       {{slot(0), first}, {Smarts, 9}, {Damage, 2000}});
        Play play(addSwitch(map, {1, 0}, secretSwitch));
        QCOMPARE(play.go(2).tile(4), 9);
        QCOMPARE(play.wait(2000).tile(4), 39);
        QCOMPARE(play.tile(1), pressed(secretSwitch));
        QCOMPARE(play.run.snapshot()["tally"]["secrets"]["found"], 1);
    }

    void checkpointsNeedTheirItemAndRaiseTheFlag() {
        Map map = grouped(checkpointSwitch, checkpointPyramid)
                      .add("LevelTime", {3, 1}, {{Score, 1}})
                      .add("CheckpointTrigger", {4, 1}, {{slot(0), first}, {slot(1), second}, {Points, 30}});
        map.objects()[2][Smarts] = item::shovel;
        QCOMPARE(Play(map).go(1).tile(1), checkpointSwitch);
        Play play(map, item::shovel);
        QCOMPARE(play.go(1).go(0).tile(1), checkpointSwitch);
        QCOMPARE(play.go(1).go(1, 1, 1).tile(4), sunk(checkpointPyramid));
        QCOMPARE(play.state().timeLeft, 90'000 - play.time());
        QCOMPARE(play.go(2).tile(1), pressed(checkpointSwitch));
        QCOMPARE(play.tile(4), sunk(checkpointPyramid));
        QCOMPARE(Play(wired(checkpointSwitch, checkpointPyramid, {}, "GE...")).wait(100).tile(1),
                 checkpointSwitch);
    }

    void oneRedPyramidFlipsAllAndEndsTheList() {
        Play play(wired(233, raised)
                      .tile({3, 0}, sunk(redPyramid))
                      .tile({2, 0}, redPyramid)
                      .add("TileTrigger", {2, 0}, {{slot(0), first}}));
        play.go(1);
        QCOMPARE((std::vector{play.tile(2), play.tile(3), play.tile(4)}),
                 (std::vector{sunk(redPyramid), redPyramid, raised}));
    }

    void aTargetThatCannotFlipEndsTheList() {
        Play play(wired(toggleSwitch, raised)
                      .tile({2, 0}, numberOf(tile::rock))
                      .add("TileTrigger", {2, 0}, {{slot(0), first}}));
        QCOMPARE(play.go(1).tile(4), raised);
        QCOMPARE(play.logged("cannot flip"), 1);
    }

    void aTargetInALaterBlockComesLater() {
        Play play(wired(toggleSwitch, raised, {}, "G........")
                      .tile({8, 0}, redPyramid)
                      .add("TileTrigger", {8, 0}, {{slot(0), first}}));
        QCOMPARE(play.go(1).tile(4), lowered);
        QCOMPARE(play.tile(8), sunk(redPyramid));
    }

    void aPurpleGroupIsThatOfTheFirstTriggerInObjectOrder() {
        Map map = grouped(purpleSwitch, purplePyramid).tile({3, 1}, purplePyramid);
        QCOMPARE(Play(map.add("TileTrigger", {3, 1}, {{slot(0), first}})).go(1).tile(4), sunk(purplePyramid));
    }

    void aTriggerWhoseTimerHasRunOutGoesLast() {
        Map map = wired(toggleSwitch, raised, {}, "G....|.....")
                      .tile({3, 0}, redPyramid)
                      .add("TileTrigger", {3, 0}, {{slot(0), first}, {slot(1), second}, {Damage, 100}});
        addSwitch(map, {1, 1}, timerSwitch);
        QCOMPARE(Play(map).go(1).tile(4), raised);
        QCOMPARE(Play(map).go(1, 1).wait(500).go(1).tile(4), lowered);
    }

    void anotherSwitchSwapsASecretTriggersTileAtOnceAndForGood() {
        Map map = textMap("G...#").add("TileSecretTrigger", {4, 0},
                                       {{slot(0), first}, {Smarts, 9}, {Points, 1000}, {Damage, 2000}});
        Play play(addSwitch(map, {1, 0}, toggleSwitch));
        QCOMPARE(play.go(1).tile(4), 9);
        QCOMPARE(play.wait(5000).tile(4), 9);
        QCOMPARE(play.go(0).go(1).tile(4), 39);
        QVERIFY(play.state().swaps.empty());
    }

    void anAutomaticBridgeRunsOnlyWithATrigger() {
        Play play(textMap("G..")
                      .tile({1, 0}, automaticBridge)
                      .tile({2, 0}, automaticBridge)
                      .add("TileTrigger", {1, 0}, {{Points, 500}, {Damage, 1000}, {Health, 2000}}));
        std::string seen;
        for (play.wait(sunk(blackPyramid)); play.time() < 5000; play.wait(500)) {
            seen += play.tile(1) == automaticBridge ? '=' : '~';
        }
        COMPARE_TEXT(seen, "=~~====~~=");
        QCOMPARE(play.tile(2), automaticBridge);
    }

    void aBridgeCrumblesBehindHim() {
        Play play(textMap("G...").tile({1, 0}, crumblingWaterBridge).tile({2, 0}, crumblingDeathBridge));
        QCOMPARE(play.move(3).wait(figures::walk + figures::crumble - figures::tick).tile(1),
                 crumblingWaterBridge);
        QCOMPARE(play.wait(20).tile(1), numberOf(tile::water));
        QCOMPARE(play.wait(figures::walk).tile(2), numberOf(tile::death));
        COMPARE_TEXT(Play(textMap("G.").tile({1, 0}, crumblingWaterBridge)).go(1).wait(1100).place(), "dead");
    }

    void whereTheGameWouldStopItIsLoggedAndPlayGoesOn() {
        Map map = textMap("G...").tile({2, 0}, toggleSwitch);
        Play play(addSwitch(map, {1, 0}, toggleSwitch));
        COMPARE_TEXT(play.go(3).place(), "3,0");
        QCOMPARE(play.go(0).logged("The real game would stop here"), 2);
        COMPARE_TEXT(play.run.notices()[0].code, "switch-without-target");
        COMPARE_TEXT(play.run.notices()[1].code, "switch-logic-missing");
    }
};

MAZE_SUITE(SwitchRulesTest)
#include "switch_rules_test.moc"
