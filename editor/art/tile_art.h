#pragma once

#include "editor/art/sprites.h"
#include "libmaze/core/tile_map.h"

namespace editor {

/// How one level's tiles look. A cell's look may depend on its eight neighbours, and on nothing further away.
class TileArt {
public:
    virtual ~TileArt() = default;

    /// An opaque picture of `cells`, which lie within the planes. These need not be the level's own, so that
    /// an edit can be shown before it is made.
    virtual QImage render(std::span<const maze::Plane> planes, maze::Area cells, int tilePixels,
                          Quality quality) const = 0;

    /// One whole tile by itself, for palettes and lists.
    virtual QImage picture(maze::TileId tile, int pixels) const = 0;
};

} // namespace editor
