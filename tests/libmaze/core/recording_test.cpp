#include "libmaze/core/random.h"
#include "libmaze/core/recording.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::Json;
using maze::Recording;

namespace {

Json anyInput(std::string_view game, maze::Random& random) {
    if (game == "gruntz") {
        return {{"grunt", 0}, {"move", {{"x", random.below(9)}, {"y", random.below(9)}}}};
    }
    return game == "mcminos" ? Json{{"hold", std::array{"up", "right", "down", "left"}[random.below(4)]}}
                             : Json{{"go", std::array{"north", "east", "south", "west"}[random.below(4)]}};
}

Recording walkRight(const maze::Level& level, int ticks) {
    Recording recording = Recording::start(level, {}).value();
    static_cast<void>(recording.input({{"hold", "right"}}));
    while (recording.length() < ticks && recording.outcome() == maze::Outcome::Undecided) {
        recording.step();
    }
    return recording;
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyTickComesBackAsItWasAndPlayGoesOnFromThere() {
        for (const char* const sample :
             {"mcminos/1-first-bites.asx", "gruntz/1-Megaphones.wwd", "challenge/1-The-Riddle-Tower.json"}) {
            const auto level = maze::openLevel(sourceFolder() / "resources/samples" / sample).value();
            // So small that copies have to be dropped.
            const std::size_t budget = 3 * level->play({}).value()->weight();
            Recording recording = Recording::start(*level, {.seed = 5}, budget).value();
            std::vector<Json> seen{recording.now().snapshot()};
            maze::Random random(1);
            for (int round = 0; round < 12; ++round) {
                for (std::size_t ticks = random.below(300); ticks > 0; --ticks) {
                    QVERIFY(!random.oneIn(20) || recording.input(anyInput(level->game().id(), random)));
                    recording.step();
                    seen.push_back(recording.now().snapshot());
                }
                for (int jump = 0; jump < 5; ++jump) {
                    const std::size_t tick =
                        seen.size() - 1 - random.below(jump == 4 ? (seen.size() / 3) + 1 : seen.size());
                    recording.seek(static_cast<maze::Tick>(tick));
                    QCOMPARE(recording.now().snapshot(), seen[tick]);
                }
                recording.forgetFuture();
                seen.resize(static_cast<std::size_t>(recording.length()) + 1);
                QVERIFY(recording.weight() <= budget);
            }
            const maze::Replay replay = maze::parseReplay(formatReplay(recording.replay())).value();
            QCOMPARE(runReplay(*level->play(replay.options).value(), replay).value().snapshots.back(),
                     seen.back());
            QVERIFY(replay.trail.size() > 1);
            QVERIFY(std::ranges::equal(replay.trail, recording.trail()));
        }
    }

    void deathsAndPickUpsAreMarkedAndForgottenWithTheirFuture() {
        Recording recording = walkRight(*maze::readLevel(levelText("Pk S.")).value(), 300);
        QCOMPARE(recording.marks().size(), 2U);
        QVERIFY(recording.marks()[0].kind == Recording::Mark::Kind::PickUp);
        QVERIFY(recording.marks()[0].cell.x == 1);
        QVERIFY(recording.marks()[1].kind == Recording::Mark::Kind::Death);
        QVERIFY(recording.marks()[1].cell.x == 3);
        recording.seek(recording.marks()[0].tick);
        QVERIFY(recording.isInPast());
        QVERIFY(recording.input({{"hold", "none"}}));
        QVERIFY(!recording.isInPast());
        QVERIFY(recording.marks().size() == 1);
        QVERIFY(recording.trail().back().cell.x == 1);
    }

    void aWinIsVerifiedOrSaysWhereItFails() {
        const auto failure =
            [win = walkRight(*maze::readLevel(levelText("P   .")).value(), 1000).replay()](const char* grid) {
                return verifyWin(*maze::readLevel(levelText(grid)).value(), win);
            };
        QVERIFY(!failure("P   ."));
        QVERIFY(!failure("P.   "));
        QCOMPARE(failure("P  X.").value().cell.value().x, 3);
        QVERIFY(failure("P X .").value().tick < failure("P  X.").value().tick);
        COMPARE_TEXT(failure("P   ..").value().why.english(), "it ends without a win");
        QCOMPARE(failure("    .").value().tick, 0);
        QVERIFY(maze::winPathOf("/a/b.asx") == "/a/b.asx.win.json");
        QVERIFY(maze::winPathOf("/a/maze/") == std::filesystem::absolute("/a/maze.win.json"));
    }
};

MAZE_SUITE(RecordingTest)
#include "recording_test.moc"
