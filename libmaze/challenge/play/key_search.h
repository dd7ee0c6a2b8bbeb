#pragma once

#include "libmaze/challenge/play/key_maze.h"
#include "libmaze/challenge/play/situations.h"

namespace maze::challenge {

/// Takes the tour, and goes through the situations only for what that leaves open.
Finding searchKeys(const KeyMaze& maze, const SearchLimits& limits);

} // namespace maze::challenge
