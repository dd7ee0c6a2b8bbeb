#include "editor/tools/paint_box.h"

#include "editor/tools/stamp_ink.h"

namespace editor {

PaintBox::PaintBox(Tools tools, const maze::TileSet& tileSet)
    : ToolBox(std::move(tools)), tileSet_(tileSet), lastInkTool_(&firstOf(ToolGroup::Painting)),
      eraser_(std::make_shared<StampInk>(maze::Stamp({1, 1}, tileSet.blank()), false)) {
    connect(this, &ToolBox::taken, this, [this] {
        if (tool().info().usesInk) {
            lastInkTool_ = &tool();
        }
    });
    setTile(tileSet.firstBrush());
}

void PaintBox::takeInk(std::shared_ptr<const Ink> ink) {
    ink_ = std::move(ink);
    takeTool(*lastInkTool_);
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
    stampInk_ = std::make_shared<StampInk>(stamp_, tile_.has_value());
    takeInk(stampInk_);
}

void PaintBox::setTile(maze::TileId tile) {
    setStamp(maze::stampOf(tileSet_.describe(tile)));
}

void PaintBox::dropPattern() {
    if (holdsStamp() && !tile_ && tool().info().usesInk) {
        setTile(lastTile_);
    }
}

} // namespace editor
