#include "editor/canvas/tools/select_tools.h"

#include "editor/canvas/tile_canvas.h"
#include "editor/canvas/tools/tile_tools.h"
#include "editor/tools/selection_edits.h"

namespace editor {
namespace {

using maze::Area;
using maze::Cell;

/// The cells that a drag chooses, and those to frame meanwhile.
struct Chosen {
    Selection cells;
    Area frame;
};
using Chooser = Chosen (*)(const Drag& drag, const maze::Plane& plane);

Chosen chooseRectangle(const Drag& drag, const maze::Plane& plane) {
    const Area area = Area::spanning(drag.from.cell, drag.to.cell).intersected(plane.tiles.cells());
    return {Selection(area), area};
}

Chosen chooseConnected(const Drag& drag, const maze::Plane& plane) {
    const Cell cell = drag.to.cell;
    return {plane.tiles.contains(cell) ? Selection(maze::connectedCells(plane, cell)) : Selection(),
            {cell, {1, 1}}};
}

Chosen chooseSameTile(const Drag& drag, const maze::Plane& plane) {
    const Cell cell = drag.to.cell;
    return {plane.tiles.contains(cell) ? Selection(maze::cellsWith(plane.tiles, plane.tiles[cell]))
                                       : Selection(),
            {cell, {1, 1}}};
}

class SelectGesture final : public Gesture {
public:
    SelectGesture(Workbench& bench, Chooser choose) : bench_(bench), choose_(choose) {}

    Preview preview(const Drag& drag) const override {
        const Chosen chosen = choose_(drag, bench_.plane());
        return {.selection =
                    bench_.document.selection().combined(chosen.cells, combineFor(drag.from.modifiers)),
                .frame = chosen.frame};
    }

    void commit(const Drag& drag) override { bench_.document.select(*preview(drag).selection); }

private:
    Workbench& bench_;
    Chooser choose_;
};

class MoveTilesGesture final : public Gesture {
public:
    explicit MoveTilesGesture(Workbench& bench) : bench_(bench) {}

    Preview preview(const Drag& drag) const override {
        Preview shown = moved(drag).preview();
        shown.cursor = Qt::SizeAllCursor;
        return shown;
    }

    void commit(const Drag& drag) override {
        moved(drag).putDown(copies(drag) ? Tool::tr("Copy Tiles") : Tool::tr("Move Tiles"));
    }

private:
    static bool copies(const Drag& drag) {
        return drag.to.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    }

    LiftedTiles moved(const Drag& drag) const {
        LiftedTiles tiles(bench_, copies(drag));
        tiles.move(drag.to.cell - drag.from.cell);
        return tiles;
    }

    Workbench& bench_;
};

class SelectTilesTool final : public ToolFor<TileCanvas> {
public:
    SelectTilesTool(ToolInfo info, Chooser choose) : ToolFor(std::move(info)), choose_(choose) {}

private:
    Preview hover(TileCanvas& canvas, const Pointer& pointer) const override {
        return {.cursor = canvas.document().selection().contains(pointer.cell) ? Qt::SizeAllCursor
                                                                               : Qt::ArrowCursor};
    }

    std::unique_ptr<Gesture> press(TileCanvas& canvas, const Pointer& pointer) const override {
        if (combineFor(pointer.modifiers) == Selection::Combine::Replace &&
            canvas.document().selection().contains(pointer.cell)) {
            return std::make_unique<MoveTilesGesture>(canvas.bench());
        }
        return std::make_unique<SelectGesture>(canvas.bench(), choose_);
    }

    Chooser choose_;
};

} // namespace

std::unique_ptr<Tool> rectangleSelectTool() {
    return std::make_unique<SelectTilesTool>(
        tileToolInfo("select", Tool::tr("Select and Move"), Qt::Key_R, ToolGroup::Selecting),
        chooseRectangle);
}

std::unique_ptr<Tool> wandTool() {
    return std::make_unique<SelectTilesTool>(
        tileToolInfo("wand", Tool::tr("Magic Wand"), Qt::Key_W, ToolGroup::Selecting), chooseConnected);
}

std::unique_ptr<Tool> sameTileSelectTool() {
    ToolInfo info =
        tileToolInfo("select-same", Tool::tr("Select Same Tile"), Qt::Key_S, ToolGroup::Selecting);
    // Among objects, S selects those.
    info.objectKeys = QList<QKeySequence>();
    return std::make_unique<SelectTilesTool>(std::move(info), chooseSameTile);
}

} // namespace editor
