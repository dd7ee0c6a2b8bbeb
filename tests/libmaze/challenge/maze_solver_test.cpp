#include "libmaze/core/solver.h"
#include "libmaze/core/wins.h"
#include "tests/support/challenge.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::Verdict;

class MazeSolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShortestWalkWins() {
        const Example example;
        const maze::Solution solution = example.level.solve({});
        QVERIFY(solution.verdict == Verdict::Solved);
        QVERIFY(solution.traps.empty());
        QVERIFY(!verifyWin(example.level, solution.replay.value()));
        COMPARE_TEXT(solution.reason.english(),
                     "The shortest walk leads to room 0006. Passages on the way: 7.");
        QVERIFY(Example()
                    .with(1, "passageWest", "Open")
                    .with(1, "passageWestLeadsTo", "5")
                    .with(5, "passageNorth", "Open")
                    .level.solve({})
                    .reason.english()
                    .ends_with(": 2."));
    }

    void aDeadEndAndAStepTakenTooEarlyStrandThePlayer() {
        const maze::Solution tooEarly = Example().with(5, "passageSouth", "").level.solve({});
        QCOMPARE(tooEarly.traps.size(), 1U);
        COMPARE_TEXT(
            tooEarly.traps[0].message.english(),
            "A player who goes from room 0002 to room 0005 at the wrong time can never reach an exit.");
        Example pit;
        pit.with(4, "passageSouth", "").with(5, "passageNorth", "Open");
        COMPARE_TEXT(pit.level.solve({}).traps.at(0).message.english(),
                     "A player who goes from room 0003 to room 0004 can never reach an exit.");
    }

    void itSeesWhatTheOptimisticChecksMiss() {
        // The key is behind a door that leads only in.
        Example example;
        example.with(4, "passageSouth", "");
        QVERIFY(example.codes().find("unreachable") == std::string::npos);
        const maze::Solution solution = example.level.solve({});
        QVERIFY(solution.verdict == Verdict::Unsolvable);
        QVERIFY(solution.cells == std::vector{example.level.maze().rooms().back().position});
    }

    void whatChanceOrAStopHasCutShortIsUnknown() {
        QCOMPARE(Example()
                     .with(3, "numRanges", "1|0|1")
                     .with(3, "formula", "NUM1|DIVIDEDBY|NUM2")
                     .level.solve({})
                     .verdict,
                 Verdict::Unknown);
        std::stop_source source;
        source.request_stop();
        QCOMPARE(Example().level.solve({.stop = source.get_token()}).verdict, Verdict::Unknown);
    }
};

MAZE_SUITE(MazeSolverTest)
#include "maze_solver_test.moc"
