#pragma once

#include "libmaze/gruntz/terrain/edges.h"

namespace maze::gruntz {

/// The edge, stairs or dock that shows what `tile` does once it is flipped or turned. Any other tile stays.
TileId turnedTerrain(const EdgeTable& table, TileId tile, Transform transform);

} // namespace maze::gruntz
