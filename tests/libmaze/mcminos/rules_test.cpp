#include "libmaze/mcminos/play/step.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace maze::mcminos;
using maze::Cell;
using maze::Direction;
using maze::Reading;

namespace {

struct Run : State {
    explicit Run(std::string_view grid, std::string_view header = {}, const maze::PlayOptions& options = {})
        : State(startRun(Source(testing::levelText(grid, header)), options).value()) {}

    Run& wait(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            step(*this);
        }
        return *this;
    }

    /// Holds a direction for some ticks; at normal speed a cell takes 64.
    Run& go(Direction direction, int ticks) {
        held.set(direction);
        wait(ticks);
        held = {};
        return *this;
    }

    Run& use(Tool tool) {
        useTool(*this, tool);
        return *this;
    }

    bool noticed(std::string_view code) const {
        return std::ranges::find(notices, code, &maze::Notice::code) != notices.end();
    }
};

const maze::PlayOptions documented{.reading = Reading::AsDocumented};

/// In how many of 600 seeded runs something happens.
int timesIn600(const std::function<bool(maze::PlayOptions)>& happens) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        times += happens({seed}) ? 1 : 0;
    }
    return times;
}

bool isAbout(int times, int expected) {
    return std::abs(times - expected) <= 45;
}

} // namespace

