#include "libmaze/gruntz/edit/ranges.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;
using maze::Cell;

namespace {

Map against(Conduct behaviour, const char* rows, Cell start, int sense, Map::Values values = {}) {
    Map map = textMap(rows);
    map.add("GruntStartingPoint", start, values);
    map.objects().back()[Smarts] = 1;
    map.objects().back()[Points] = static_cast<int>(behaviour);
    map.objects().back()[Word::Direction] = sense;
    return map;
}

} // namespace

/// Whom an enemy goes for, when he sets out, and by which way.
class EnemyDecisionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void heConsidersOnlyTheNearestGrunt() {
        const Map map = against(Conduct::Toyer, "G.....", {4, 0}, 9, {{Damage, 32}})
                            .add("GruntStartingPoint", {5, 0}, {{Powerup, 24}});
        COMPARE_TEXT(Play(map).wait(4000).place(1), "4,0");
    }

    void heLooksForARouteOnlyNearby() {
        const char* const rows = "G#.|.#.|.#.|.#.|.#.|...";
        COMPARE_TEXT(Play(against(Conduct::DumbChaser, rows, {2, 0}, 1)).wait(2000).place(1), "2,0");
        QVERIFY(Play(against(Conduct::DumbChaser, rows, {2, 0}, 2)).wait(300).grunt(1).isMoving());
    }

    void hisToolOpensGroundThatHeShuns() {
        const auto sets = [](const char* rows, int tool) {
            return Play(against(Conduct::DumbChaser, rows, {6, 0}, 9, {{Powerup, tool}})).wait(300).place(1);
        };
        COMPARE_TEXT(sets("G....^.", item::gravityBoots), "5,0");
        COMPARE_TEXT(sets("G....x.", item::gravityBoots), "6,0");
        COMPARE_TEXT(sets("G....x.", item::wings), "5,0");
        COMPARE_TEXT(sets("G....~.", item::toob), "5,0");
    }

    void heBeginsABlowOnlyAtTheCentreOfATileAndItLandsAnyway() {
        Play play(against(Conduct::Defender, "G....|.....", {2, 1}, 0, {{Powerup, item::spring}}));
        QCOMPARE(play.move(4).wait(figures::walk - figures::tick).grunt(1).activity, Activity::Resting);
        QCOMPARE(play.wait(3000).grunt().health, fullHealth - weaponFor(item::spring)->damage);
    }

    void aBomberPlansTwiceAsOften() {
        QCOMPARE(Play(against(Conduct::Bomber, "G#.", {2, 0}, 0)).wait(figures::tick).grunt(1).mind.thinkIn,
                 250);
    }

    void someSetOutOnlyAfterASecond() {
        for (const Conduct behaviour : {Conduct::HitAndRunner, Conduct::Toyer}) {
            Play play(against(behaviour, "G....", {4, 0}, 9, {{Damage, 32}}));
            COMPARE_TEXT(play.wait(900).place(1), "4,0");
            COMPARE_TEXT(play.wait(200).place(1), "3,0");
        }
        Play digger(against(Conduct::Digger, "G#.....m...", {10, 0}, 2));
        COMPARE_TEXT(digger.wait(900).place(1), "10,0");
        COMPARE_TEXT(digger.wait(200).place(1), "9,0");
        COMPARE_TEXT(Play(against(Conduct::Digger, "G#.....m...", {10, 0}, 1)).wait(3000).place(1), "10,0");
    }

    void heWandersAfterThreeSecondsAndNeverFarRound() {
        Play play(against(Conduct::DumbChaser, "G#......", {7, 0}, 0, {{slot(0), 1}}));
        COMPARE_TEXT(play.wait(2900).place(1), "7,0");
        COMPARE_TEXT(play.wait(700).place(1), "6,0");
        const Map walled = against(Conduct::DumbChaser, "G#...#.|##...#.|##.....", {6, 0}, 0, {{slot(0), 2}});
        COMPARE_TEXT(Play(walled).wait(30'000).place(1), "6,0");
    }

    void aDefenderSensesASquareAndKeepsNearHisPost() {
        COMPARE_TEXT(Play(against(Conduct::Defender, "G...|....|....|....", {3, 3}, 2)).wait(2000).place(1),
                     "1,1");
        COMPARE_TEXT(Play(against(Conduct::Defender, "G....", {4, 0}, 2, {{slot(0), 1}})).wait(9000).place(1),
                     "4,0");
        COMPARE_TEXT(Play(against(Conduct::Defender, "G#.|.#.|...", {2, 0}, 1)).wait(2000).place(1), "2,0");
    }

    void aDefenderWhoIsMovedFarTakesANewPost() {
        const Map map = against(Conduct::Defender, "G#>>>.", {2, 0}, 1);
        QCOMPARE(Play(map).wait(3000).grunt(1).mind.post, (Cell{5, 0}));
    }

    void theEditorShowsADefendersSquare() {
        Map map = against(Conduct::Defender, "G.......", {5, 0}, 2);
        const Survey survey(map, map.planes.back());
        Object defender = map.objects().back();
        const Ranges ranges = rangesOf(defender, survey);
        QVERIFY(ranges.square == maze::Area::spanning({2, -3}, {8, 3}));
        QVERIFY(ranges.area.empty());
        ranges.handles.at(0).dragTo(defender, {11, 0.5});
        QCOMPARE(defender[Word::Direction], 4);
    }

    void aHitAndRunnerBacksOffWhileHeRecharges() {
        Play play(
            against(Conduct::HitAndRunner, ".....|.....|...G.|.....", {2, 2}, 9, {{Powerup, item::club}}),
            {.setup = {{"invulnerable", 1}}});
        int farthest = 0;
        while (play.wait(100).time() < 30'000) {
            farthest = std::max(farthest, 3 - play.grunt(1).at.x);
        }
        QCOMPARE(farthest, 3);
    }

    void theBadlyHurtOnlyRunAbout() {
        for (const Conduct behaviour : {Conduct::SmartChaser, Conduct::HitAndRunner}) {
            State state = Play(against(behaviour, "G....|.....|.....|.....", {3, 3}, 9)).state();
            state.grunts[1].health = 5;
            std::set<Cell> seen;
            while (state.tick < 3000) {
                step(state);
                seen.insert(state.grunts[1].at);
            }
            QCOMPARE(state.grunts[0].health, fullHealth);
            QVERIFY(seen.size() > 1);
        }
    }

    void aTimeBomberWaitsTwoTilesFromHisBomb() {
        Play play(against(Conduct::TimeBomber, "G....", {1, 0}, 9));
        COMPARE_TEXT(play.wait(3000).place(1), "2,0");
        QVERIFY(play.grunt(1).mind.thinkIn > 5000);
    }

    void aToyerWithoutHisToyIsAPostGuard() {
        Play play(against(Conduct::Toyer, "G.", {1, 0}, 9, {{Damage, 32}}));
        QCOMPARE(play.wait(1000).grunt(1).mind.behaviour, Conduct::PostGuard);
    }
};

MAZE_SUITE(EnemyDecisionsTest)
#include "enemy_decisions_test.moc"
