#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/play/key_search.h"
#include "libmaze/challenge/play/solver.h"
#include "libmaze/challenge/play/walk_search.h"
#include "libmaze/core/wins.h"
#include "tests/support/large_levels.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace testing;
using namespace maze::challenge;
using maze::Direction;
using maze::Verdict;

namespace {

/// The clock must not decide a test.
const maze::SolveOptions patient{.time = std::chrono::hours(1)};

/// Seven rooms with any doors, riddles and keys. Most passages have a way back.
MazePlan randomMaze(maze::Random& random) {
    constexpr int rooms = 7;
    const auto anyRoom = [&] { return 1 + static_cast<int>(random.below(rooms)); };
    const auto anyDoor = [&] {
        return std::array{"Open", "Open", "Open", "Locked", "Closed"}[random.below(5)];
    };
    MazePlan plan;
    plan.exit = rooms;
    for (int room = 1; room <= rooms; ++room) {
        plan.set(room, Entry::UnlockSecret, "Key " + std::to_string(anyRoom()));
        if (!random.oneIn(3)) {
            plan.riddle(room);
        }
        if (!random.oneIn(4)) {
            plan.secret(room, "Key " + std::to_string(room),
                        random.oneIn(2) ? std::to_string(anyRoom()) : "");
        }
        const bool isSideRoom = room > 2 && random.oneIn(3);
        const int from = room - (isSideRoom ? 2 : 1);
        const Direction wall = isSideRoom ? Direction::Up : Direction::Right;
        if (room > 1) {
            plan.passage(from, wall, room, anyDoor());
        }
        if (room > 1 && !random.oneIn(10)) {
            plan.passage(room, opposite(wall), from, random.oneIn(4) ? anyDoor() : "Open");
        }
        if (random.oneIn(8)) {
            plan.set(room, Entry::PassagesToAdd,
                     std::to_string(anyRoom()) + "~North~Open~" + std::to_string(anyRoom()));
        }
    }
    return plan;
}

std::ptrdiff_t stepsOf(const Finding& finding) {
    return std::ranges::count_if(finding.moves, [](const Move& move) { return move.wall.has_value(); });
}

} // namespace

class LongMazesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCorridorOfKeysIsSolvedWithoutASearch_data() {
        QTest::addColumn<int>("keys");
        QTest::addColumn<int>("steps");
        QTest::newRow("in the room") << static_cast<int>(Keys::InTheRoom) << 299;
        QTest::newRow("for a riddle") << static_cast<int>(Keys::ForARiddle) << 299;
        QTest::newRow("in a side room") << static_cast<int>(Keys::InASideRoom) << 895;
        QTest::newRow("adding the passage") << static_cast<int>(Keys::AddingThePassage) << 299;
    }
    void aCorridorOfKeysIsSolvedWithoutASearch() {
        QFETCH(const int, keys);
        QFETCH(const int, steps);
        const Level level = corridor(300, static_cast<Keys>(keys)).level();
        const maze::Solution solution = solveMaze(level, patient, 0);
        COMPARE_TEXT(solution.reason.english(),
                     "The shortest walk leads to room 0300. Passages on the way: " + std::to_string(steps) +
                         ".");
        QVERIFY(!verifyWin(level, solution.replay.value()));
        QVERIFY(solution.traps.empty());
    }

    void aPitBesideACorridorIsATrap() {
        MazePlan plan = corridor(300, Keys::InTheRoom);
        plan.passage(150, Direction::Up, 301).riddle(301);
        const maze::Solution solution = solveMaze(plan.level(), patient, 0);
        QCOMPARE(solution.traps.size(), 1U);
        COMPARE_TEXT(solution.traps[0].message.english(),
                     "A player who goes from room 0150 to room 0301 can never reach an exit.");
    }

    void aKeyLeftBehindAOneWayPassageIsATrap() {
        MazePlan plan = corridor(300, Keys::InTheRoom);
        plan.join(100, Direction::Up, 301).secret(301, "Lamp").set(200, Entry::UnlockSecret, "Lamp");
        plan.set(151, onWall(Entry::Passage, Direction::Left), "");
        const maze::Solution solution = plan.level().solve(patient);
        QCOMPARE(solution.traps.size(), 1U);
        COMPARE_TEXT(
            solution.traps[0].message.english(),
            "A player who goes from room 0150 to room 0151 at the wrong time can never reach an exit.");
    }

    void aMissingKeyIsProof() {
        MazePlan plan = corridor(300, Keys::InTheRoom);
        const maze::Solution solution = solveMaze(plan.set(290, Entry::SecretStatus, "").level(), patient, 0);
        QCOMPARE(solution.verdict, Verdict::Unsolvable);
        QCOMPARE(solution.cells.size(), 10U);
    }

    void aWalkAmongManyChoicesIsNotCalledTheShortest() {
        MazePlan plan = corridor(40, Keys::InASideRoom);
        for (int room = 2; room < 40; room += 2) {
            plan.set(room, onWall(Entry::Passage, Direction::Right), "Open")
                .set(room, onWall(Entry::Passage, Direction::Up), "Open");
            plan.join(room, Direction::Down, 100 + room, "Locked");
        }
        const Level level = plan.level();
        const maze::Solution solution = solveMaze(level, patient, 1000);
        QVERIFY(solution.reason.english().ends_with("There may be a shorter one."));
        QVERIFY(!verifyWin(level, solution.replay.value()));
    }

    void theQuickSearchFindsWhatPlayingEveryWalkFinds() {
        maze::Random random(1);
        const SearchLimits limits{patient, std::numeric_limits<std::size_t>::max()};
        int won = 0;
        int trapped = 0;
        for (int round = 0; round < 400; ++round) {
            const Maze maze(randomMaze(random).files());
            const auto keys = KeyMaze::of(maze, 1);
            if (!keys) {
                continue;
            }
            const Finding quick = searchKeys(*keys, limits);
            const Finding played = searchWalks(Walk(maze, {}, 0), limits);
            QVERIFY(quick.isComplete);
            QCOMPARE(quick.exit, played.exit);
            QCOMPARE(quick.traps, played.traps);
            if (played.exit) {
                QCOMPARE(stepsOf(quick), stepsOf(played));
                ++won;
            } else {
                QCOMPARE(quick.reached, played.reached);
            }
            trapped += played.traps.empty() ? 0 : 1;
        }
        QVERIFY(won > 50);
        QVERIFY(trapped > 10);
    }

    void pastedRoomsBringTheirSecrets() {
        const Maze source(corridor(30, Keys::ForARiddle).files());
        std::vector<std::size_t> all(source.rooms().size());
        std::iota(all.begin(), all.end(), 0);
        Maze target(corridor(3, Keys::None).files());
        QVERIFY(paste(target, excerptOf(source, all), {0, 5}));
        QCOMPARE(target.secrets().size(), 28U);
        for (const Secret& secret : target.secrets()) {
            COMPARE_TEXT(std::string((*target.find(secret.challenges.at(0)))->keptSecret()), secret.name);
        }
    }
};

MAZE_SUITE(LongMazesTest)
#include "long_mazes_test.moc"
