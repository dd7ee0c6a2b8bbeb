#include "libmaze/gruntz/play/weapons.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

#include <cmath>
#include <numbers>

using namespace testing;
using namespace maze::gruntz;
using enum Word;
using maze::Cell;

namespace {

/// The enemy is the second grunt, and starts at the right end of the first row.
Map against(Conduct behaviour, const char* rows, int sense, Map::Values values = {}) {
    Map map = textMap(rows);
    map.add("GruntStartingPoint", {map.planes.back().tiles.width() - 1, 0}, values);
    map.objects().back()[Smarts] = 1;
    map.objects().back()[Points] = static_cast<int>(behaviour);
    map.objects().back()[Word::Direction] = sense;
    return map;
}

Map withHazard(const char* rows, const char* logic, Cell cell, Map::Values values = {},
               const char* heading = "EAST") {
    return textMap(rows).add(logic, cell, values, std::string("LEVEL_HAZARD_") + heading);
}

constexpr int lookEvery = 100;
constexpr int never = -1;

/// When the first grunt is found dead, if that is within a minute.
int deathIn(Play play) {
    while (play.grunt().isAlive() && play.time() < 60'000) {
        play.wait(lookEvery);
    }
    return play.grunt().isAlive() ? never : play.time();
}

int firstLookAt(int time) {
    return (time + lookEvery - 1) / lookEvery * lookEvery;
}

constexpr double touchInTiles = 14.0 / 32;

/// A hazard sets out in the first tick, and touches a grunt 14 pixels before it is on his tile.
int timeToReach(int tiles, int pace) {
    return figures::tick + static_cast<int>((tiles - touchInTiles) * pace);
}

/// A cloud or a dropper reaches a tile and a half.
int timeToNear(int tiles, int pace) {
    return figures::tick + (tiles * pace) - (pace * 3 / 2);
}

/// A beam starts in the west, and touches a grunt 14 pixels before it has turned to him.
int timeToShineOn(int degrees, int radius) {
    const double halfTurns = (degrees / 180.0) - (std::asin(touchInTiles / radius) / std::numbers::pi);
    return figures::tick + static_cast<int>(halfTurns * figures::halfTurn);
}

int healthAfterBlow(int tool) {
    return fullHealth - weaponFor(tool)->damage;
}

} // namespace

