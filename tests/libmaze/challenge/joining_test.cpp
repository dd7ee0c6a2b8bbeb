#include "libmaze/challenge/edit/joining.h"
#include "libmaze/challenge/edit/rooms.h"
#include "tests/support/challenge.h"
#include "tests/support/suite.h"

using namespace maze::challenge;
using maze::Cell;
using maze::Direction;

namespace {

/// The example, and two rooms that are joined to nothing yet.
struct TwoRooms {
    static constexpr Cell left{10, 0};
    static constexpr Cell right{12, 0};

    Maze maze = testing::Example().level.maze();
    std::size_t from = addRoom(maze, left).value();
    std::size_t to = addRoom(maze, right).value();

    std::optional<Direction> back(Direction wall, std::optional<Direction> pointedAt = {}) const {
        return returnWall(maze.rooms()[from], wall, maze.rooms()[to], pointedAt);
    }
};

} // namespace

class JoiningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWayBackIsTheWallPointedAtOrTheOppositeOrAnyFreeOne() {
        TwoRooms rooms;
        QVERIFY(rooms.back(Direction::Right, Direction::Up) == Direction::Up);
        QVERIFY(rooms.back(Direction::Right) == Direction::Left);
        QVERIFY(drawPassage(rooms.maze, rooms.to, Direction::Left, TwoRooms::right + Cell{-1, 0}));
        QVERIFY(rooms.back(Direction::Right) == Direction::Down);
    }

    void aSecondPassageGetsNoSecondWayBack() {
        TwoRooms rooms;
        QVERIFY(drawPassage(rooms.maze, rooms.from, Direction::Right, TwoRooms::right));
        QVERIFY(rooms.maze.rooms()[rooms.to]->target(Direction::Left) ==
                rooms.maze.rooms()[rooms.from].number);
        QVERIFY(!rooms.back(Direction::Up));
    }
};

MAZE_SUITE(JoiningTest)
#include "joining_test.moc"
