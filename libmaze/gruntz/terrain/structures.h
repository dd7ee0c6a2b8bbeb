#pragma once

#include "libmaze/gruntz/terrain/edges.h"

/// Stairs, docks and bridges, which take their numbers from the terrain that they are put on.
namespace maze::gruntz {

/// Makes `cell` a step, and the cliff beside it the sides. Next to other steps it widens them.
Result<void> buildStairs(TileGrid& tiles, const EdgeTable& table, Cell cell);
Result<void> buildDock(TileGrid& tiles, const EdgeTable& table, Cell cell);

/// If `edits` are a bridge that is drawn across water or a death area: that bridge, of the kind that belongs
/// there, from dock to dock. Any other edits come back as they are.
std::vector<CellEdit> withDocks(const TileGrid& tiles, const EdgeTable& table,
                                std::span<const CellEdit> edits);

} // namespace maze::gruntz