/// The seventeen behaviours and the seven hazards.
class EnemyRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noneAndPostGuardsOnlyHitBack() {
        for (const Conduct behaviour : {Conduct::None, Conduct::PostGuard}) {
            Play play(against(behaviour, "G.", 9));
            QCOMPARE(play.wait(5000).grunt().health, fullHealth);
            QCOMPARE(play.move(1).wait(1000).grunt().health, healthAfterBlow(0));
        }
    }

    void aDumbChaserChasesWithinHisSensesAndShunsDanger() {
        COMPARE_TEXT(Play(against(Conduct::DumbChaser, "G....", 2)).wait(3000).place(1), "4,0");
        QVERIFY(Play(against(Conduct::DumbChaser, "G....", 3)).wait(3000).grunt().health < fullHealth);
        for (const char* const rows : {"G.^..", "G.x..", "G.<..", "G.o.."}) {
            COMPARE_TEXT(Play(against(Conduct::DumbChaser, rows, 9)).wait(3000).place(1), "4,0");
        }
        COMPARE_TEXT(
            Play(against(Conduct::DumbChaser, "G....", 9).add("StaticHazard", {2, 0})).wait(1400).place(1),
            "4,0");
        COMPARE_TEXT(
            Play(against(Conduct::DumbChaser, "G....", 9), {.setup = {{"asleep", 1}}}).wait(3000).place(1),
            "4,0");
        QCOMPARE(Play(against(Conduct::DumbChaser, "G.", 9), {.setup = {{"invulnerable", 1}}})
                     .wait(3000)
                     .grunt()
                     .health,
                 100);
    }

    void anIdleEnemyWandersWithinHisArea() {
        Play play(against(Conduct::DumbChaser, "G#........", 0, {{slot(0), 3}}));
        std::set<int> columns;
        while (play.wait(200).time() < 90'000) {
            columns.insert(play.grunt(1).at.x);
        }
        QCOMPARE(columns, (std::set{6, 7, 8, 9}));
        QVERIFY2(play.grunt(1).at.x < 9, "he starts in the right column, but never chooses it");
    }

    void aSmartChaserPicksOnTheWeaker() {
        const Map map = against(Conduct::SmartChaser, "G...", 9, {{Powerup, item::club}});
        COMPARE_TEXT(Play(map, item::sword).wait(3000).place(1), "3,0");
        COMPARE_TEXT(Play(map, item::shovel).wait(3000).place(1), "1,0");
    }

    void aDefenderReturnsToHisPost() {
        Play play(against(Conduct::Defender, "G.......", 2));
        COMPARE_TEXT(play.go(4).wait(2000).place(1), "5,0");
        COMPARE_TEXT(play.go(0).wait(3000).place(1), "7,0");
    }

    void anObjectGuardCircles() {
        Play play(against(Conduct::ObjectGuard, "G.....|......|......", 0, {{XMin, 4}, {XMax, 1}}));
        std::set<Cell> seen;
        while (play.wait(100).time() < 15'000) {
            seen.insert(play.grunt(1).at);
        }
        QCOMPARE(seen.size(), 8U);
        QVERIFY(!seen.contains({4, 1}));
        QVERIFY(play.go(3, 1).wait(4000).grunt().health < fullHealth);
    }

    void aBomberGetsInLineAndRuns() {
        Play play(against(Conduct::Bomber, ".......|G......", 9));
        QCOMPARE(play.wait(6000).logged("Explosion"), 1);
        QVERIFY(!play.grunt().isAlive());
        // He goes round cover, rather than into it.
        QVERIFY(!Play(against(Conduct::Bomber, "G..#...|.......", 9)).wait(9000).grunt().isAlive());
    }

    void workersWorkUntilTheySenseSomeone() {
        QCOMPARE(Play(against(Conduct::BrickLayer, "G#.....=..", 2)).wait(40'000).tile(7), 305);
        QCOMPARE(Play(against(Conduct::Digger, "G#.....m..", 2)).wait(10'000).tile(7), 196);
        QVERIFY(Play(against(Conduct::GooSucker, "G#........", 2).add("GruntPuddle", {7, 0}))
                    .wait(4000)
                    .state()
                    .puddles.empty());
        for (const Conduct behaviour : {Conduct::BrickLayer, Conduct::Digger, Conduct::GooSucker}) {
            QVERIFY(Play(against(behaviour, "G..", 2)).wait(2000).grunt().health < fullHealth);
        }
    }

    void aGauntletsGruntBreaksThrough() {
        QVERIFY(Play(against(Conduct::GauntletsGrunt, "G.R..", 9)).wait(9000).grunt().health < fullHealth);
    }

    void aTimeBomberBombsRocksAndHisTargetAndStepsBack() {
        Play play(against(Conduct::TimeBomber, "G...R....", 9));
        QCOMPARE(play.wait(10'000).tile(4), 90);
        QVERIFY(!play.wait(20'000).grunt().isAlive());
        QVERIFY(play.grunt(1).isAlive());
    }

    void aToolThiefStealsFightsAndDropsIt() {
        const Map map = against(Conduct::ToolThief, "G...", 9);
        COMPARE_TEXT(Play(map).wait(3000).place(1), "3,0");
        Play play(Map(map).add("TimeBomb", {2, 0}), item::club);
        QCOMPARE(play.wait(3000).grunt(1).tool, item::club);
        QCOMPARE(play.grunt().tool, 0);
        QCOMPARE(play.grunt().health, healthAfterBlow(item::club));
        QCOMPARE(play.wait(2100).state().lying.size(), 1U);
    }

    void aToyerGivesHisToyAndRests() {
        Play play(against(Conduct::Toyer, "G...", 9, {{Damage, 32}}));
        QVERIFY(play.wait(3000).grunt().isPlaying());
        QCOMPARE(play.wait(20'000).grunt().health, fullHealth);
    }

    void aWandGruntCastsAndNeverStrikes() {
        Play play(against(Conduct::WandGrunt, "G...", 9));
        QCOMPARE(play.wait(10'000).logged("cast a spell"), 1);
        QCOMPARE(play.grunt().health, fullHealth);
        QCOMPARE(play.grunt(1).at.x, 1);
    }

    void aScrollGruntHandsItOverAndThenAttacks() {
        Play play(against(Conduct::ScrollGrunt, "G...", 9));
        QCOMPARE(play.wait(8000).logged("Grunt 1 cast a spell"), 1);
        QVERIFY(play.wait(13'000).logged("Enemy 2 hit") > 0);
    }

    void aBallRollsTurnsPressesAndEnds() {
        QCOMPARE(deathIn(Play(withHazard("...G", "RollingBall", {0, 0}))),
                 firstLookAt(timeToReach(3, figures::ballPace)));
        QCOMPARE(deathIn(Play(withHazard(".+v|..G", "RollingBall", {0, 0}, {{Speed, 200}}))),
                 firstLookAt(timeToReach(3, 200)));
        QCOMPARE(deathIn(Play(withHazard(".#G", "RollingBall", {0, 0}))), never);
        QCOMPARE(deathIn(Play(withHazard("...G", "RollingBall", {0, 0}, {{Points, 2000}}))), never);
        Map map = withHazard("...#.G", "RollingBall", {0, 0})
                      .tile({1, 0}, 229)
                      .tile({2, 0}, 261)
                      .tile({4, 0}, 251)
                      .add("TileTriggerSwitch", {1, 0})
                      .add("TileTrigger", {4, 0}, {{slot(0), 256}});
        Play play(map);
        play.wait(4000);
        QCOMPARE((std::vector{play.tile(1), play.tile(2), play.tile(4)}), (std::vector{229, 157, 252}));
    }

    void aStaticHazardBurstsAndPauses() {
        const Map map = withHazard("G..", "StaticHazard", {1, 0}, {{Points, 1000}, {Damage, 3000}});
        COMPARE_TEXT(Play(map).wait(2500).go(2).place(), "2,0");
        COMPARE_TEXT(Play(map).wait(5500).go(2).place(), "dead");
        Play unpausing(withHazard("G..", "StaticHazard", {2, 0}));
        QVERIFY(!unpausing.wait(figures::burst).state().hazards[0].isBursting());
        QVERIFY(!unpausing.wait(490).state().hazards[0].isBursting());
        QVERIFY(unpausing.wait(10).state().hazards[0].isBursting());
    }

    void aDropperDropsOnThePlayersGruntsOnly() {
        // It lets go a tile before him, and that tick counts towards the fall.
        const int release = timeToNear(3, figures::dropperPace) - figures::tick;
        QCOMPARE(deathIn(Play(withHazard("........|...G....", "ObjectDropper", {0, 0}))),
                 firstLookAt(release + figures::loadFall));
        // Four tiles on, it starts over at the left edge, which is beside him.
        QCOMPARE(deathIn(Play(withHazard("........|.G......", "ObjectDropper", {4, 0}))),
                 firstLookAt((4 * figures::dropperPace) + figures::loadFall));
        QVERIFY(
            Play(withHazard("...E|....|....|G...", "ObjectDropper", {0, 0})).wait(9000).grunt(0).isAlive());
    }

    void aSpotlightCirclesAndRestsAfterACatch() {
        const auto withLight = [](int clockwise) {
            return withHazard("...|...|.G.", "SpotLight", {1, 1}, {{Word::Direction, clockwise}});
        };
        QCOMPARE(deathIn(Play(withLight(1))), firstLookAt(timeToShineOn(270, 1)));
        QCOMPARE(deathIn(Play(withLight(0))), firstLookAt(timeToShineOn(90, 1)));
        Play two(withLight(0).add("GruntStartingPoint", {1, 0}));
        QVERIFY(two.wait(17'000).grunt(1).isAlive());
        QVERIFY(!two.wait(3000).grunt(1).isAlive());
    }

    void slimeFollowsItsRectangle() {
        const auto withSlime = [](const char* rows) {
            return Play(withHazard(rows, "KitchenSlime", {0, 0}, {{SpeedX, 2}, {SpeedY, 2}, {Speed, 1000}}));
        };
        QCOMPARE(deathIn(withSlime("...|...|G..")), firstLookAt(timeToReach(6, 1000)));
        QCOMPARE(deathIn(withSlime("...|.G.|...")), never);
        QVERIFY(!withSlime("..E|.G.|...").wait(2000).grunt(0).isAlive());
    }

    void aCloudStrikesNearItsWayAndAUfoOnlyWithItsBeams() {
        const auto flight = [](const char* rows, const char* logic) {
            return Play(withHazard(rows, logic, {1, 0}, {{slot(0), 6}, {slot(1), 0}}));
        };
        QCOMPARE(deathIn(flight(".......|......G", "RainCloud")),
                 firstLookAt(timeToNear(5, figures::cloudPace)));
        QCOMPARE(deathIn(flight(".......|.......|......G", "RainCloud")), never);
        QCOMPARE(deathIn(Play(withHazard(".G.", "UFO", {1, 0}))), never);
        QCOMPARE(deathIn(Play(withHazard("...|...|.G.", "UFO", {1, 0}))),
                 firstLookAt(timeToShineOn(90, figures::ufoRadius)));
    }

    void eachBeamOfAUfoRestsAfterItsCatch() {
        Play play(withHazard("..G..|.....|G...G|.....|.....", "UFO", {2, 2}));
        QCOMPARE(play.wait(100).state().gruntsLost, 2);
        QVERIFY(play.wait(14'000).grunt(0).isAlive());
        QVERIFY(!play.wait(4000).grunt(0).isAlive());
    }
};

MAZE_SUITE(EnemyRulesTest)
#include "enemy_rules_test.moc"
