#pragma once

#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/fragment.h"

/// Copies of rooms, and where they land. An excerpt is what `excerptOf` makes.
namespace maze::challenge {

Fragment fragmentOf(const Maze& excerpt);
/// The fragment must be of this game.
Result<Maze> excerptIn(const Fragment& fragment);

/// With their top left corner on `wanted` if no room is there, and else to the right of the whole maze.
Result<void> pasteRooms(Maze& maze, const Maze& excerpt, std::optional<Cell> wanted);
/// The copies keep their rows, to the right of the whole maze.
Result<void> duplicateRooms(Maze& maze, std::span<const std::size_t> rooms);

} // namespace maze::challenge
