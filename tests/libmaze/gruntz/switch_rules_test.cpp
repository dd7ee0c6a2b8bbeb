#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

constexpr int raised = 251;
constexpr int lowered = 252;
constexpr int first = addressOf({1, 0});
constexpr int second = addressOf({1, 1});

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
        Play play(wired(229));
        QCOMPARE(play.move(1).wait(590).tile(4), raised);
        QVERIFY(play.wait(10).tile(4) == lowered);
        QVERIFY(play.tile(1) == 230);
        QVERIFY(play.move(0).wait(10).tile(4) == lowered);
        QVERIFY(play.tile(1) == 229);
        QCOMPARE(play.settle().go(1).tile(4), raised);
    }

    void bridgesAndTwoWayArrowsFlipToo() {
        for (const auto& [from, to] : std::map<int, int>{{201, 202}, {204, 203}, {257, 258}, {260, 259}}) {
            QCOMPARE(Play(wired(221, from)).go(1).tile(4), to);
        }
    }

    void aHoldSwitchFlipsBackOnLeavingOrDying() {
        Play play(wired(231));
        QCOMPARE(play.go(1).tile(4), lowered);
        QCOMPARE(play.move(2).wait(10).tile(4), raised);
        QCOMPARE(Play(wired(231).add("TimeBomb", {2, 0})).go(1).wait(5000).tile(4), raised);
    }

    void gruntsPressWhatTheyStartOn() {
        QCOMPARE(Play(wired(231, raised, {}, "GE...")).tile(4), lowered);
        Play held(wired(232, raised, {}, ".G..."));
        QCOMPARE(held.wait(100).tile(4), raised);
        QCOMPARE(held.go(0).tile(4), lowered);
    }

    void whatRisesOrSinksUnderAGruntKillsHim() {
        const auto fate = [](int target, int item) {
            Map map = wired(229, target);
            return Play(map.add("GruntStartingPoint", {4, 0}, {{Powerup, item}})).go(1).wait(20).place(1);
        };
        COMPARE_TEXT(fate(lowered, item::invulnerability), "dead");
        COMPARE_TEXT(fate(257, 0), "dead");
        COMPARE_TEXT(fate(257, item::toob), "4,0");
        COMPARE_TEXT(fate(259, item::toob), "dead");
        COMPARE_TEXT(fate(259, item::wings), "4,0");
    }

    void aBlackSwitchWorksOnce() {
        Play play(wired(217, 249));
        QVERIFY(play.go(2).go(0).tile(4) == 250);
        QVERIFY(play.tile(1) == 218);
    }

    void purpleSwitchesNeedTheWholeGroup() {
        Play play(grouped(237, 255));
        QCOMPARE(play.go(1).tile(4), 255);
        QCOMPARE(play.go(1, 1, 1).tile(4), 256);
        QCOMPARE(play.go(0).tile(4), 255);
        QCOMPARE(play.go(0, 1, 1).tile(4), 255);
    }

    void anOrangeSwitchRaisesItsPartners() {
        Map map = textMap("G....|.....").tile({4, 0}, 247).tile({4, 1}, 248);
        addSwitch(map, {1, 0}, 239, {{slot(0), second}}).add("TileTrigger", {4, 0}, {{slot(0), first}});
        addSwitch(map, {1, 1}, 240, {{slot(0), first}}).add("TileTrigger", {4, 1}, {{slot(0), second}});
        Play play(map);
        play.go(2);
        QCOMPARE((std::vector{play.tile(1), play.tile(1, 1), play.tile(4), play.tile(4, 1)}),
                 (std::vector{240, 239, 248, 247}));
    }

    void aTimerWaitsFlipsAndFlipsBackAndIgnoresPressesMeanwhile() {
        Play play(wired(243, 245, {{Points, 1000}, {Damage, 3000}}));
        QCOMPARE(play.go(1).wait(990).tile(4), 245);
        QCOMPARE(play.wait(30).tile(4), 246);
        QCOMPARE(play.go(0).go(1).wait(1700).tile(4), 246);
        QCOMPARE(play.wait(200).tile(4), 245);
        QCOMPARE(play.wait(5000).tile(4), 245);
    }

    void aSecretSwitchSwapsATileForAWhile() {
        Map map = textMap("G...#").add("TileSecretTrigger", {4, 0},
                                       {{slot(0), first}, {Smarts, 9}, {Damage, 2000}});
        Play play(addSwitch(map, {1, 0}, 241));
        QCOMPARE(play.go(2).tile(4), 9);
        QVERIFY(play.wait(2000).tile(4) == 39);
        QVERIFY(play.tile(1) == 242);
        QCOMPARE(play.run.snapshot()["tally"]["secrets"]["found"], 1);
    }

    void checkpointsNeedTheirItemAndRaiseTheFlag() {
        Map map = grouped(215, 213)
                      .add("LevelTime", {3, 1}, {{Score, 1}})
                      .add("CheckpointTrigger", {4, 1}, {{slot(0), first}, {slot(1), second}, {Points, 30}});
        map.objects()[2][Smarts] = item::shovel;
        QCOMPARE(Play(map).go(1).tile(1), 215);
        Play play(map, item::shovel);
        QCOMPARE(play.go(1).go(0).tile(1), 215);
        QCOMPARE(play.go(1).go(1, 1, 1).tile(4), 214);
        QCOMPARE(play.state().timeLeft, 90'000 - play.time());
        QVERIFY(play.go(2).tile(1) == 216);
        QVERIFY(play.tile(4) == 214);
        QCOMPARE(Play(wired(215, 213, {}, "GE...")).wait(100).tile(1), 215);
    }

    void oneRedPyramidFlipsAllAndEndsTheList() {
        Play play(wired(233, 253)
                      .tile({3, 0}, 254)
                      .tile({2, 0}, raised)
                      .add("TileTrigger", {2, 0}, {{slot(0), first}}));
        play.go(1);
        QCOMPARE((std::vector{play.tile(2), play.tile(3), play.tile(4)}), (std::vector{raised, 253, 254}));
    }

    void aTargetThatCannotFlipEndsTheList() {
        Play play(wired(229, 77).tile({2, 0}, raised).add("TileTrigger", {2, 0}, {{slot(0), first}}));
        QCOMPARE(play.go(1).tile(2), raised);
        QCOMPARE(play.logged("cannot flip"), 1);
    }

    void anAutomaticBridgeRunsOnlyWithATrigger() {
        Play play(textMap("G..")
                      .tile({1, 0}, 263)
                      .tile({2, 0}, 263)
                      .add("TileTrigger", {1, 0}, {{Points, 500}, {Damage, 1000}, {Health, 2000}}));
        std::string seen;
        for (play.wait(250); play.time() < 5000; play.wait(500)) {
            seen += play.tile(1) == 263 ? '=' : '~';
        }
        COMPARE_TEXT(seen, "=~~====~~=");
        QCOMPARE(play.tile(2), 263);
    }

    void aBridgeCrumblesBehindHim() {
        Play play(textMap("G...").tile({1, 0}, 261).tile({2, 0}, 262));
        QCOMPARE(play.move(3).wait(1590).tile(1), 261);
        QCOMPARE(play.wait(20).tile(1), 157);
        QCOMPARE(play.wait(600).tile(2), 117);
        COMPARE_TEXT(Play(textMap("G.").tile({1, 0}, 261)).go(1).wait(1100).place(), "dead");
    }

    void whereTheGameWouldStopItIsLoggedAndPlayGoesOn() {
        Map map = textMap("G...").tile({2, 0}, 229);
        Play play(addSwitch(map, {1, 0}, 229));
        COMPARE_TEXT(play.go(3).place(), "3,0");
        QCOMPARE(play.go(0).logged("The real game would stop here"), 2);
        COMPARE_TEXT(play.run.notices()[0].code, "switch-without-target");
        COMPARE_TEXT(play.run.notices()[1].code, "switch-logic-missing");
    }
};

MAZE_SUITE(SwitchRulesTest)
#include "switch_rules_test.moc"
