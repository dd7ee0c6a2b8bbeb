#pragma once

#include "libmaze/gruntz/format/wwd.h"

namespace maze::gruntz {

/// Gives a map that has just been moved here from `oldArea` the numbers that its terrain has in its new area,
/// and lets its table follow wherever the designer has not changed that.
void translateTerrain(Wwd& wwd, int oldArea);
/// The same for a piece of a map.
void translateTerrain(std::span<CellEdit> tiles, std::span<Object> objects, int oldArea, int newArea);

} // namespace maze::gruntz
