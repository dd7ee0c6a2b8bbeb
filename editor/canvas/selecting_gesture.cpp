#include "editor/canvas/gesture.h"
#include "editor/canvas/selection_edits.h"

#include <QCoreApplication>

namespace editor {
namespace {

using maze::Area;
using maze::Cell;

class Selecting final : public Gesture {
public:
    Selecting(Workbench& bench, Pointer pointer)
        : bench_(bench), tool_(bench.paintBox.tool()), combine_(combineFor(pointer.modifiers)),
          start_(pointer.cell), end_(pointer.cell) {}

    void moveTo(Pointer pointer) override { end_ = pointer.cell; }
    Preview preview() const override {
        return {{}, result(), tool_ == Tool::Select ? area() : Area{end_, {1, 1}}};
    }
    void finish() override { bench_.document.select(result()); }

private:
    Area area() const { return Area::spanning(start_, end_).intersected(bench_.plane().tiles.cells()); }

    Selection chosen() const {
        const maze::Plane& plane = bench_.plane();
        if (tool_ == Tool::Select) {
            return Selection(area());
        }
        if (!plane.tiles.contains(end_)) {
            return {};
        }
        return Selection(tool_ == Tool::Wand ? maze::connectedCells(plane, end_)
                                             : maze::cellsWith(plane.tiles, plane.tiles[end_]));
    }

    Selection result() const { return bench_.document.selection().combined(chosen(), combine_); }

    Workbench& bench_;
    Tool tool_;
    Selection::Combine combine_;
    Cell start_;
    Cell end_;
};

class Moving final : public Gesture {
public:
    Moving(Workbench& bench, Pointer pointer) : bench_(bench), start_(pointer.cell) {}

    void moveTo(Pointer pointer) override {
        offset_ = pointer.cell - start_;
        copies_ = pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    }

    Preview preview() const override { return moved().preview(); }

    void finish() override {
        moved().putDown(copies_ ? QCoreApplication::translate("Tool", "Copy Tiles")
                                : QCoreApplication::translate("Tool", "Move Tiles"));
    }

private:
    LiftedTiles moved() const {
        LiftedTiles tiles(bench_, copies_);
        tiles.move(offset_);
        return tiles;
    }

    Workbench& bench_;
    Cell start_;
    Cell offset_;
    bool copies_ = false;
};

} // namespace

Selection::Combine combineFor(Qt::KeyboardModifiers modifiers) {
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return shift ? Selection::Combine::Intersect : Selection::Combine::Subtract;
    }
    return shift ? Selection::Combine::Add : Selection::Combine::Replace;
}

std::unique_ptr<Gesture> beginSelecting(Workbench& bench, Pointer pointer) {
    if (combineFor(pointer.modifiers) == Selection::Combine::Replace &&
        bench.document.selection().contains(pointer.cell)) {
        return std::make_unique<Moving>(bench, pointer);
    }
    return std::make_unique<Selecting>(bench, pointer);
}

} // namespace editor
