#include "libmaze/gruntz/edit/draft.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/weapons.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

constexpr int walkAndPickUp = figures::walk + figures::pickUp;
constexpr int walkAndWork = figures::walk + figures::useTool;
constexpr int toolDelivery = figures::delivery[0];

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
        QCOMPARE(play.move(4).wait(walkAndPickUp - figures::tick).grunt().tool, 0);
        QCOMPARE(play.state().lying.size(), 2U);
        QCOMPARE(play.wait(figures::tick).grunt().tool, item::club);
        COMPARE_TEXT(play.waitUntilIdle().place(), "4,0");
        QCOMPARE(play.grunt().tool, item::sword);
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
        constexpr int afterSpikes = fullHealth - (7 * 10);
        const std::map<std::string, int> healths{
            {"1", afterSpikes + figures::cola[0]}, {"2", afterSpikes + figures::cola[1]}, {"3", fullHealth}};
        for (const auto& [name, health] : healths) {
            QCOMPARE(Play(textMap("G^^^^^^^^^^^^^^.").icon("POWERUPZ_HEALTH" + name, {15, 0}))
                         .go(15)
                         .grunt()
                         .health,
                     health);
        }
    }

    void powerupsRunForTheirTimeAndReplaceEachOther() {
        Play play(
            textMap("G..").icon("POWERUPZ_GHOST", {1, 0}).icon("POWERUPZ_ROIDZ", {2, 0}, {{FaceDir, 3000}}));
        QCOMPARE(play.move(1).wait(walkAndPickUp).grunt().powerupLeft, figures::powerup);
        QCOMPARE(play.move(2).wait(walkAndPickUp + 3000 - figures::tick).grunt().powerup, item::roids);
        QCOMPARE(play.wait(figures::tick).grunt().powerup, 0);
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
        QCOMPARE(play.move(1).wait(walkAndPickUp).state().timeLeft,
                 10'000 + figures::stopwatch - walkAndPickUp);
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
        QCOMPARE(trap.move(2)
                     .wait(figures::walk + figures::toys.back().time + figures::toyBreaking - figures::tick)
                     .grunt()
                     .activity,
                 Activity::Playing);
        COMPARE_TEXT(trap.waitUntilIdle().place(), "1,0");
        QCOMPARE(trap.grunt().toy, 0);
        QCOMPARE(Play(withBox("GE.", 0)).wait(100).grunt(1).activity, Activity::Playing);
        QCOMPARE(Play(withBox("G#.", 0)).wait(figures::tick).state().lying.size(), 0U);
        QCOMPARE(Play(withBox("G..", 1), item::spyGear).work(0).go(1).grunt().toy, 32);
    }

    void aToyIsPutDownOrGiven() {
        const Map map = textMap("G..xc>E").icon("TOYZ_SCROLLZ", {1, 0}, {{FaceDir, 2}});
        Play play(map);
        QCOMPARE(play.go(1).toy(3).toy(4).toy(5).logged("needs a free tile"), 3);
        QCOMPARE(play.toy(2).waitUntilIdle().grunt().toy, 0);
        QCOMPARE(play.go(2).grunt().toySpell, 2);
        QCOMPARE(
            Play(textMap("G.E"), {.setup = {{"toy", 24}}}).toy(2).waitUntilIdle().wait(20).grunt(1).activity,
            Activity::Playing);
    }

    void anyMegaphoneCallsTheLowestScore() {
        Play play(textMap("G..").megaphone({1, 0}, 2, item::shovel).megaphone({2, 0}, 1, item::gauntlets));
        QCOMPARE(play.go(1).logged("Megaphone at 1, 0 called Gauntletz, order 1 of 2"), 1);
        QCOMPARE(play.go(2).run.snapshot()["machine"], maze::Json::parse(R"({"next":5,"shelf":[]})"));
        QCOMPARE(play.wait(toolDelivery - walkAndPickUp).run.snapshot()["machine"],
                 maze::Json::parse(R"({"next":13,"shelf":[5]})"));
        QCOMPARE(play.wait(toolDelivery).run.snapshot()["machine"],
                 maze::Json::parse(R"({"next":0,"shelf":[5,13]})"));
        QCOMPARE(play.send(GiveCommand{0, item::shovel}).waitUntilIdle().grunt().tool, item::shovel);
        QCOMPARE(play.send(GiveCommand{0, item::shovel}).logged("not on the shelf"), 1);
    }

    void aFullColumnDestroysAndARefusedItemStays() {
        Map map = textMap("G......");
        for (int x = 1; x <= 6; ++x) {
            map.megaphone({x, 0}, x, x < 6 ? 4 : item::goldBrick);
        }
        Play play(map);
        QCOMPARE(play.go(6).wait(60'000).logged("destroyed"), 1);
        QCOMPARE(play.send(GiveCommand{0, item::goldBrick}).logged("only a brick layer"), 1);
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
        QCOMPARE(Play(zero).go(1).wait(toolDelivery).state().machines[0].shelf.size(), 1U);
        QCOMPARE(Play(zero, documented).go(1).wait(toolDelivery).state().machines[0].shelf.size(), 0U);
    }

    void gauntletsBreakRocksAndRecharge() {
        Play play("G.Rr", item::gauntlets);
        QCOMPARE(play.tool(2).wait(walkAndWork - figures::tick).tile(2), 77);
        QCOMPARE(play.wait(figures::tick).tile(2), 90);
        QCOMPARE(play.work(3).tile(3), 91);
        QVERIFY(std::abs(play.time() - (walkAndWork + weaponFor(item::gauntlets)->recharge +
                                        figures::useTool)) <= figures::tick);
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
        COMPARE_TEXT(bomb.work(1).wait(figures::hiddenFuse - 100).place(), "0,0");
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
        GiantRock::revealedTile({1, 1}).set(map.objects().back(), 191);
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
        QCOMPARE(*gold.state().knownBricks.find({1, 0}), 1U);
        COMPARE_TEXT(Play(withStack("G.", 324), item::gauntlets).work(1).place(), "dead");
    }

    void aBrickLayerBuildsThreeHighStartingWithHisColour() {
        Play play(textMap("G.=").megaphone({1, 0}, 1, item::goldBrick).add("Brickz", {0, 0}),
                  item::brickTools);
        play.go(1).wait(toolDelivery).send(GiveCommand{0, item::goldBrick}).waitUntilIdle();
        QCOMPARE(play.tool(2).wait(figures::useTool).tile(2), 318);
        QCOMPARE(play.waitUntilIdle().tile(2), 321);
        Play second(textMap("G..").tile({2, 0}, 306).megaphone({1, 0}, 1, item::blueBrick), item::brickTools);
        QCOMPARE(second.go(1)
                     .wait(toolDelivery)
                     .send(GiveCommand{0, item::blueBrick})
                     .waitUntilIdle()
                     .tool(2)
                     .wait(figures::useTool)
                     .tile(2),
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
        QCOMPARE(*play.state().knownBricks.find({1, 0}), 1U);
    }

    void aStrawSucksPuddles() {
        QCOMPARE(Play(textMap("G.").add("GruntPuddle", {1, 0}), item::straw).work(1).state().bakeries[0].well,
                 figures::puddle);
    }

    void aTimeBombExplodesThreeByThree() {
        Map map = textMap("G..R|...E|...R").tile({3, 2}, 320).add("Brickz", {3, 2});
        Play play(map, item::timeBombs);
        QCOMPARE(play.work(2, 1).go(0).wait(3000).tile(3), 77);
        QCOMPARE(play.wait(2000).tile(3), 90);
        QCOMPARE(play.tile(3, 2), 303);
        COMPARE_TEXT(play.place(0), "0,0");
        COMPARE_TEXT(play.place(1), "dead");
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
        QVERIFY(play.time() <= 2 * (figures::runWithBomb + figures::tick));
        QCOMPARE(play.tile(3, 2), 90);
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
            QCOMPARE(play.grunt().health, fullHealth);
            QVERIFY(!play.grunt().isMoving());
        }
        COMPARE_TEXT(Play("G~~.", item::spring).go(3).place(), "0,0");
        COMPARE_TEXT(Play("Go.", item::spring).go(1).place(), "dead");
        COMPARE_TEXT(Play("GoE.", item::spring).go(3).place(), "0,0");
        QCOMPARE(Play("Go^.", item::spring).go(3).grunt().tool, 0);
    }

    void wingsFlyForTenSeconds() {
        Play play("G~_^ox......", item::wings);
        QCOMPARE(play.go(11).grunt().health, fullHealth);
        QCOMPARE(play.grunt().flightLeft, 10'000 - (5 * figures::walk));
        COMPARE_TEXT(play.go(5).wait(6300).place(), "5,0");
        COMPARE_TEXT(play.wait(200).place(), "dead");
        COMPARE_TEXT(Play("GR.", item::wings).go(2).place(), "0,0");
    }

    void gravityBootsWalkOnSpikes() {
        QCOMPARE(Play("G^", item::gravityBoots).go(1).wait(3000).grunt().health, fullHealth);
    }
};

MAZE_SUITE(ItemRulesTest)
#include "item_rules_test.moc"
