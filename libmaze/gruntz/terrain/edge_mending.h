#pragma once

#include "libmaze/gruntz/terrain/edges.h"

namespace maze::gruntz {

/// Edits that make the edges meet, as far as they can without touching a cell that is marked in `locked`, or
/// one that holds anything but bare terrain.
///
/// An area keeps its size: its outermost cells become its edge. Only what is too thin for that, such as a
/// wall of one cell, takes in the ground beside it.
std::vector<CellEdit> mendEdges(const TileGrid& tiles, const EdgeTable& table, Grid<bool> locked);

} // namespace maze::gruntz
