#include "libmaze/challenge/edit/joining.h"

#include "libmaze/challenge/edit/rooms.h"

namespace maze::challenge {

std::optional<Direction> returnWall(const Room& from, Direction wall, const Room& to,
                                    std::optional<Direction> pointedAt) {
    if (wayBack(from, wall, to)) {
        return std::nullopt;
    }
    const std::array candidates{pointedAt.value_or(opposite(wall)), opposite(wall), turnedClockwise(wall),
                                turnedClockwise(wall, 3), wall};
    for (const Direction candidate : candidates) {
        if (to->door(candidate) == Door::None) {
            return candidate;
        }
    }
    return std::nullopt;
}

std::vector<Cell> cellsOfRow(const Maze& maze, const Room& from, Direction wall, Cell target) {
    const auto stepsTowards = [&](Cell start, Direction way) {
        return ((target.x - start.x) * offsetOf(way).x) + ((target.y - start.y) * offsetOf(way).y);
    };
    constexpr std::size_t longestRow = 200;
    if (stepsTowards(from.position, wall) <= 0) {
        return {target};
    }
    std::vector<Cell> cells;
    Cell cell = from.position;
    for (const Direction way : {wall, turnedClockwise(wall), turnedClockwise(wall, 3)}) {
        while (stepsTowards(cell, way) > 0) {
            cell = cell + offsetOf(way);
            if (maze.roomAt(cell) != nullptr || cells.size() == longestRow) {
                return {target};
            }
            cells.push_back(cell);
        }
    }
    return cells;
}

Result<void> drawPassage(Maze& maze, std::size_t from, Direction wall, Cell target,
                         std::optional<Direction> pointedAt) {
    maze.keepPositions();
    if (const Room* const existing = maze.roomAt(target)) {
        const std::size_t to = maze.indexOf(*existing);
        const bool wasAlone = std::ranges::none_of(
            allDirections, [&](Direction side) { return (*existing)->door(side) != Door::None; });
        const bool canBeExit = wasAlone && existing->number != entrance && !maze.isExit(existing->number) &&
                               (*existing)->challenge() == ChallengeKind::None;
        return join(maze, from, wall, to, returnWall(maze.rooms()[from], wall, *existing, pointedAt))
            .and_then([&] { return canBeExit ? moveExit(maze, from, to) : Result<void>(); });
    }
    std::size_t last = from;
    for (const Cell cell : cellsOfRow(maze, maze.rooms()[from], wall, target)) {
        if (last != from) {
            wall = *std::ranges::find(allDirections, cell - maze.rooms()[last].position, offsetOf);
        }
        const auto added = addRoom(maze, cell);
        if (auto joined = added.and_then([&](std::size_t to) { return join(maze, last, wall, to); });
            !joined) {
            return joined;
        }
        last = *added;
    }
    return moveExit(maze, from, last);
}

Result<void> moveExit(Maze& maze, std::size_t from, std::size_t to) {
    const auto key = maze.exitKeyOf(maze.rooms()[from].number);
    if (!key) {
        return {};
    }
    const std::string outside(maze.rooms()[from][Entry::RoomType]);
    const std::string inside(maze.rooms()[to][Entry::RoomType]);
    return setExit(maze, to, *key)
        .and_then([&] { return setValues(maze, from, {{Entry::RoomType, inside}}); })
        .and_then([&] { return setValues(maze, to, {{Entry::RoomType, outside}}); });
}

Result<std::size_t> addRoomBeforeExit(Maze& maze) {
    const Room* const exit = firstExit(maze);
    if (exit == nullptr) {
        return fail(Text::tr("The maze has no exit, before which new rooms would go."));
    }
    // It winds upward in rows, so that a long maze still fits the window.
    constexpr int rowLength = 8;
    const Cell place = exit->position;
    const Direction along = floorMod(place.y, 2) == 1 ? Direction::Right : Direction::Left;
    const bool endsRow = along == Direction::Right ? place.x >= rowLength - 1 : place.x <= 0;
    const std::array walls{endsRow ? Direction::Up : along, Direction::Up, along, opposite(along),
                           Direction::Down};
    const auto merit = [&](Direction wall) {
        return std::pair((*exit)->door(wall) == Door::None, maze.roomAt(place + offsetOf(wall)) == nullptr);
    };
    const Direction wall = std::ranges::max(walls, {}, merit);
    if (!merit(wall).first) {
        return fail(Text::tr("The exit has no free wall to build on."));
    }
    const std::size_t old = maze.indexOf(*exit);
    maze.keepPositions();
    return addRoom(maze, place + offsetOf(wall))
        .and_then([&](std::size_t added) {
            return join(maze, old, wall, added).and_then([&] { return moveExit(maze, old, added); });
        })
        .map([&] { return old; });
}

} // namespace maze::challenge
