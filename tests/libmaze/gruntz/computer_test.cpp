#include "libmaze/core/recording.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/play/rules.h"
#include "tests/support/gruntz_puzzles.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Outcome;

namespace {

/// The person's fort is F and his pad p. The computer has f and q.
Map duel(PuzzleMap map) {
    return asBattlez(map.object('p', "GruntCreationPoint")
                         .object('q', "GruntCreationPoint", {{Word::Smarts, 1}})
                         .object('f', "ExitTrigger", {{Word::Smarts, 1}}, "LEVEL_FORT"));
}

/// With the person's grunt walled in, and `middle` between the bases.
PuzzleMap across(const std::string& top, const std::string& middle, const std::string& bottom) {
    const std::string wall(10 + top.size(), '#');
    return PuzzleMap("....." + top + ".....|.f.q." + middle + "...F.|....." + bottom + ".....|" + wall +
                     "|p" + wall.substr(1));
}

maze::PlayOptions against(Leader leader, std::uint64_t seed = 1) {
    return {.seed = seed, .setup = {{"team2", static_cast<int>(leader)}}};
}

int timeToLose(const Map& map, int minutes) {
    Play play(map, against(Leader::NormalComputer));
    while (play.state().outcome == Outcome::Undecided && play.time() < minutes * 60'000) {
        play.wait(100);
    }
    return play.state().outcome == Outcome::Lost ? play.time() : -1;
}

Level evenField() {
    return Level(Level::of(*game().create({{"mode", "battlez"}}).value()).wwd());
}

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itTakesAnUndefendedFortPastWhatIsInTheWay() {
        QVERIFY(timeToLose(duel(across("x#", "..", ">#")), 3) > 0);
        QVERIFY(timeToLose(duel(across("#", "R", "#")), 10) > 0);
        QVERIFY(timeToLose(duel(across("#", "o", "#")), 10) > 0);
        QVERIFY(timeToLose(duel(across("a.#", "..b", "..#").wire('a', 229, 'b', 251)), 3) > 0);
        QVERIFY(timeToLose(duel(across("a.#", "..b", "..#").wire('a', 231, 'b', 251)), 5) > 0);
        QCOMPARE(timeToLose(duel(across("t#", ".#", ".#").teleporter('t', 'F')), 3), -1);
    }

    void aStrongerTeamGetsItsGruntsSooner() {
        const auto gruntsAfterTwoMinutes = [](Leader leader) {
            return std::ranges::count(Play(duel(across("#", "#", "#"))
                                               .add("WayPoint", {0, 0}, {{Word::Smarts, 1}})
                                               .add("WayPoint", {1, 2}),
                                           against(leader))
                                          .wait(120'500)
                                          .state()
                                          .grunts,
                                      1, &Grunt::team);
        };
        QCOMPARE(gruntsAfterTwoMinutes(Leader::Person), 1);
        QVERIFY(gruntsAfterTwoMinutes(Leader::EasyComputer) < gruntsAfterTwoMinutes(Leader::HardComputer));
    }

    void aNewGruntMayComeOnAnyFreePad() {
        Map map = duel(across("#", "#", "#"));
        map.add("GruntCreationPoint", {4, 2}, {{Word::Smarts, 1}});
        std::set<maze::Cell> used;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            State state = Play(map, against(Leader::NormalComputer, seed)).state();
            for (Grunt& grunt : state.grunts) {
                leaveMap(state, grunt);
            }
            state.computerClocks[1].sinceGrunt = 60'000;
            runComputerTeams(state);
            QVERIFY(state.grunts.back().isAlive());
            used.insert(state.grunts.back().at);
        }
        QVERIFY(used == (std::set<maze::Cell>{{3, 1}, {4, 2}}));
    }

    void itsGruntsTakeNoOrders() {
        Play play(duel(across("#", "#", "#")), against(Leader::EasyComputer));
        QCOMPARE(play.move(0, 0, 1).logged("refuses"), 1);
    }

    void aMatchIsRewoundAndReplayedExactly() {
        const Level level = evenField();
        maze::Recording run =
            maze::Recording::start(level, {.setup = {{"team2", 1}, {"team3", 2}, {"team4", 3}}}).value();
        while (run.length() < 5000 && run.outcome() == Outcome::Undecided) {
            run.step();
        }
        const maze::Json end = run.now().snapshot();
        QCOMPARE(maze::Recording::of(level, maze::parseReplay(formatReplay(run.replay())).value())
                     .value()
                     .now()
                     .snapshot(),
                 end);
        run.seek(700);
        run.seek(run.length());
        QCOMPARE(run.now().snapshot(), end);
    }

    void aWinByWarpstonesCountsForTheTeamThatHasThem() {
        Map map = duel(across("#", "#", "#"));
        map.add("WarpStonePad", {0, 0}, {{Word::Score, 1}}).icon("TOOLZ_WARPSTONEZ1", {0, 0});
        const maze::Rating rating = Level(map).rate({.runs = 3}).value();
        QCOMPARE(rating.figures->at("bases")[0]["wins"], 0);
        QCOMPARE(rating.figures->at("bases")[1]["wins"], 3);
    }

    void anEvenFieldIsCalledFairAndALopsidedOneIsNot() {
        const maze::Rating even = evenField().rate({.runs = 40}).value();
        QVERIFY(even.figures->at("decided") >= 30);
        QCOMPARE(even.figures->at("bases").size(), 4U);
        QVERIFY2(even.summary.english().ends_with("no more than luck explains."),
                 even.summary.english().c_str());
        QVERIFY(!even.deaths.empty());

        const maze::Rating lopsided = Level(duel(across(".", ".", "."))).rate({.runs = 24}).value();
        QVERIFY(lopsided.figures->at("bases")[1]["wins"] >= 20);
        QCOMPARE(lopsided.figures->at("bases")[1]["stepsToBases"][0], 8);
        QVERIFY(lopsided.summary.english().find("in favour of Team 1") != std::string::npos);
    }
};

MAZE_SUITE(ComputerTest)
#include "computer_test.moc"
