#include "libmaze/gruntz/edit/draft.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

const maze::PlayOptions documented{.reading = maze::Reading::AsDocumented};

Map withStack(const char* rows, int tile) {
    return textMap(rows).tile({1, 0}, tile).add("Brickz", {1, 0});
}

Map withBox(const char* rows, int owner) {
    return textMap(rows).add("InGameIcon", {1, 0}, {{Score, owner}, {Points, 32}}, "GAME_TOYBOX");
}

} // namespace

/// Picking up, the grunt machine, and tools.
class ItemRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itemsAreTakenInPassingAfterAPause() {
        Play play(textMap("G....")
                      .icon("TOOLZ_CLUBZ", {1, 0})
                      .icon("TOOLZ_SWORDZ", {2, 0})
                      .icon("TOYZ_YOYOZ", {3, 0}));
        QCOMPARE(play.move(4).wait(2090).grunt().tool, 0);
        QCOMPARE(play.state().lying.size(), 2U);
        QCOMPARE(play.wait(10).grunt().tool, 4);
        COMPARE_TEXT(play.settle().place(), "4,0");
        QCOMPARE(play.grunt().tool, 16);
        QCOMPARE(play.grunt().toy, 32);
    }

    void someGruntsLeaveItemsLying() {
        QCOMPARE(Play(textMap("GE").icon("POWERUPZ_COIN", {1, 0})).wait(3000).state().lying.size(), 1U);
        QCOMPARE(Play(textMap("G~.").icon("POWERUPZ_COIN", {1, 0}), item::toob).go(2).state().lying.size(),
                 1U);
        QCOMPARE(Play(textMap("Gx.").icon("POWERUPZ_COIN", {1, 0}), item::wings).go(2).state().lying.size(),
                 1U);
        QCOMPARE(Play(textMap("G.c").icon("POWERUPZ_DEATHTOUCH", {1, 0})).go(2).state().lying.size(), 1U);
        Play carrier(textMap("G..c").icon("TOOLZ_CLUBZ", {1, 0}).icon("POWERUPZ_ROIDZ", {2, 0}),
                     item::warpstone);
        QCOMPARE(carrier.go(3).state().lying.size(), 2U);
        QCOMPARE(carrier.run.snapshot()["coins"], 1);
    }

    void colaHealsUpToFull() {
        for (const auto& [name, health] : std::map<std::string, int>{{"1", 55}, {"2", 80}, {"3", 100}}) {
            QCOMPARE(Play(textMap("G^^^^^^^.").icon("POWERUPZ_HEALTH" + name, {8, 0})).go(8).grunt().health,
                     health);
        }
    }

    void powerupsRunForTheirTimeAndReplaceEachOther() {
        Play play(
            textMap("G..").icon("POWERUPZ_GHOST", {1, 0}).icon("POWERUPZ_ROIDZ", {2, 0}, {{FaceDir, 3000}}));
        QCOMPARE(play.move(1).wait(2100).grunt().powerupLeft, 60'000);
        QCOMPARE(play.move(2).wait(2100 + 2990).grunt().powerup, item::roids);
        QCOMPARE(play.wait(10).grunt().powerup, 0);
        QCOMPARE(
            Play(textMap("G.^").icon("POWERUPZ_INVULNERABILITY", {1, 0})).go(2).wait(5000).grunt().health,
            100);
    }

    void faceDirTimesACurseOnlyAsDocumented() {
        const Map map = textMap("G.").icon("POWERUPZ_MINICAM", {1, 0}, {{FaceDir, 5000}});
        QCOMPARE(Play(map).go(1).wait(6000).state().curse, 64);
        QCOMPARE(Play(map).go(1).wait(30'000).state().curse, 0);
        QCOMPARE(Play(map, documented).go(1).wait(6000).state().curse, 0);
    }

    void aStopwatchAddsAMinuteToALimit() {
        Map map = textMap("G.").icon("POWERUPZ_STOPWATCH", {1, 0});
        QVERIFY(!Play(map).go(1).state().timeLeft);
        Play play(map.add("LevelTime", {0, 0}, {{Points, 10}}));
        QCOMPARE(play.move(1).wait(2100).state().timeLeft, 70'000 - 2100);
    }

    void anItemRespawnsCountsOnceAndTrapsIfQuick() {
        Play slow(textMap("G..").icon("SECRETW", {1, 0}, {{Damage, 5000}}));
        QVERIFY(slow.go(2).state().lying.empty());
        QCOMPARE(slow.wait(3000).go(0).logged("Secret letter W"), 2);
        QCOMPARE(slow.run.snapshot()["tally"]["letters"], (maze::Json{{"found", 1}, {"available", 1}}));
        COMPARE_TEXT(Play(textMap("G..").icon("POWERUPZ_COIN", {1, 0}, {{Damage, 1000}})).go(2).place(),
                     "1,0");
    }

    void aHelpBookWorksEachTime() {
        QCOMPARE(
            Play(textMap("G..").add("InGameText", {1, 0}, {{Smarts, 7}})).go(2).go(0).logged("shows text 7"),
            2);
    }

    void toyBoxesActByTeam() {
        QCOMPARE(Play(withBox("G..", 0)).go(2).grunt().toy, 32);
        Play trap(withBox("G..", 1));
        QCOMPARE(trap.move(2).wait(7590).grunt().activity, Activity::Playing);
        COMPARE_TEXT(trap.settle().place(), "1,0");
        QCOMPARE(trap.grunt().toy, 0);
        QCOMPARE(Play(withBox("GE.", 0)).wait(100).grunt(1).activity, Activity::Playing);
        QCOMPARE(Play(withBox("G#.", 0)).wait(10).state().lying.size(), 0U);
        QCOMPARE(Play(withBox("G..", 1), item::spyGear).work(0).go(1).grunt().toy, 32);
    }

    void aToyIsPutDownOrGiven() {
        const Map map = textMap("G..xc>E").icon("TOYZ_SCROLLZ", {1, 0}, {{FaceDir, 2}});
        Play play(map);
        QCOMPARE(play.go(1).toy(3).toy(4).toy(5).logged("needs a free tile"), 3);
        QCOMPARE(play.toy(2).settle().grunt().toy, 0);
        QCOMPARE(play.go(2).grunt().toySpell, 2);
        QCOMPARE(Play(textMap("G.E"), {.setup = {{"toy", 24}}}).toy(2).settle().wait(20).grunt(1).activity,
                 Activity::Playing);
    }

    void anyMegaphoneCallsTheLowestScore() {
        Play play(textMap("G..").megaphone({1, 0}, 2, item::shovel).megaphone({2, 0}, 1, item::gauntlets));
        QCOMPARE(play.go(1).logged("Megaphone at 1, 0 called Gauntletz, order 1 of 2"), 1);
        QCOMPARE(play.go(2).run.snapshot()["machine"], maze::Json::parse(R"({"next":5,"shelf":[]})"));
        QCOMPARE(play.wait(1900).run.snapshot()["machine"], maze::Json::parse(R"({"next":13,"shelf":[5]})"));
        QCOMPARE(play.wait(4000).run.snapshot()["machine"],
                 maze::Json::parse(R"({"next":0,"shelf":[5,13]})"));
        QCOMPARE(play.send(inputToGive(0, 13)).settle().grunt().tool, item::shovel);
        QCOMPARE(play.send(inputToGive(0, 13)).logged("not on the shelf"), 1);
    }

    void aFullColumnDestroysAndARefusedItemStays() {
        Map map = textMap("G......");
        for (int x = 1; x <= 6; ++x) {
            map.megaphone({x, 0}, x, x < 6 ? 4 : item::goldBrick);
        }
        Play play(map);
        QCOMPARE(play.go(6).wait(20'000).logged("destroyed"), 1);
        QCOMPARE(play.send(inputToGive(0, item::goldBrick)).logged("only a brick layer"), 1);
        QCOMPARE(play.state().machines[0].shelf, (std::vector{4, 4, 4, 4, item::goldBrick}));
    }

    void theMachineJamsRunsEmptyAndCountsHiddenMegaphones() {
        QCOMPARE(Play(textMap("G..").megaphone({1, 0}, 1, 0).megaphone({2, 0}, 2, 5)).go(2).logged("jammed"),
                 2);
        QCOMPARE(Play(textMap("G..").icon("POWERUPZ_MEGAPHONEZ", {1, 0}, {{Points, 5}, {Damage, 2500}}))
                     .go(2)
                     .wait(3000)
                     .go(0)
                     .logged("nothing left"),
                 1);
        QCOMPARE(Play(textMap("G.R")
                          .megaphone({1, 0}, 1, 4)
                          .add("CoveredPowerup", {2, 0}, {{Powerup, 50}, {Score, 1}, {Points, 16}}))
                     .go(1)
                     .logged("called Sword"),
                 1);
        const Map zero = textMap("G.").megaphone({1, 0}, 0, 5);
        QCOMPARE(Play(zero).go(1).wait(4000).state().machines[0].shelf.size(), 1U);
        QCOMPARE(Play(zero, documented).go(1).wait(4000).state().machines[0].shelf.size(), 0U);
    }

    void gauntletsBreakRocksAndRecharge() {
        Play play("G.Rr", item::gauntlets);
        QCOMPARE(play.tool(2).wait(2090).tile(2), 77);
        QCOMPARE(play.wait(10).tile(2), 90);
        QCOMPARE(play.work(3).tile(3), 91);
        QVERIFY(std::abs(play.time() - (2100 + 2750 + 1500)) <= 10);
    }

    void whatIsHiddenComesOutOnce() {
        Play rock(textMap("GR").add("CoveredPowerup", {1, 0}, {{Powerup, item::coin}, {Smarts, 191}}),
                  item::gauntlets);
        QCOMPARE(rock.work(1).tile(1), 191);
        QCOMPARE(rock.go(1).run.snapshot()["coins"], 1);
        Play mound(textMap("Gm").add("CoveredPowerup", {1, 0}, {{Powerup, item::coin}}), item::shovel);
        QCOMPARE(mound.work(1).tile(1), 196);
        QCOMPARE(mound.work(1).tile(1), 195);
        QCOMPARE(mound.work(1).logged("Uncovered"), 1);
        QCOMPARE(Play(textMap("Go").add("CoveredPowerup", {1, 0}, {{Powerup, item::coin}}), item::shovel)
                     .work(1)
                     .work(1)
                     .logged("Uncovered"),
                 1);
        Play bomb(textMap("GR").add("CoveredPowerup", {1, 0}, {{Powerup, item::litBomb}}), item::gauntlets);
        COMPARE_TEXT(bomb.work(1).wait(1900).place(), "0,0");
        COMPARE_TEXT(bomb.wait(100).place(), "dead");
    }

    void aGiantRockBreaksWhole() {
        Map map = textMap("G...|....|....");
        for (const maze::Cell part : threeByThree) {
            map.tile(maze::Cell{2, 1} + part, numberOf(giantRockTile(part)));
        }
        QCOMPARE(Play(map, item::gauntlets).work(1).logged("no GiantRock object"), 1);
        map.objects().push_back(makeGiantRock({2, 1}));
        map.objects().back()[Powerup] = item::coin;
        map.objects().back()[revealedWord({1, 1})] = 191;
        Play play(map, item::gauntlets);
        QCOMPARE(play.work(1).tile(3, 2), 191);
        QCOMPARE(play.go(2, 1).run.snapshot()["coins"], 1);
    }

    void eachColourOfBrickHasItsEffect() {
        QCOMPARE(Play(withStack("G.", 305), item::gauntlets).work(1).tile(1), 304);
        QCOMPARE(Play(withStack("G.", 303), item::gauntlets).work(1).tile(1), 301);
        QCOMPARE(Play(withStack("G.", 306), item::gauntlets).work(1).grunt().tool, 0);
        QCOMPARE(Play(withStack("G.", 307), item::gauntlets).work(1).tile(1), 306);
        QCOMPARE(Play(withStack("G.#....", 312), item::gauntlets).work(1).logged("blue brick teleported"), 1);
        Play gold(withStack("G.", 318), item::gauntlets);
        QCOMPARE(gold.work(1).tile(1), 318);
        QCOMPARE(gold.state().knownBricks.at({1, 0}), 1U);
        COMPARE_TEXT(Play(withStack("G.", 324), item::gauntlets).work(1).place(), "dead");
    }

    void aBrickLayerBuildsThreeHighStartingWithHisColour() {
        Play play(textMap("G.=").megaphone({1, 0}, 1, item::goldBrick).add("Brickz", {0, 0}),
                  item::brickTools);
        play.go(1).wait(4000).send(inputToGive(0, item::goldBrick)).settle();
        QCOMPARE(play.tool(2).wait(1500).tile(2), 318);
        QCOMPARE(play.settle().tile(2), 321);
        Play second(textMap("G..").tile({2, 0}, 306).megaphone({1, 0}, 1, item::blueBrick), item::brickTools);
        QCOMPARE(
            second.go(1).wait(4000).send(inputToGive(0, item::blueBrick)).settle().tool(2).wait(1500).tile(2),
            314);
        COMPARE_TEXT(Play(textMap("G=").add("GruntStartingPoint", {1, 0}), item::brickTools)
                         .tool(1)
                         .wait(1600)
                         .place(1),
                     "dead");
    }

    void spyGearShowsWhatIsWithinTwo() {
        Play play(withStack("G.RR", 318).add("CoveredPowerup", {2, 0}).add("CoveredPowerup", {3, 0}),
                  item::spyGear);
        QCOMPARE(play.work(0).logged("something is hidden"), 1);
        QCOMPARE(play.state().knownBricks.at({1, 0}), 1U);
    }

    void aStrawSucksPuddles() {
        QCOMPARE(Play(textMap("G.").add("GruntPuddle", {1, 0}), item::straw).work(1).state().bakeries[0].well,
                 25);
    }

    void aTimeBombExplodesThreeByThree() {
        Map map = textMap("G..R|...E|...R").tile({3, 2}, 320).add("Brickz", {3, 2});
        Play play(map, item::timeBombs);
        QCOMPARE(play.work(2, 1).go(0).wait(3000).tile(3), 77);
        QCOMPARE(play.wait(2000).tile(3), 90);
        QCOMPARE(play.tile(3, 2), 303);
        COMPARE_TEXT(play.place(0) + play.place(1), "0,0dead");
        QCOMPARE(Play(textMap("G.x").add("TimeBomb", {2, 0})).wait(6000).logged("Explosion"), 0);
        COMPARE_TEXT(Play(textMap("G.").add("TimeBomb", {1, 0}).icon("POWERUPZ_INVULNERABILITY", {0, 0}))
                         .wait(6000)
                         .place(),
                     "0,0");
    }

    void aBomberRunsUntilSomethingStopsHim() {
        Play play("GR..|R...|...R|...R", item::bomb);
        QCOMPARE(play.work(2, 1).logged("aimed along"), 1);
        QCOMPARE(play.work(1, 1).logged("Explosion at 2, 2"), 1);
        QVERIFY(play.time() <= 420);
        QVERIFY(play.tile(3, 2) == 90);
        QVERIFY(!play.grunt().isAlive());
        QCOMPARE(Play("G..>.", item::bomb).work(1).logged("Explosion at 2, 0"), 1);
        QCOMPARE(Play("Gx", item::bomb).go(1).logged("Explosion"), 1);
    }

    void aToobSwimsUntilItIsPopped() {
        COMPARE_TEXT(Play("G~~.", item::toob).go(3).place(), "3,0");
        COMPARE_TEXT(Play("G_~.", item::toob).go(3).place(), "0,0");
        QCOMPARE(Play("G^.", item::toob).go(2).grunt().tool, 0);
        QCOMPARE(Play(textMap("G..").add("ToobSpikez", {1, 0}), item::toob).go(2).grunt().tool, 0);
    }

    void aSpringJumpsOneTile() {
        for (const char* const rows : {"G^.", "Go.", "Gx.", "G~."}) {
            Play play(rows, item::spring);
            COMPARE_TEXT(play.move(2).wait(800).place(), "2,0");
            QVERIFY(play.grunt().health == 100);
            QVERIFY(!play.grunt().isMoving());
        }
        COMPARE_TEXT(Play("G~~.", item::spring).go(3).place(), "0,0");
        COMPARE_TEXT(Play("Go.", item::spring).go(1).place(), "dead");
        COMPARE_TEXT(Play("GoE.", item::spring).go(3).place(), "0,0");
        QCOMPARE(Play("Go^.", item::spring).go(3).grunt().tool, 0);
    }

    void wingsFlyForTenSeconds() {
        Play play("G~_^ox......", item::wings);
        QCOMPARE(play.go(11).grunt().health, 100);
        QCOMPARE(play.grunt().flightLeft, 7000);
        COMPARE_TEXT(play.go(5).wait(6300).place(), "5,0");
        COMPARE_TEXT(play.wait(200).place(), "dead");
        COMPARE_TEXT(Play("GR.", item::wings).go(2).place(), "0,0");
    }

    void gravityBootsWalkOnSpikes() {
        QCOMPARE(Play("G^", item::gravityBoots).go(1).wait(3000).grunt().health, 100);
    }
};

MAZE_SUITE(ItemRulesTest)
#include "item_rules_test.moc"
