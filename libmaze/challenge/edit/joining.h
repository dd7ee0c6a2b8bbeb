#pragma once

#include "libmaze/challenge/format/maze.h"

/// What becomes of a passage that a designer draws out of a wall.
namespace maze::challenge {

/// The wall of `to` that gets the way back: the one pointed at, or else the opposite one, or any that is
/// free. None if there is a way back already, or no free wall.
std::optional<Direction> returnWall(const Room& from, Direction wall, const Room& to,
                                    std::optional<Direction> pointedAt);

/// Where a passage from a wall to the empty cell `target` gets its new rooms: straight on, and then to the
/// side. Just `target` if a room is in the way, or if it lies behind.
std::vector<Cell> cellsOfRow(const Maze& maze, const Room& from, Direction wall, Cell target);

/// Joins a room to the one on `target`. If there is none, it makes a row of rooms up to there. Building on
/// from an exit moves the exit along, since nobody gets past it.
Result<void> drawPassage(Maze& maze, std::size_t from, Direction wall, Cell target,
                         std::optional<Direction> pointedAt = {});

/// Makes `to` the exit that `from` is, if it is one. Their room types change places.
Result<void> moveExit(Maze& maze, std::size_t from, std::size_t to);

/// Makes the way to the first exit one room longer, and returns that room.
Result<std::size_t> addRoomBeforeExit(Maze& maze);

} // namespace maze::challenge
