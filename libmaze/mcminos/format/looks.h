#pragma once

#include "libmaze/mcminos/format/tiles.h"

/// What the game chooses from a cell's neighbours.
namespace maze::mcminos {

/// 1 for a wall above, plus 2 for one to the right, 4 below and 8 to the left.
int wallShape(const Plane& plane, Cell cell);

/// Whether a door here stands between a wall above and a wall below.
bool isVerticalDoor(const Plane& plane, Cell cell);

/// Whether the game draws a castle that has `cell` as its bottom left quarter.
bool anchorsCastle(const Plane& plane, Cell cell);

/// Whether `cell` lies in some 2 by 2 square of castle cells.
bool inWholeCastle(const Plane& plane, Cell cell);

} // namespace maze::mcminos
