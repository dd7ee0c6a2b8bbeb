#include "libmaze/gruntz/play/weapons.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

/// The enemy at `x` does not fight back.
Play duel(const char* rows, int tool, int x = 1, int enemysTool = 0, int enemysPowerup = 0) {
    Map map = textMap(rows).add("GruntStartingPoint", {x, 0},
                                {{Smarts, 1}, {Powerup, enemysPowerup != 0 ? enemysPowerup : enemysTool}});
    return Play(map, {.setup = {{"tool", tool}, {"asleep", 1}}});
}

int damageOf(int tool) {
    return weaponFor(tool)->damage;
}

Map withPowerup(const char* rows, const char* name) {
    return textMap(rows).icon(std::string("POWERUPZ_") + name, {0, 0}, {{FaceDir, 9000}});
}

Play withWand(Map map, int spell) {
    Play play(map.icon("TOOLZ_WANDZ", {0, 0}, {{FaceDir, spell}}), {.setup = {{"asleep", 1}}});
    return play.wait(figures::pickUp).work(0);
}

} // namespace

/// Combat, toys, powerups, spells, goo and Battlez.
class FightingRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyToolDealsItsDamageAndRecharges() {
        const std::map<int, std::array<int, 3>> damages{
            {0, {5, 0, 5}},     {2, {30, 30, 15}},    {3, {20, 10, 20}},  {4, {40, 20, 40}},
            {5, {25, 10, 25}},  {6, {5, 0, 5}},       {7, {10, 5, 10}},   {8, {15, 5, 15}},
            {9, {50, 50, 25}},  {10, {5, 5, 0}},      {11, {40, 40, 20}}, {12, {5, 0, 5}},
            {13, {30, 15, 30}}, {14, {25, 10, 25}},   {15, {20, 10, 20}}, {16, {50, 25, 50}},
            {18, {10, 5, 10}},  {21, {100, 100, 50}}, {22, {10, 10, 5}}};
        for (const auto& [tool, dealt] : damages) {
            for (std::size_t kind = 0; kind < dealt.size(); ++kind) {
                QCOMPARE(fullHealth - duel("G.", tool, 1, std::array{0, item::shield, item::gunHat}[kind])
                                          .move(1)
                                          .wait(2000)
                                          .grunt(1)
                                          .health,
                         dealt[kind]);
            }
        }
        Play sword = duel("G...", item::sword, 3);
        QCOMPARE(sword.move(3)
                     .wait((2 * figures::walk) + weaponFor(item::sword)->blowTime - figures::tick)
                     .grunt(1)
                     .health,
                 fullHealth);
        QCOMPARE(sword.wait(4200).grunt(1).health, fullHealth - damageOf(item::sword));
        COMPARE_TEXT(sword.wait(200).place(1), "dead");
    }

    void anIdleGruntFightsBackButDoesNotFollow() {
        Play play("GE...");
        QCOMPARE(play.move(1).wait(1000).grunt().health, fullHealth - damageOf(0));
        COMPARE_TEXT(Play("G..E", item::rocks).move(3).wait(5000).place(1), "3,0");
        QCOMPARE(Play("GE", item::wand).move(1).logged("cannot fight"), 1);
        QCOMPARE(Play("GE", item::warpstone).move(1).logged("cannot fight"), 1);
    }

    void aProjectileFliesOverWallsAndHitsWhoeverIsThere() {
        QCOMPARE(duel("G##..", item::rocks, 4).move(4).wait(1400).grunt(1).health,
                 fullHealth - damageOf(item::rocks));
        QCOMPARE(duel("G##...", item::rocks, 5).move(5).logged("no way there"), 1);
        Play circled = duel("G.G..", item::boomerang, 4);
        QCOMPARE(circled.move(4).wait(500).grunt().tool, 0);
        QCOMPARE(circled.wait(1600).grunt().tool, item::boomerang);
        QCOMPARE(circled.grunt(1).health, fullHealth);
        QCOMPARE(circled.grunt(2).health, fullHealth - damageOf(item::boomerang));
        QCOMPARE(duel(".G...", item::boomerang, 4).move(4).wait(500).go(0).wait(2000).grunt().tool, 0);
    }

    void knockBackPushesOntoAnythingThatIsNotBlocked() {
        COMPARE_TEXT(duel("G..", item::gloves).move(1).wait(600).place(1), "2,0");
        COMPARE_TEXT(duel("G.x", item::gloves).move(1).wait(600).place(1), "dead");
        COMPARE_TEXT(duel("G.#", item::gloves).move(1).wait(600).place(1), "1,0");
        COMPARE_TEXT(duel("G..", item::gloves, 1, item::gravityBoots).move(1).wait(600).place(1), "1,0");
        COMPARE_TEXT(duel("G...", item::spongeGun, 2).move(2).wait(2100).place(1), "3,0");
    }

    void bombsAttackAndAnyHitSetsOneOff() {
        COMPARE_TEXT(duel("G...", item::bomb, 3).move(3).wait(1000).place(1), "dead");
        COMPARE_TEXT(duel("G.", item::timeBombs).move(1).wait(7000).place(1), "dead");
        QCOMPARE(duel("G.", 0, 1, item::bomb).move(1).wait(500).logged("Explosion"), 1);
    }

    void everyToyHoldsHimForItsTimeAndSomeCarryHim() {
        const std::map<int, int> times{{23, 5000},   {24, 25'000}, {25, 15'000}, {26, 20'000}, {27, 20'000},
                                       {28, 15'000}, {29, 10'000}, {30, 4200},   {31, 10'000}, {32, 5000}};
        for (const auto& [toy, time] : times) {
            Play play(textMap(".....|.....|.....").add("GruntStartingPoint", {2, 1}, {{Powerup, toy}}));
            QCOMPARE(play.wait(100).grunt().isMoving(), toy == 23 || toy == 25 || toy == 26 || toy == 29);
            QVERIFY(play.wait(time + 1500).grunt().isPlaying());
            QVERIFY(!play.wait(1800).grunt().isPlaying());
        }
        QVERIFY2(!Play(textMap("#.#").add("GruntStartingPoint", {1, 0}, {{Powerup, 26}}))
                      .wait(2200)
                      .grunt()
                      .isPlaying(),
                 "with no way to go, it breaks early");
        COMPARE_TEXT(Play(textMap(".x").add("GruntStartingPoint", {0, 0}, {{Powerup, 26}})).wait(700).place(),
                     "dead");
        QVERIFY2(!duel("G.", 0, 1, 0, 24).move(1).wait(500).grunt(1).isPlaying(), "a hit ends the play");
    }

    void eachPowerupHasItsEffectForItsTime() {
        Map chased = withPowerup("G......", "GHOST")
                         .add("GruntStartingPoint", {6, 0}, {{Smarts, 1}, {Points, 1}, {Word::Direction, 1}});
        COMPARE_TEXT(Play(chased).wait(figures::pickUp).go(4).wait(5000).place(1), "6,0");
        COMPARE_TEXT(Play(chased).wait(figures::pickUp).go(4).wait(8000).place(1), "5,0");
        QCOMPARE(Play(withPowerup("G.", "SUPERSPEED")).wait(figures::pickUp).go(1).grunt().timeInAll,
                 figures::walk / 2);
        QCOMPARE(Play(withPowerup("GE", "INVULNERABILITY"))
                     .wait(figures::pickUp)
                     .move(1)
                     .wait(5000)
                     .grunt()
                     .health,
                 100);
        QCOMPARE(Play(withPowerup("GE", "ROIDZ")).wait(figures::pickUp).move(1).wait(2100).grunt(1).health,
                 fullHealth - (2100 / weaponFor(0)->blowTime * damageOf(0)));
        COMPARE_TEXT(Play(withPowerup("GE", "DEATHTOUCH")).wait(figures::pickUp).move(1).wait(700).place(1),
                     "dead");
        Play armored = duel("G.", item::club, 1, 0, item::reactiveArmor);
        QCOMPARE(armored.move(1).wait(500).grunt(1).health, fullHealth - (damageOf(item::club) / 4));
        QCOMPARE(armored.grunt().health, fullHealth - (damageOf(item::club) * 3 / 4));
        Play converter(withPowerup("GE", "CONVERSION"));
        const int drained = fullHealth - (10 * figures::conversionCost);
        QCOMPARE(converter.wait(figures::pickUp + (10 * figures::conversionPulse)).grunt().health, drained);
        QCOMPARE(converter.move(1).wait(650).grunt(1).team, 0);
        QCOMPARE(converter.grunt().health, drained - figures::conversionCost + figures::conversionGain);
        QVERIFY(converter.wait(6800).grunt().isAlive());
        COMPARE_TEXT(converter.wait(600).place(), "dead");
    }

    void eachSpellReachesEightTilesAndAWandCostsHealth() {
        Play freeze = withWand(textMap("GE.......E"), 1);
        QCOMPARE(freeze.grunt().health, fullHealth - figures::wandCost);
        QCOMPARE(freeze.grunt().frozenFor, 0);
        QVERIFY(freeze.grunt(1).frozenFor > figures::frozen - 100);
        QCOMPARE(freeze.grunt(2).frozenFor, 0);
        Play shatter = withWand(textMap("G.E......G"), 1);
        QCOMPARE(shatter.move(2, 0, 2).wait(5000).logged("shattered"), 1);
        QVERIFY(withWand(textMap("G^").add("GruntStartingPoint", {1, 0}), 2).grunt(1).health >= 90);
        const Play risen = withWand(textMap("G..").add("GruntPuddle", {2, 0}, {{Smarts, 1}}), 3).wait(20);
        QCOMPARE(risen.grunt(1).health, figures::resurrectedHealth);
        QCOMPARE(risen.grunt(1).team, 1);
        QCOMPARE(risen.grunt(1).mind.behaviour, Conduct::Defender);
        QVERIFY(risen.state().puddles.empty());
        QVERIFY(withWand(textMap("GE."), 4).wait(20).grunt(1).isPlaying());
        COMPARE_TEXT(withWand(textMap("GE...|.##..|....."), 5).place(1), "3,1");
        Play balls = withWand(textMap("G.E................E"), 6);
        COMPARE_TEXT(balls.wait(5000).place(1), "dead");
        COMPARE_TEXT(balls.place(2), "19,0");
        QCOMPARE(withWand(textMap("G"), 0).logged("cast a spell"), 1);
        QCOMPARE(withWand(textMap("G"), 9).logged("no spell 9"), 1);
    }

    void aScrollIsReadByItsCarrierForFree() {
        Play play(textMap("GE").icon("TOYZ_SCROLLZ", {0, 0}, {{FaceDir, 1}}));
        QCOMPARE(play.wait(figures::pickUp).toy(0).wait(4100).grunt(1).frozenFor, 0);
        QVERIFY(play.wait(200).grunt(1).frozenFor > 0);
        QCOMPARE(play.grunt().health, fullHealth);
        QCOMPARE(play.grunt().toy, 0);
        QVERIFY2(play.wait(1500).grunt().isPlaying(), "it breaks after the spell");
        QVERIFY(!play.wait(200).grunt().isPlaying());
    }

    void gooIsBakedIntoANewGrunt() {
        QCOMPARE(duel("G.", item::sword).move(1).wait(6000).state().puddles.size(), 1U);
        QCOMPARE(duel("G.x", item::gloves).move(1).wait(600).state().puddles.size(), 0U);
        Play play(
            textMap("G.E").add("GruntPuddle", {1, 0}, {{Points, 100}}).add("GruntCreationPoint", {2, 0}),
            item::straw);
        QCOMPARE(
            play.work(1).wait(figures::baking - 100).send(DropCommand{0, {2, 0}}).logged("No grunt is baked"),
            1);
        QCOMPARE(play.wait(200).send(DropCommand{0, {1, 0}}).logged("only on his team's creation pad"), 1);
        COMPARE_TEXT(play.send(DropCommand{0, {2, 0}}).place(2), "2,0");
        QVERIFY(!play.grunt(1).isAlive());
        QCOMPARE(play.grunt(2).protectedFor, figures::newbornProtection);
        QCOMPARE(play.go(1, 0, 2).grunt(2).protectedFor, 0);
    }

    void battlezFeedsTheTeamsAndIsWonWithWarpstones() {
        Map map = asBattlez(textMap("F..........|....W......"))
                      .add("ExitTrigger", {10, 0}, {{Smarts, 1}})
                      .add("GruntCreationPoint", {3, 0})
                      .add("GruntCreationPoint", {7, 0}, {{Smarts, 1}})
                      .add("WarpStonePad", {5, 0});
        Play play(map);
        QCOMPARE(play.wait((fullWell * figures::wellDrip) + figures::baking + 100).state().bakeries[1].ovens,
                 std::vector{0});
        QCOMPARE(play.state().machines[1].delivered, 4U);
        QCOMPARE(play.go(4, 1).work(5, 0).run.outcome(), maze::Outcome::Won);
        Play sunk(map.tile({3, 1}, 117));
        QVERIFY(sunk.go(4, 1).go(3, 1).state().lying.contains({4, 1}));
        QCOMPARE(sunk.run.outcome(), maze::Outcome::Undecided);
    }
};

MAZE_SUITE(FightingRulesTest)
#include "fighting_rules_test.moc"
