#include "libmaze/challenge/edit/joining.h"
#include "libmaze/challenge/edit/new_maze.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/play/scorecard.h"
#include "libmaze/challenge/questions/maze_from_questions.h"
#include "libmaze/challenge/questions/question_file.h"
#include "libmaze/challenge/questions/sums.h"
#include "libmaze/challenge/questions/worksheet.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/random.h"
#include "tests/support/challenge.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace maze::challenge;
using maze::Direction;
using testing::Example;

namespace {

/// Question, answers and points of each row, or the error with its line.
std::string tableIn(std::string_view bytes) {
    const auto rows = parseQuestions(bytes);
    if (!rows) {
        return std::to_string(rows.error().line) + ": " + rows.error().cause.english();
    }
    std::string text;
    for (const QuestionRow& row : *rows) {
        text += row.question + " = " + joined(row.answers) + " (" + row.points.value_or("") + ")\n";
    }
    return text;
}

std::string encoded(const QString& text, QStringConverter::Encoding encoding,
                    QStringConverter::Flags flags = {}) {
    return QByteArray(QStringEncoder(encoding, flags).encode(text)).toStdString();
}

std::vector<QuestionRow> someQuestions(int count) {
    std::vector<QuestionRow> rows;
    for (int number = 0; number < count; ++number) {
        if (number % 3 == 2) {
            rows.push_back({{}, "What is [2-9] × [2-9]?", {}});
        } else {
            rows.push_back({{}, "Question " + std::to_string(number) + "?", {"yes", "sure"}});
        }
    }
    return rows;
}

std::string hintedCodes(const Level& level) {
    std::string codes;
    for (const maze::Problem& problem : level.check({"maze", true})) {
        codes.append(problem.kind.code).append(" ");
    }
    return codes;
}

/// The question as a pupil sees it, and its answer.
std::string drawnFrom(const std::string& question, const std::string& formula = {}) {
    const auto room =
        parseSum(question, formula).and_then([](const Sum& sum) { return defaultRoom().with(sum.values()); });
    if (!room) {
        return "refused";
    }
    maze::Random random(1);
    const auto drawn = room->numberChallenge().draw(random, 1).value();
    return drawn.text + " " + textOf(drawn.answer);
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allFormsOfATableReadAlike() {
        const QString rows = "Größte Stadt?\tBerlin\t5\n\"Eins, zwei; \"\"drei\"\"?\"\tvier|4\t10\nWas ist "
                             "[2-9] × [2-9]?\t\t20\n";
        const std::string expected = "Größte Stadt? = Berlin (5)\nEins, zwei; \"drei\"? = vier|4 (10)\nWas "
                                     "ist [2-9] × [2-9]? =  (20)\n";
        for (const QString separator : {",", ";", "\t"}) {
            for (const QString above : {"", "Question\tAnswer\tPoints\n", "Frage\tAntwort\tPunkte\n",
                                        "Klasse 3b\n\n", "Klasse 3b\t\t\n\t\t\nFRAGE \tLösung\tPunkte\n"}) {
                for (const QString end : {"\n", "\r\n", "\r", "\r\n\t\t\r\n"}) {
                    const QString text = QString(above + rows).replace(u'\n', end).replace(u'\t', separator);
                    for (const std::string& bytes :
                         {text.toStdString(), text.trimmed().toStdString(),
                          encoded(text, QStringConverter::Latin1),
                          encoded(text, QStringConverter::Utf8, QStringConverter::Flag::WriteBom),
                          encoded(text, QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom),
                          text.normalized(QString::NormalizationForm_D).toStdString()}) {
                        COMPARE_TEXT(tableIn(bytes), expected);
                    }
                }
            }
        }
    }

    void aHeaderSaysWhichColumnIsWhich() {
        COMPARE_TEXT(tableIn("No.;Points;Answer 1;Answer 2;Question\n1;5,00;four;4;2 + 2?\n"),
                     "2 + 2? = four|4 (5)\n");
    }

    void aTableThatCannotBeUsedIsRefusedWithItsRow() {
        QVERIFY(tableIn("Question,Answer\nOne?,1\nTwo?,\n").starts_with("3: \"Two?\" has no answer"));
        QVERIFY(tableIn("One?,1,many\n").starts_with("1: the points"));
        QVERIFY(tableIn("Half of 3;1,5\n").find("both commas and semicolons") != std::string::npos);
        QVERIFY(tableIn(std::string_view("PK\3\4\0\0", 6)).find("save it as CSV") != std::string::npos);
        QVERIFY(tableIn(std::string(largestQuestionFile + 1, 'a')).find("larger") != std::string::npos);
    }

    void exportedTextIsNoFormulaAndComesBackUnchanged() {
        const std::vector<std::string> pieces{"=", "+", "-", "@", "'", "\"", ",", ";", "a b", "ß", "1"};
        maze::Random random(17);
        const auto someText = [&] {
            std::string text;
            for (std::size_t count = 1 + random.below(4); count > 0; --count) {
                text += pieces[random.below(pieces.size())];
            }
            return text;
        };
        for (int round = 0; round < 600; ++round) {
            const QuestionRow row{RoomNumber{2}, someText(), {someText()}, "5", someText(), 2};
            const std::string file = formatQuestions(std::span(&row, 1), ",;\t"[round % 3]);
            QVERIFY2(parseQuestions(file).value_or(std::vector<QuestionRow>()) == std::vector{row},
                     file.c_str());
        }
        const QuestionRow formula{RoomNumber{2}, "=1+1", {"@home"}};
        const std::string file = formatQuestions(std::span(&formula, 1));
        QVERIFY(file.find("'=1+1") != std::string::npos && file.find("'@home") != std::string::npos);
    }

    void ofSeveralOptionsOnlyTheRightOneIsAnAnswer() {
        for (const char* const file :
             {"Question,Answer 1,Answer 2,Answer 3,Correct\nCapital?,Rome,Paris,Bern,2",
              "Question,Answer 1,Answer 2,Time limit (sec),Correct answer(s)\nCapital?,Rome,Paris,20,2",
              "Frage;Antwort A;Antwort B;Antwort C;Lösung\nCapital?;Rome;Paris;Bern;B",
              "Question,A,B,Answer\nCapital?,Rome,Paris,b)",
              "Question,Option 1,Option 2,Answer\nCapital?,Rome,Paris,Paris", "Q,A\nCapital?,Paris"}) {
            COMPARE_TEXT(tableIn(file), "Capital? = Paris ()\n");
        }
        COMPARE_TEXT(tableIn("Question;A;B;C;Correct\nEven?;two;three;four;1,3"), "Even? = two|four ()\n");
        COMPARE_TEXT(tableIn("Question,Answer 1,Answer 2\nSeason?,autumn,fall"),
                     "Season? = autumn|fall ()\n");
        QVERIFY(
            tableIn("Question,A,B,C,Correct\n1 + 1?,2,3,4,2").starts_with("2: the answer \"2\" could mean"));
    }

    void numbersBeforeTheQuestionsArePassedOver() {
        COMPARE_TEXT(tableIn("1,What is 2+2?,4\n2,What is 3+3?,6"),
                     "What is 2+2? = 4 ()\nWhat is 3+3? = 6 ()\n");
        COMPARE_TEXT(tableIn("7.;Capital?;Paris;5\n8.;River?;Seine;5"),
                     "Capital? = Paris (5)\nRiver? = Seine (5)\n");
        COMPARE_TEXT(tableIn("1,one,5\n2,two,5"), "1 = one (5)\n2 = two (5)\n");
    }

    void anAnswerHasNoSpaceThatCannotBeTyped() {
        COMPARE_TEXT(tableIn("City?,New\u00A0York"), "City? = New York ()\n");
    }

    void sumsAreWorkedOutAsAtSchool() {
        COMPARE_TEXT(drawnFrom("What is [7] × [8]?"), "What is 7 × 8? 56");
        COMPARE_TEXT(drawnFrom("[2] + [3] x [4] = ?"), "2 + 3 x 4 = ? 14");
        COMPARE_TEXT(drawnFrom("([2] + [3]) * [4]"), "(2 + 3) * 4 20");
        COMPARE_TEXT(drawnFrom("Was ist [12] : 4?"), "Was ist 12 : 4? 3");
        COMPARE_TEXT(drawnFrom("[3] bags of [4] and [1] more?", "NUM3 + NUM1 × NUM2"),
                     "3 bags of 4 and 1 more? 13");
        // No order from left to right gives this.
        COMPARE_TEXT(drawnFrom("[2-9] × [2-9] + [2-9] × [2-9]"), "refused");
        COMPARE_TEXT(drawnFrom("Tom has [2-9] apples and gets [2-9] more."), "refused");
    }

    void twoHundredSeedsGiveSoundMazes() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const auto rows = someQuestions(1 + static_cast<int>(seed % 25));
            const Level level(mazeFromQuestions(rows, {.seed = seed, .withKeys = seed % 2 == 0}).value());
            COMPARE_TEXT(hintedCodes(level), "");
            const maze::Solution solution = level.solve({});
            QVERIFY(solution.verdict == maze::Verdict::Solved && solution.traps.empty());
            QVERIFY(solution.reason.english().find("not known") == std::string::npos);
            QCOMPARE(scorecardOf(level.maze(), solution.replay.value()).lines.size(), rows.size());
            QVERIFY(std::ranges::equal(questionsOf(level.maze()), rows, {}, &QuestionRow::question,
                                       &QuestionRow::question));
        }
    }

    void aSeedDecidesTheLayout() {
        const auto filesFor = [](std::uint64_t seed) {
            return mazeFromQuestions(someQuestions(12), {.seed = seed})->files();
        };
        QVERIFY(filesFor(1) == filesFor(1));
        QVERIFY(filesFor(1) != filesFor(2));
    }

    void rowsPutIntoAMazeLengthenTheWayOut() {
        Maze maze = starterMaze("Stone Wall").value();
        QVERIFY(putQuestions(maze, someQuestions(7)));
        COMPARE_TEXT(hintedCodes(Level(maze)), "");
        QCOMPARE(worksheetOf(Level(maze), Level(maze).solve({})).walk.size(), 8U);
        // Its own table changes nothing.
        Maze again = maze;
        QVERIFY(putQuestions(again, parseQuestions(formatQuestions(questionsOf(maze))).value()));
        QVERIFY(again.files() == maze.files());
    }

    void aQuestionThatCanBeSkippedIsAHintWithAFix() {
        Example example;
        example.with(2, "passageEast", "Open")
            .with(5, "passageNorth", "Open")
            .with(2, "passageNorth", "Open");
        QVERIFY(example.codes().find("skippable") == std::string::npos);
        QVERIFY(hintedCodes(example.level).find("challenge-skippable") != std::string::npos);

        Maze maze = starterMaze("Stone Wall").value();
        QVERIFY(putQuestions(maze, someQuestions(1)));
        const Room& asking = *maze.find(questionsOf(maze).front().room);
        for (const Direction wall : maze::allDirections) {
            if (asking->door(wall) == Door::Closed) {
                QVERIFY(setValues(maze, maze.indexOf(asking), {{onWall(Entry::Passage, wall), "Open"}}));
            }
        }
        Level level(maze);
        COMPARE_TEXT(hintedCodes(level), "challenge-skippable ");
        QVERIFY(level.check({"maze", true}).front().fixes.front().apply(level));
        COMPARE_TEXT(hintedCodes(level), "");
    }

    void buildingOnFromTheExitMovesIt() {
        Maze maze = starterMaze("Stone Wall").value();
        const maze::Cell end = firstExit(maze)->position + maze::Cell{4, 0};
        QVERIFY(drawPassage(maze, maze.indexOf(*firstExit(maze)), Direction::Right, end));
        QCOMPARE(maze.rooms().size(), 6U);
        QVERIFY(firstExit(maze)->position == end);
        COMPARE_TEXT(hintedCodes(Level(maze)), "");
    }

    void roomsBehindOneCauseAreOneProblem() {
        Maze maze = starterMaze("Stone Wall").value();
        QVERIFY(drawPassage(maze, 1, Direction::Right, firstExit(maze)->position + maze::Cell{6, 0}));
        QVERIFY(moveExit(maze, maze.indexOf(*firstExit(maze)), 1));
        const auto problems = Level(maze).check({});
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.front().message.english().starts_with("6 rooms cannot be reached"));
        QVERIFY(problems.front().message.english().find("through the exit") != std::string::npos);
    }

    void retypingASecretsNameRenamesIt() {
        Example example;
        QVERIFY(example.level.room(4).value()->editValue("secretName", "Gold Key"));
        COMPARE_TEXT(example.get(5, "unlockSecretName"), "Gold Key");
        QCOMPARE(example.level.maze().secrets().size(), 1U);
    }
};

MAZE_SUITE(QuestionsTest)
#include "questions_test.moc"