/// The rules that no recorded trace covers: those with chance in them, and those that the game lacks.
class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTimeLimitKillsOnlyAsDocumented() {
        QCOMPARE(Run("P .", "LTIME: 1").wait(500).status, Status::Playing);
        QVERIFY(!Run("P .", "LTIME: 1").timeLeft);
        Run run("P .", "LTIME: 1", documented);
        QCOMPARE(run.wait(119).status, Status::Playing);
        QCOMPARE(run.wait(1).status, Status::Dying);
        QCOMPARE(run.wait(336).lives, 2);
        QCOMPARE(run.timeLeft, 119);
    }

    void mirroredStartsHoldOnlyAsDocumentedAndAfterEveryRestart() {
        QVERIFY(!Run("P .", "MIRROR: 1").effects.mirrored);
        Run run("PMS.", "MIRROR: 1", documented);
        QVERIFY(!run.go(Direction::Left, 64).effects.mirrored);
        QVERIFY(run.go(Direction::Right, 64).wait(336).effects.mirrored);
    }

    void zarathustraSurvivesOnlyLightBlastsAndOnlyAsDocumented() {
        const auto survivors = [](std::string_view grid, Tool tool, const maze::PlayOptions& options) {
            return Run(grid, "SCROLLY: 1", options)
                .go(Direction::Right, 64)
                .use(tool)
                .go(Direction::Left, 64)
                .wait(128)
                .ghosts.size();
        };
        QCOMPARE(survivors("PbZ./ZZHZ/ZZZZ", Tool::Bomb, {}), 0U);
        QCOMPARE(survivors("PbZ./ZZHZ/ZZZZ", Tool::Bomb, documented), 1U);
        QCOMPARE(survivors("PdZ./ZZHZ/ZZZZ", Tool::Dynamite, documented), 0U);
    }

    void anAbsentReleaseTimeIsOneSecondOnlyAsDocumented() {
        QCOMPARE(Run("P.XC", "GHOST1: 1").wait(500).ghosts.size(), 0U);
        QCOMPARE(Run("P.XC", "GHOST1: 1", documented).wait(120).ghosts.size(), 1U);
        QCOMPARE(Run("P.XC", "GHOST1: 1\nGRTIME1: 0", documented).wait(500).ghosts.size(), 0U);
    }

    void restartModes_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<bool>("asDocumented");
        QTest::addColumn<int>("playerX");
        QTest::addColumn<QString>("ghosts");
        // He dies at x = 2. A Hanky and a jumping pea are two moves from there, and another Hanky is far off.
        const auto row = [](int mode, bool asDocumented, int playerX, const QString& ghosts) {
            QTest::addRow("%d %s", mode, asDocumented ? "documented" : "game")
                << mode << asDocumented << playerX << ghosts;
        };
        row(4, false, 0, "new new new");
        row(8, false, 0, "new new new");
        row(16, false, 0, "new new new");
        row(18, false, 0, "old old old");
        row(6, false, 0, "");
        row(4, true, 2, "new new new");
        row(260, true, 2, "new new new");
        row(6, true, 2, "");
        row(16, true, 2, "old old");
        row(18, true, 2, "old old");
        row(25, true, 0, "new new new");
    }
    void restartModes() {
        QFETCH(const int, mode);
        QFETCH(const bool, asDocumented);
        QFETCH(const int, playerX);
        QFETCH(const QString, ghosts);
        Run run("P TXGXG/XXXXXXX/XXhXXX.", "RSTRT: " + std::to_string(mode),
                asDocumented ? documented : maze::PlayOptions());
        run.go(Direction::Right, 128).wait(340);
        QCOMPARE(run.status, Status::Playing);
        QCOMPARE(run.lives, 2);
        QCOMPARE(run.player.cell.x, playerX);
        QStringList ages;
        for (const Ghost& ghost : run.ghosts) {
            ages << (ghost.serial < 3 ? "old" : "new");
        }
        QCOMPARE(ages.join(u' '), ghosts);
        QCOMPARE(run.noticed(asDocumented ? "restart-mode-applied" : "restart-mode-ignored"), mode % 2 == 0);
    }

    void aBonusLevelIsWonByDyingOrFallingButNotByRestarting() {
        for (const char* const grid : {"PT.", "Po."}) {
            Run run(grid, "RSTRT: 8", documented);
            QCOMPARE(run.go(Direction::Right, 64).wait(336).status, Status::Won);
            QCOMPARE(run.lives, 3);
        }
        Run run("P .", "RSTRT: 8", documented);
        commandRestart(run);
        QCOMPARE(run.wait(336).status, Status::Playing);
        QCOMPARE(run.lives, 2);
    }

    void nothingAffectsHimWhileHeFalls() {
        Run run("Pbo r .");
        run.go(Direction::Right, 100).use(Tool::Bomb).go(Direction::Right, 28);
        QCOMPARE(run.status, Status::Falling);
        run.inventory[Tool::Umbrella] = 1;
        QVERIFY(!useTool(run, Tool::Umbrella));
        run.fuses.front().due = run.tick + 5;
        QCOMPARE(run.go(Direction::Right, 131).status, Status::Falling);
        QCOMPARE(run.player.cell.x, 2);
        QCOMPARE(run.wait(1).lives, 2);
    }

    void theFirstOfAWinAndAKillStands() {
        Run run("P.G", "GHSPEED1: 1");
        run.ghosts.front().putOn({1, 0});
        run.board[{1, 0}].ground = Tile::OneWayUp;
        run.player.putOn({1, 0});
        QCOMPARE(run.wait(1).status, Status::Won);
        QVERIFY(run.noticed("killed-while-winning"));
    }

    void longStepsWorkAndAreReported() {
        Run run(".X     P", "MCSPEED: 100");
        QCOMPARE(run.go(Direction::Left, 8).player.position.x, 6 * 128);
        QCOMPARE(run.go(Direction::Left, 200).player.position.x, 2 * 128);
        QVERIFY(run.noticed("step-too-long"));
        QVERIFY(Run("P.XG ", "GHSPEED1: 8").wait(1).noticed("step-too-long"));
        QVERIFY(!Run("P  .", "MCSPEED: 4").go(Direction::Right, 9).noticed("step-too-long"));
    }

    void anUnevenSpeedIsRoundedDownAndReported() {
        Run run("P .", "MCSPEED: 3");
        QCOMPARE(run.go(Direction::Right, 1).player.position.x, 4);
        QVERIFY(run.noticed("uneven-speed"));
    }

    void speedingUpAtTheEndOfAMoveDoesNotOvershoot() {
        Run run(".X +P");
        run.go(Direction::Left, 127).use(Tool::Chocolate).wait(1);
        QCOMPARE(run.player.position.x, 2 * 128);
        QVERIFY(run.noticed("overshoot"));
    }

    void aBlastIsCutOffAtAnEdgeThatDoesNotWrap() {
        const auto blastAtLeftEdge = [](std::string_view header) {
            return Run("    /,PX./    ", header).go(Direction::Left, 64);
        };
        QCOMPARE(blastAtLeftEdge("").peasOnBoard, 1);
        QVERIFY(blastAtLeftEdge("").noticed("crash-blast-on-edge"));
        QCOMPARE(blastAtLeftEdge("SCROLLX: 1").peasOnBoard, 0);
        QVERIFY(!blastAtLeftEdge("SCROLLX: 1").noticed("crash-blast-on-edge"));
    }

    void otherCrashesOfTheRealGameAreReported() {
        Run perry("P.Xg", "PILLMAX2: 1");
        QCOMPARE(perry.wait(1).peasOnBoard, 2);
        QVERIFY(perry.noticed("crash-pea-frequency"));
        QVERIFY(Run("P.X G ", "AGIL1: -1").wait(1).noticed("crash-agility"));

        Run arrow("Pä.");
        commandRestart(arrow.go(Direction::Right, 64));
        QVERIFY(arrow.wait(336).noticed("crash-restart-on-arrow"));

        Run warp("P.XGWXW");
        warp.board[{4, 0}].armedMines = 1;
        QVERIFY(warp.wait(64).ghosts.empty());
        QVERIFY(warp.noticed("crash-mine-on-warp-hole"));
    }

    void aRockPushedAgainInMidSlideKeepsMovingOn() {
        Run run("P+r    .");
        run.go(Direction::Right, 70).use(Tool::Chocolate).go(Direction::Right, 40).wait(100);
        QCOMPARE(run.player.cell.x, 3);
        QVERIFY((run.board[{4, 0}].rock));
        QVERIFY(run.rocks.size() == 1);
    }

    void ghostsBlunderOnceInAgility() {
        const auto wrongWay = [](std::string_view header) {
            return timesIn600([=](const maze::PlayOptions& options) {
                return Run("P.X G ", header, options).wait(1).ghosts[0].cell.x == 5;
            });
        };
        QCOMPARE(wrongWay("AGIL1: 0"), 0);
        QVERIFY(isAbout(wrongWay("AGIL1: 1"), 300));
        QVERIFY(isAbout(wrongWay("AGIL1: 3"), 100));
    }

    void anyKindCrossesOrdinaryWallsOnceInTranswall() {
        const auto crossings = [](std::string_view grid) {
            return timesIn600([=](const maze::PlayOptions& options) {
                return Run(grid, "TRANSWALL1: 3", options).wait(1).ghosts[0].cell.x == 2;
            });
        };
        QVERIFY(isAbout(crossings("P.XG"), 200));
        QCOMPARE(crossings("P.ZG") + crossings("P.DG") + crossings("P.rG"), 0);
    }

    void perryLaysOnceInHisFrequency() {
        QVERIFY(isAbout(timesIn600([](const maze::PlayOptions& options) {
                            return Run("P.Xg", "PILLMAX2: 9\nPILLFREQ2: 4", options).wait(1).peasOnBoard == 2;
                        }),
                        150));
    }

    void castleCellsAndWarpExitsAreEquallyLikely() {
        QVERIFY(isAbout(
            timesIn600([](const maze::PlayOptions& options) {
                return Run("P.XCXCXC", "GHOST1: 1\nGRTIME1: 1", options).wait(120).ghosts[0].cell.x == 5;
            }),
            200));
        QVERIFY(isAbout(timesIn600([](const maze::PlayOptions& options) {
                            return Run("PWXWXW.", "", options).go(Direction::Right, 64).player.cell.x == 5;
                        }),
                        300));
    }

    void whiskyTakesControlByTheTimeLeft() {
        const auto staggers = [](maze::Tick drunk) {
            return timesIn600([=](const maze::PlayOptions& options) {
                Run run("  ./ P /   ", "", options);
                run.effects.drunk = drunk;
                return run.wait(1).player.direction.has_value();
            });
        };
        QCOMPARE(staggers(3481), 600);
        QVERIFY(isAbout(staggers(3361), 300));
        QVERIFY(staggers(1200) > 10);
        QVERIFY(staggers(1200) < 55);
    }

    void playCanStartElsewhereButNotInAWall() {
        Run run("P XT .", "", {.start = Cell{4, 0}});
        QCOMPARE(run.go(Direction::Left, 64).wait(336).player.cell.x, 4);
        for (const Cell blocked : {Cell{1, 0}, Cell{2, 0}, Cell{3, 0}, Cell{9, 0}}) {
            QVERIFY(!startRun(Source(testing::levelText("PXDr.")), {.start = blocked}));
        }
        QVERIFY(!startRun(Source(testing::levelText(" .")), {}));
    }
};

MAZE_SUITE(RulesTest)
#include "rules_test.moc"
