#include "libmaze/challenge/play/walk.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

using namespace testing;
using namespace maze::challenge;

namespace {

/// Letters are ways to go, and ! is the right answer.
Walk walked(const Maze& maze, std::string_view steps, const maze::PlayOptions& options = {}) {
    Walk walk(maze, options, 0);
    for (const char step : steps) {
        if (step == '!') {
            walk.answer(walk.rightAnswer().value());
        } else {
            walk.go(static_cast<maze::Direction>(std::string_view("NESW").find(step)));
        }
    }
    return walk;
}

std::string resultOf(const char* formula, const char* ranges) {
    maze::Random random;
    const auto question = NumberChallenge{"", ranges, "", formula}.draw(random, 1);
    return question ? textOf(question->answer) : "invalid";
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExamplesWalkThroughScores75() {
        const Maze maze(exampleFiles());
        constexpr std::string_view route = "N!NSE!NSWNN";
        const std::array scores{5, 15, 20, 20, 25, 70, 75, 75, 75, 75, 75};
        for (std::size_t steps = 1; steps <= route.size(); ++steps) {
            QCOMPARE(walked(maze, route.substr(0, steps)).score(), scores[steps - 1]);
        }
        QCOMPARE(
            walked(maze, route).snapshot(),
            maze::Json::parse(
                R"({"tick": 0, "status": "won", "room": 6, "score": 75, "secrets": ["Brass Key"], "question": null, "facing": "north"})"));
    }

    void doorsHoldUntilTheirTimeAndAFailedMoveDoesNotTurn() {
        const Maze maze(exampleFiles());
        QCOMPARE(walked(maze, "NE").room().number, RoomNumber{2});
        QCOMPARE(walked(maze, "NE").facing(), maze::Direction::Up);
        QCOMPARE(walked(maze, "NS").room().number, entrance);
        QCOMPARE(walked(maze, "N!NN").room().number, RoomNumber{5});
        QVERIFY(!walked(maze, "N!SN").question());
        QVERIFY(!walked(maze, "N!N").board().empty());
        QVERIFY(walked(maze, "N!NSN").board().empty());
    }

    void aSecretWaitsForAllItsChallengesAndThenAddsItsPassages() {
        Example example;
        example.with(3, "passageNorth", "Open").with(4, "passagesToAdd", "4~East~Open~6");
        QVERIFY(walked(example.level.maze(), "N!ENE").secrets().empty());
        QCOMPARE(walked(example.level.maze(), "N!E!NE").outcome(), maze::Outcome::Won);
    }

    void answersAreTrimmedAndWrongNumbersGetHints() {
        Example example;
        example.with(3, "numRanges", "1000|0.00005|1");
        Walk walk = walked(example.level.maze(), "N");
        walk.answer("  FALL ");
        walk.go(maze::Direction::Right);
        walk.answer("1000");
        COMPARE_TEXT(walk.board().back().text.english(), "No, it is more than that.");
        walk.answer("1,000.0001");
        QVERIFY(!walk.question());
    }

    void formulasGoFromLeftToRight() {
        COMPARE_TEXT(resultOf("NUM1|PLUS|NUM2|TIMES|NUM3", "2|3|4"), "20");
        COMPARE_TEXT(resultOf("num1 ~ dividedby NUM2", "17|5"), "3.4");
        COMPARE_TEXT(resultOf("NUM1|DIVIDEDBY|NUM2|GETWHOLENUMBER", "-17|5"), "-3");
        COMPARE_TEXT(resultOf("NUM1|GETWHOLENUMBER|NUM2|MINUS|NUM2", "17|5"), "-2");
        COMPARE_TEXT(resultOf("NUM1|REMAINDER|NUM2", "-17|5"), "-2");
        for (const char* const formula :
             {"NUM1|MINUS", "PLUS|NUM1", "NUM1|PLUS|NUM3", "NUM1+NUM2", "NUM1||PLUS|NUM2", "NUM0"}) {
            COMPARE_TEXT(resultOf(formula, "17|5"), "invalid");
        }
        for (const char* const ranges : {"1|0", "1|2.5~3", "1|5~1", "1|", "1|1234567890123456"}) {
            COMPARE_TEXT(resultOf("NUM1|DIVIDEDBY|NUM2", ranges), "invalid");
        }
    }

    void drawsCoverTheirRangeAndTakeTheFactor() {
        std::set<std::string> questions;
        maze::Random random;
        for (int draw = 0; draw < 200; ++draw) {
            questions.insert(NumberChallenge{"NUM1 NUM2 NUM12", "1~2|.5~.5001~decimal", "NUM1", "NUM1"}
                                 .draw(random, 3)
                                 ->text);
        }
        QCOMPARE(questions,
                 (std::set<std::string>{"3 0.5 NUM12", "3 0.5001 NUM12", "6 0.5 NUM12", "6 0.5001 NUM12"}));
    }

    void aReplayTakesOneInputATick() {
        const auto replay =
            maze::parseReplay(
                R"({"ticks": 2, "setup": {"room": 2, "factor": 2}, "inputs": [{"tick": 0, "answer": "autumn"}, {"tick": 1, "go": "north"}], "expect": [{"tick": 1}, {"tick": 2}]})")
                .value();
        const auto run = maze::runReplay(*Example().level.play(replay.options).value(), replay).value();
        QCOMPARE(maze::Json({run.snapshots[0]["score"], run.snapshots[1]["room"]}), maze::Json({15, 5}));
    }

    void aFaultInTheMazeIsReported() {
        Example example;
        example.with(3, "numRanges", "1|0|1").with(3, "formula", "NUM1|DIVIDEDBY|NUM2");
        QCOMPARE(walked(example.level.maze(), "N!E").notices().size(), 1U);
    }

    void theSampleHasADozenRoomsAndABestExitBehindItsSecrets() {
        const auto level =
            maze::openLevel(sourceFolder() / "resources/samples/challenge/1-The-Riddle-Tower.json").value();
        QVERIFY(level->objectCount() == 12);
        QVERIFY(level->check({}).empty());
        QCOMPARE(walked(Level::of(*level).maze(), "N!W!NSEE!ENW!WNW").room().number, RoomNumber{12});
    }
};

MAZE_SUITE(WalkTest)
#include "walk_test.moc"
