#pragma once

#include "libmaze/challenge/format/maze.h"

#include <set>

namespace maze::challenge {

/// Positions beyond this are not believed.
inline constexpr Area mapRoom{{-10'000, -10'000}, {20'001, 20'001}};

/// A place on the map for each room. Those in `known` keep theirs, and the rest follow from the passages:
/// next to the room that leads to them if that is free, and else as near as can be.
std::vector<Cell> arrange(const Maze& maze, const std::map<RoomNumber, Cell>& known = {});

/// The free cell that is nearest to `wanted`.
Cell freeCellNear(Cell wanted, const std::set<Cell>& taken);

} // namespace maze::challenge
