#pragma once

#include "libmaze/core/change.h"
#include "libmaze/core/geometry.h"

namespace maze {

/// The capability of a level whose outermost cells may be a wall that can move.
class Bordered {
public:
    virtual ~Bordered() = default;

    virtual bool hasBorder() const = 0;
    /// As `TileMap::resize` to a size that is no smaller, but the wall moves out to the new edge.
    virtual Result<Change> growWithBorder(Size size, Cell offset) = 0;
};

} // namespace maze
