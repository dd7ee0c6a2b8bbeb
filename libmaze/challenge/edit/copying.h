#pragma once

#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/fragment.h"

/// Copies of rooms, and where they land. An excerpt is what `excerptOf` makes.
namespace maze::challenge {

Fragment fragmentOf(const Maze& excerpt);
/// The fragment must be of this game.
Result<Maze> excerptIn(const Fragment& fragment);

/// Its rooms change places, and all that is on their walls turns with them.
Result<Maze> transformed(const Maze& excerpt, Transform transform);

/// How far an excerpt moves to have its top left corner on `wanted`, or else, if a room is there, to lie to
/// the right of the whole maze.
Cell offsetFor(const Maze& maze, const Maze& excerpt, std::optional<Cell> wanted);
Result<void> pasteRooms(Maze& maze, const Maze& excerpt, std::optional<Cell> wanted);
/// The copies keep their rows, to the right of the whole maze.
Result<void> duplicateRooms(Maze& maze, std::span<const std::size_t> rooms);

} // namespace maze::challenge
