#include "libmaze/core/checking.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace testing;
using namespace maze;

namespace {

mcminos::Level levelOf(std::string_view grid) {
    return mcminos::Level(levelText(grid));
}

Replay winOf(const mcminos::Level& level) {
    return level.solve({}).replay.value();
}

struct LevelFolder {
    QTemporaryDir folder;
    std::filesystem::path level = pathFromUtf8(folder.filePath("level.asx").toStdString());

    void store(std::string_view bytes) const { writeInto(folder, "level.asx.win.json", bytes); }
};

} // namespace

class AllProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuickProofIsAProblemWithItsCells() {
        const auto level = openLevel(sourceFolder() / "tests/data/mcminos/rock-in-corner.asx").value();
        COMPARE_TEXT(codesOf(*level), "cannot-be-won");
        const Problem problem = level->check({}).at(0);
        COMPARE_TEXT(problem.message.english(),
                     "It cannot be won. " + level->capability<maze::Solvable>()->solve({}).reason.english());
        COMPARE_TEXT(formatCells(problem.place.cells), "1,1");
    }

    void aProofRepeatsNoOtherProblem() {
        COMPARE_TEXT(codesOf(levelOf("PrOO")), "too-few-rocks");
        COMPARE_TEXT(codesOf(levelOf("PZ.")), "goal-sealed-off");
        COMPARE_TEXT(codesOf(levelOf(" X.")), "player-missing");
        COMPARE_TEXT(codesOf(levelOf("PX.Z.")), "cannot-be-won goal-sealed-off");
    }

    void aDoorThatOnlyTheMouseCanOpenIsNoProof() {
        const mcminos::Level level = levelOf("XXXXXXXX/XkPr|DOX/XXXXXXXX");
        QCOMPARE_NE(level.solve({.time = std::chrono::seconds(2)}).verdict, Verdict::Unsolvable);
    }

    void aMazeWhoseKeyStrandsThePlayerCannotBeWon() {
        COMPARE_TEXT(Example().with(4, "passageSouth", "").codes(), "cannot-be-won passage-one-way");
        COMPARE_TEXT(Example().with(5, "passageSouth", "").codes(), "passage-one-way");
    }

    void theStoredRunComesFirst() {
        const LevelFolder place;
        place.store(formatReplay(winOf(levelOf("P ."))));
        QCOMPARE(allProblems(levelOf("P ."), place.level).size(), 0U);
        const auto problems = allProblems(levelOf("PX."), place.level);
        QCOMPARE(problems.size(), 2U);
        COMPARE_TEXT(std::string(problems[0].kind.code), "replay-fails");
    }

    void aStoredRunIsFollowedForFourHours() {
        const LevelFolder place;
        place.store(formatReplay({"mcminos", {}, 100'000'000, {}, {}}));
        COMPARE_TEXT(
            allProblems(levelOf("P ."), place.level).at(0).message.english(),
            "The winning replay level.asx.win.json now fails at tick 1728000: it has not won after 4 "
            "hours of play, and is followed no further");
    }

    void aLongReplayThatWinsInTimeIsFine() {
        Replay win = winOf(levelOf("P ."));
        win.ticks = 100'000'000;
        QVERIFY(!verifyWin(levelOf("P ."), parseReplay(formatReplay(win)).value()));
    }

    void onlyAWinIsStoredAndOnlyInPlaceOfAReplay() {
        const LevelFolder place;
        const Replay win = winOf(levelOf("P ."));
        QVERIFY(!storeWinBeside(levelOf("PX."), place.level, win));
        QVERIFY(!hasWinBeside(place.level));
        place.store("my notes");
        QVERIFY(!storeWinBeside(levelOf("P ."), place.level, win));
        COMPARE_TEXT(contentsOf(winPathOf(place.level)), "my notes");
        place.store(R"({"ticks": 1})");
        QVERIFY(storeWinBeside(levelOf("P ."), place.level, win).has_value());
        COMPARE_TEXT(contentsOf(winPathOf(place.level)), formatReplay(win));
    }
};

MAZE_SUITE(AllProblemsTest)
#include "all_problems_test.moc"
