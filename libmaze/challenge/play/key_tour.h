#pragma once

#include "libmaze/challenge/play/key_maze.h"
#include "libmaze/challenge/play/situations.h"

namespace maze::challenge {

/// Always walks to the nearest thing to gain, without trying other orders. That walk is the shortest if there
/// is never a choice. The finding is complete if each step can be taken back, or leads where no exit lies.
Finding tourOf(const KeyMaze& maze, const SearchLimits& limits);

} // namespace maze::challenge
