#pragma once

#include "editor/canvas/tile_canvas.h"
#include "editor/canvas/tools/tile_tools.h"

namespace editor {

/// A click takes up a tile, and a drag captures a stamp.
class PickGesture final : public Gesture {
public:
    explicit PickGesture(TileCanvas& canvas) : canvas_(canvas), bench_(canvas.bench()) {}

    Preview preview(const Drag& drag) const override { return {.frame = areaOf(drag)}; }

    void commit(const Drag& drag) override {
        const maze::TileGrid& tiles = bench_.plane().tiles;
        const maze::Area area = areaOf(drag);
        if (area.size == maze::Size{1, 1}) {
            bench_.paintBox.setTile(tiles[area.origin]);
        } else if (!area.empty()) {
            canvas_.offerPiece(canvas_.pieceOn(cellsOf(area)));
        }
    }

private:
    maze::Area areaOf(const Drag& drag) const {
        return maze::Area::spanning(drag.from.cell, drag.to.cell).intersected(bench_.plane().tiles.cells());
    }

    TileCanvas& canvas_;
    Workbench& bench_;
};

class PickerTool final : public ToolFor<TileCanvas> {
public:
    PickerTool() : ToolFor(tileToolInfo("picker", Tool::tr("Picker"), Qt::Key_I, ToolGroup::Painting)) {}

private:
    std::unique_ptr<Gesture> press(TileCanvas& canvas, const Pointer& /*pointer*/) const override {
        return std::make_unique<PickGesture>(canvas);
    }
};

} // namespace editor
