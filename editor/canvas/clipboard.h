#pragma once

#include "libmaze/core/level.h"
#include "libmaze/core/tile_map.h"

namespace editor {

/// As text for other programs, and exactly, gaps included, for this one.
void copyStamp(const maze::Stamp& stamp, const maze::Game& game, const maze::TileSet& tileSet);

maze::Result<maze::Stamp> stampFromClipboard(const maze::Game& game, const maze::TileSet& tileSet);

} // namespace editor
