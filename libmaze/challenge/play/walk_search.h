#pragma once

#include "libmaze/challenge/play/situations.h"
#include "libmaze/challenge/play/walk.h"

namespace maze::challenge {

/// Goes through all situations, breadth first, by playing the real walk. That suits any maze, but each
/// situation costs in proportion to the maze's secrets.
Finding searchWalks(const Walk& start, const SearchLimits& limits);

} // namespace maze::challenge
