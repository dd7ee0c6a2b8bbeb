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

} // namespace maze::mcminos
