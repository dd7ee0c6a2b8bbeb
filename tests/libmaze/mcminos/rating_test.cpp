#include "libmaze/mcminos/rating/difficulty.h"
#include "tests/support/mcminos.h"
#include "tests/support/rock_puzzles.h"
#include "tests/support/suite.h"

using namespace maze;
using namespace testing;
using mcminos::Difficulty;

namespace {

Difficulty rated(const std::string& text, std::uint64_t seed = 1) {
    return difficultyOf(mcminos::Source(text), {.runs = 30, .seed = seed}).value();
}

std::string loopsWith(const std::string& ghosts, int speed = 1) {
    return levelText("XXXXXXXXXXXXX/XP..........X/X.XX.XXX.XX.X/X...........X/X.XX.XXX.XX.X/X" + ghosts +
                         "X/XXXXXXXXXXXXX",
                     "AGIL1: 5\nGHSPEED1: " + std::to_string(speed));
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void moreAndFasterGhostsMakeALevelHarder() {
        const Difficulty calm = rated(loopsWith("..........."));
        const Difficulty one = rated(loopsWith("..........G"));
        const Difficulty many = rated(loopsWith("G..G..G..GG", 2));
        QCOMPARE(calm.wins, 30);
        QVERIFY(calm.deaths.empty());
        QVERIFY(one.wins > 20);
        QVERIFY(many.wins < one.wins && many.livesLost > one.livesLost);
        QVERIFY(!many.deaths.empty());
    }

    void theSeedAloneDecides() {
        const std::string text = loopsWith("G....G....G");
        QVERIFY(rated(text).deaths == rated(text).deaths);
        QVERIFY(rated(text).deaths != rated(text, 500).deaths);
    }

    void heSolvesPuzzlesAndCountsHisPushes() {
        for (const char* const grid : {"XXXXXX/ DPkD./XXXXXX", "uPo.", ".P9.", ".  P>.", "PWZW.", "Pmp.",
                                       "PM../XXX.", "XXXXXXXX/X   PdX./XXXXXXXX"}) {
            QVERIFY2(rated(levelText(grid)).wins == 30, grid);
        }
        QCOMPARE(rated(levelText("XXXXXXX/XPr  OX/XXXXXXX")).pushes, 3.0);
        QCOMPARE(rated(rockPuzzle(3, 6)).wins, 30);
    }

    void heSaysWhatWasNotNeededOrIsMissing() {
        const Difficulty difficulty =
            rated(levelText("XXXXXXXXX/XPkuD  .X/XXXXXXXXX", "BODY: Hello\nTITLE-de: Hallo"));
        QVERIFY(difficulty.unusedTools == std::vector{mcminos::Tool::Umbrella});
        QVERIFY(difficulty.missingGerman == std::vector<std::string>{"BODY"});

        const Difficulty sealed = rated(levelText("P.Z."));
        QVERIFY(sealed.wins == 0 && !sealed.hadSolution);
        QCOMPARE(rated(levelText("P*  .", "MCSPEED: 4")).wins, 0);
        QVERIFY(!difficultyOf(mcminos::Source(levelText("..")), {}));
    }
};

MAZE_SUITE(RatingTest)
#include "rating_test.moc"
