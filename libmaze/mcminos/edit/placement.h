#pragma once

#include "libmaze/mcminos/format/source.h"

namespace maze::mcminos {

/// The changes that `edits` make under the rules for placing: McMinos moves rather than doubles, and a
/// castle that loses a quarter goes altogether.
std::vector<CellEdit> planPlacement(const Plane& plane, std::span<const CellEdit> edits);

/// The cells that McMinos can walk to without dying, leaving the level, or using anything but keys.
std::vector<Cell> walkableCells(const Source& source);

/// A pea for each walkable cell of bare floor.
std::vector<CellEdit> peasForWalkableFloor(const Source& source);

/// Whether most of the outermost cells are walls.
bool isWalledIn(const TileGrid& tiles);
/// What to paint after growing to `size`, with the old top left cell at `offset`, so that the outermost walls
/// are outermost again. Gaps in them stay gaps.
std::vector<CellEdit> borderMovedOut(const TileGrid& tiles, Size size, Cell offset);

} // namespace maze::mcminos
