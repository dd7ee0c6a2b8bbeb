#pragma once

#include "libmaze/core/tile_map.h"

namespace editor {

/// A copy of a level's planes on which edits can be tried out. Each change returns the cells that it touched,
/// so that a view repaints only those.
class PreviewedPlanes {
public:
    std::span<const maze::Plane> planes() const { return planes_; }
    /// Where the copy differs from the level.
    maze::Area previewed() const { return previewed_; }

    /// Drops the preview and becomes like `map`.
    void reset(const maze::TileMap& map);
    /// Replaces the preview with what `edits` would do.
    maze::Area preview(const maze::TileMap& map, std::size_t plane, std::span<const maze::CellEdit> edits);

private:
    std::vector<maze::Plane> planes_;
    /// In reading order.
    std::vector<maze::CellEdit> edits_;
    maze::Area previewed_;
};

} // namespace editor
