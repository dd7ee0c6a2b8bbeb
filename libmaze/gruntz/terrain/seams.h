#pragma once

#include "libmaze/gruntz/terrain/edges.h"

namespace maze::gruntz {

/// Two cells side by side whose edges do not meet. `first` is to the west or the north.
struct Seam {
    Cell first;
    Cell second;
};

/// In reading order.
std::vector<Seam> findSeams(const TileGrid& tiles, const EdgeTable& table);

/// Whether a cell fails to meet its neighbour on one side. It meets the end of the map.
bool hasSeam(const TileGrid& tiles, const EdgeTable& table, Cell cell, Direction side);

} // namespace maze::gruntz
