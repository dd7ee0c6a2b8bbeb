#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;

namespace {

constexpr int freeze = 1;
constexpr int resurrection = 3;
constexpr int randomToys = 4;
constexpr int teleport = 5;
constexpr int rollingBalls = 6;

Play asleep(const char* rows, int tool = 0) {
    return Play(textMap(rows), {.setup = {{"tool", tool}, {"asleep", 1}}});
}

State easy(const char* rows) {
    return Play(textMap(rows), {.setup = {{"easy", 1}}}).state();
}

/// The first two grunts fight.
void hit(State& state, std::size_t attacker = 0) {
    state.grunts[attacker].foe = 1 - attacker;
    landAttack(state, state.grunts[attacker]);
}

void grant(Grunt& grunt, int powerup) {
    grunt.powerup = powerup;
    grunt.powerupLeft = 10'000;
}

} // namespace

/// The exceptions and fine points of blows, shots and spells.
class HitsAndSpellsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRangedToolFiresOnceAtAnyTile() {
        for (const int tool :
             {item::boomerang, item::gunHat, item::spongeGun, item::rocks, item::welder, item::wings}) {
            Play play = asleep("G#....", tool);
            QCOMPARE(play.tool(4).wait(500).state().shots.size(), 1U);
            QCOMPARE(play.grunt().order.kind, Order::Kind::None);
        }
        COMPARE_TEXT(asleep("G......", item::rocks).work(6).place(), "2,0");
    }

    void eachToolsBlowTakesItsOwnTime() {
        for (const auto& [tool, time] :
             std::map<int, int>{{0, 290}, {item::gloves, 200}, {item::club, 370}}) {
            Play play = asleep("GE", tool);
            QCOMPARE(play.move(1).wait(time - figures::tick).grunt(1).health, fullHealth);
            QVERIFY(play.wait(figures::tick).grunt(1).health < fullHealth);
        }
    }

    void aShotTouchesWithin23Pixels() {
        const auto healthWhenOff = [](int pixels) {
            State state = asleep("G..E.").state();
            beginStep(state, state.grunts[1], {4, 0}, Activity::Walking);
            state.grunts[1].timeInAll = 32;
            state.grunts[1].timeLeft = 32 - pixels;
            state.shots.push_back({.tool = item::rocks, .path = {{0, 0}, {3, 0}}});
            runShots(state);
            return state.grunts[1].health;
        };
        QCOMPARE(healthWhenOff(22), 60);
        QCOMPARE(healthWhenOff(24), fullHealth);
    }

    void aBoomerangFliesACircle() {
        Play play = asleep("..E..|.....|G.E..|.....|..E..", item::boomerang);
        play.tool(4, 2, 1).wait(2100);
        QCOMPARE(play.grunt(0).health, 70);
        QCOMPARE(play.grunt(1).health, fullHealth);
        QCOMPARE(play.grunt(2).health, fullHealth);
        QCOMPARE(play.grunt(3).health, 70);
    }

    void evenAHarmlessHitEndsWorkAndPlay() {
        State state = asleep("GE").state();
        grant(state.grunts[1], item::invulnerability);
        beginActivity(state.grunts[1], Activity::UsingTool, 1000);
        hit(state);
        QCOMPARE(state.grunts[1].activity, Activity::Resting);
        play(state, state.grunts[1], {.id = item::scroll});
        hit(state);
        QVERIFY(!state.grunts[1].isPlaying());
    }

    void invulnerabilitySavesNeitherTheFrozenNorABombCarrier() {
        State frozen = asleep("GE").state();
        grant(frozen.grunts[1], item::invulnerability);
        State carrier = frozen;
        cast(frozen, frozen.grunts[0], freeze);
        hit(frozen);
        QVERIFY(!frozen.grunts[1].isAlive());
        carrier.grunts[1].tool = item::bomb;
        grant(carrier.grunts[0], item::invulnerability);
        hit(carrier);
        QVERIFY(!carrier.grunts[1].isAlive());
        QVERIFY(carrier.grunts[0].isAlive());
    }

    void strikingABombCarrierKillsEvenOutsideTheBlast() {
        State state = asleep("G.E").state();
        state.grunts[1].tool = item::bomb;
        hit(state);
        QVERIFY(!state.grunts[0].isAlive());
    }

    void reactiveArmorReturnsThreeTimesWhatItLetsThrough() {
        State state = asleep("GE").state();
        grant(state.grunts[1], item::reactiveArmor);
        hit(state);
        QCOMPARE(state.grunts[1].health, 99);
        QCOMPARE(state.grunts[0].health, 97);
        grant(state.grunts[0], item::deathTouch);
        hit(state);
        QVERIFY(!state.grunts[1].isAlive());
        QCOMPARE(state.grunts[0].health, 97);
        QCOMPARE(state.grunts[0].recharge, 0);
    }

    void aConvertIsHealedAndLosesHisPowerup() {
        State state = asleep("GE").state();
        grant(state.grunts[0], item::conversion);
        grant(state.grunts[1], item::roids);
        state.grunts[1].health = 10;
        state.grunts[1].mind.behaviour = Conduct::SmartChaser;
        hit(state);
        QCOMPARE(state.grunts[1].mind.behaviour, Conduct::None);
        QCOMPARE(state.grunts[1].health, fullHealth);
        QCOMPARE(state.grunts[1].powerup, 0);
        QCOMPARE(state.grunts[0].recharge, 0);
        State full = asleep("GEGGGGGGGGGGGGGG").state();
        grant(full.grunts[0], item::conversion);
        hit(full);
        QCOMPARE(full.grunts[1].team, 1);
    }

    void easyModeSoftensHitsOnThePlayersGrunts() {
        for (const auto& [tool, damage] :
             std::map<int, int>{{0, 4}, {item::gravityBoots, 9}, {item::gauntlets, 14}, {item::club, 20}}) {
            State state = easy("GE");
            state.grunts[1].tool = tool;
            hit(state, 1);
            QCOMPARE(state.grunts[0].health, fullHealth - damage);
        }
        State state = easy("GE");
        hit(state);
        QCOMPARE(state.grunts[1].health, 95);
        grant(state.grunts[1], item::deathTouch);
        hit(state, 1);
        QVERIFY(!state.grunts[0].isAlive());
    }

    void aNewbornIsSafeFromSpellsAndExplosions() {
        State state = asleep("GE").state();
        state.grunts[1].protectedFor = 1000;
        cast(state, state.grunts[0], freeze);
        QCOMPARE(state.grunts[1].frozenFor, 0);
        explode(state, {1, 0});
        QVERIFY(state.grunts[1].isAlive());
    }

    void freezingEndsPlayAndKeepsHimFromATeleport() {
        State state = asleep("GE.|...|...").state();
        play(state, state.grunts[1], {.id = item::lastToy});
        cast(state, state.grunts[0], freeze);
        QVERIFY(!state.grunts[1].isPlaying());
        cast(state, state.grunts[0], teleport);
        QCOMPARE(state.grunts[1].at, (Cell{1, 0}));
    }

    void freezingOrTeleportingSetsOffALitBomb() {
        for (const int spell : {freeze, teleport}) {
            State state = asleep("G..E").state();
            state.grunts[1].tool = item::bomb;
            beginActivity(state.grunts[1], Activity::Running, 0);
            cast(state, state.grunts[0], spell);
            QVERIFY(!state.grunts[1].isAlive());
        }
    }

    void resurrectionReachesFartherLeftAndSparesAPuddleBeingSucked() {
        State state = asleep("........G.E......").state();
        for (const int x : {0, 11, 15, 16}) {
            state.puddles[{x, 0}] = {};
        }
        state.grunts[1].tool = item::straw;
        state.grunts[1].aim = {11, 0};
        beginActivity(state.grunts[1], Activity::UsingTool, 1000);
        cast(state, state.grunts[0], resurrection);
        QCOMPARE(state.births.size(), 2U);
        QVERIFY(state.puddles.contains({11, 0}));
        QVERIFY(state.puddles.contains({16, 0}));
    }

    void aFullTeamsPuddleStays() {
        State state = asleep("GGGGGGGGGGGGGGG|...............").state();
        state.puddles[{0, 1}] = {};
        state.puddles[{1, 1}].team = 1;
        cast(state, state.grunts[0], resurrection);
        QCOMPARE(state.births.size(), 1U);
        QVERIFY(state.puddles.contains({0, 1}));
    }

    void theSpellsBallsComeBackAndSquashTheCaster() {
        State state = asleep("G.<").state();
        cast(state, state.grunts[0], rollingBalls);
        for (int time = 0; time < figures::spellBallLife; time += figures::tick) {
            step(state);
        }
        QVERIFY(!state.grunts[0].isAlive());
    }

    void aMapThatWouldStopTheGameCanStillBePlayed() {
        const Map map = textMap("G..").add("CheckpointTrigger", {2, 0});
        const auto isError = [](const maze::Problem& each) {
            return each.kind.severity == maze::Severity::Error;
        };
        QVERIFY(std::ranges::any_of(Level(map).check({}), isError));
        COMPARE_TEXT(Play(map).go(1).place(), "1,0");
    }

    void randomToysSpareSwimmersAndTwoPowerups() {
        State state = asleep("GEEE~").state();
        grant(state.grunts[1], item::conversion);
        grant(state.grunts[2], item::deathTouch);
        state.grunts[3].tool = item::toob;
        moveTo(state, state.grunts[3], {4, 0});
        cast(state, state.grunts[0], randomToys);
        QCOMPARE(std::ranges::count_if(state.grunts, &Grunt::isFreeForToy), 4);
    }

    void theSpellsBallsAreFastExceptInEasyMode() {
        State normal = asleep("G").state();
        cast(normal, normal.grunts[0], rollingBalls);
        QCOMPARE(normal.hazards.at(0).pace, 300);
        State slow = easy("G");
        cast(slow, slow.grunts[0], rollingBalls);
        QCOMPARE(slow.hazards.at(0).pace, 1300);
    }
};

MAZE_SUITE(HitsAndSpellsTest)
#include "hits_and_spells_test.moc"
