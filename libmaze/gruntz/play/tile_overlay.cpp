#include "libmaze/gruntz/play/tile_overlay.h"

namespace maze::gruntz {

TileOverlay::TileOverlay(const TileGrid& start)
    : start_(std::make_shared<const TileGrid>(start)), size_(start.size()) {}

void TileOverlay::set(Cell cell, TileId tile) {
    if (tile != (*start_)[cell]) {
        changes_[cell] = tile;
        filter_[rowOf(cell)] |= bitOf(cell);
    } else if (mayDiffer(cell)) {
        changes_.erase(cell);
    }
}

void TileOverlay::transform(const std::function<TileId(TileId)>& change) {
    // Built afresh, each change goes at the end. In place, each would move all those after it.
    const TileOverlay before = *this;
    changes_ = {};
    filter_ = {};
    for (const Cell cell : cells()) {
        set(cell, change(before[cell]));
    }
}

} // namespace maze::gruntz
