#include "editor/tools/paint_box.h"

namespace editor {

PaintBox::PaintBox(const maze::TileSet& tileSet) : tileSet_(tileSet) {
    setTile(tileSet.firstBrush());
}

void PaintBox::setTool(Tool tool) {
    tool_ = tool;
    lastPaintingTool_ = paintsWithStamp(tool) ? tool : lastPaintingTool_;
    Q_EMIT changed();
}

void PaintBox::setSymmetry(maze::Symmetry symmetry) {
    symmetry_ = symmetry;
    Q_EMIT changed();
}

void PaintBox::setStamp(maze::Stamp stamp) {
    if (stamp.size().empty()) {
        return;
    }
    stamp_ = std::move(stamp);
    tile_ = stamp_[{0, 0}];
    if (tile_ && stamp_ == maze::stampOf(tileSet_.describe(*tile_))) {
        lastTile_ = *tile_;
    } else {
        tile_.reset();
    }
    setTool(lastPaintingTool_);
}

void PaintBox::setTile(maze::TileId tile) {
    setStamp(maze::stampOf(tileSet_.describe(tile)));
}

bool PaintBox::dropPattern() {
    if (tile_ || !paintsWithStamp(tool_)) {
        return false;
    }
    setTile(lastTile_);
    return true;
}

void PaintBox::store(std::size_t slot) {
    stored_.at(slot) = stamp_;
    Q_EMIT changed();
}

void PaintBox::recall(std::size_t slot) {
    if (const auto& stamp = stored_.at(slot)) {
        setStamp(*stamp);
    }
}

} // namespace editor
