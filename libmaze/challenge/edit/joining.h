#pragma once

#include "libmaze/challenge/format/maze.h"

/// What becomes of a passage that a designer draws out of a wall.
namespace maze::challenge {

/// The wall of `to` that gets the way back: the one pointed at, or else the opposite one, or any that is
/// free. None if there is a way back already, or no free wall.
std::optional<Direction> returnWall(const Room& from, Direction wall, const Room& to,
                                    std::optional<Direction> pointedAt);

/// Joins a room to the one on `target`, which is made if there is none.
Result<void> drawPassage(Maze& maze, std::size_t from, Direction wall, Cell target,
                         std::optional<Direction> pointedAt = {});

} // namespace maze::challenge
