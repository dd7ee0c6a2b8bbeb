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

Result<void> drawPassage(Maze& maze, std::size_t from, Direction wall, Cell target,
                         std::optional<Direction> pointedAt) {
    maze.keepPositions();
    const Room* const existing = maze.roomAt(target);
    const Result<std::size_t> to = existing != nullptr ? maze.indexOf(*existing) : addRoom(maze, target);
    if (!to) {
        return fail(to.error());
    }
    return join(maze, from, wall, *to, returnWall(maze.rooms()[from], wall, maze.rooms()[*to], pointedAt));
}

} // namespace maze::challenge
