#pragma once

#include "libmaze/challenge/format/maze.h"

namespace maze::challenge {

/// Just an entrance, with the side files that every maze needs.
Result<Maze> mazeOfOneRoom(const std::string& roomType);
/// An entrance, and north of it an exit.
Result<Maze> starterMaze(const std::string& roomType);

} // namespace maze::challenge
