#pragma once

#include "libmaze/core/tile_map.h"

namespace maze::mcminos {

/// The name and explanation of every tile, in the order of the palette.
std::span<const TileKind> tileKinds();

} // namespace maze::mcminos
