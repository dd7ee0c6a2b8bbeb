#include "editor/canvas/gesture.h"

#include <set>

namespace editor {
namespace {

using maze::Area;
using maze::Cell;

/// Every painting tool is a shape, which the stamp covers side by side, and then its mirror images.
class Painting final : public Gesture {
public:
    Painting(Workbench& bench, Pointer pointer)
        : bench_(bench), tool_(bench.paintBox.tool()),
          stamp_(tool_ == Tool::Eraser ? maze::Stamp({1, 1}, bench.paintBox.tileSet().blank())
                                       : bench.paintBox.stamp()),
          whole_(tool_ != Tool::Eraser && bench.paintBox.tile().has_value()), start_(pointer.cell),
          end_(pointer.cell), masked_(bench.document.selection().contains(pointer.cell)) {
        if (isFreehand() && pointer.modifiers.testFlag(Qt::ShiftModifier) && bench.strokeEnd) {
            start_ = *bench.strokeEnd;
        }
        path_ = maze::lineCells(start_, end_);
        const maze::Size size = stamp_.size();
        origin_ = start_ - Cell{(size.width - 1) / 2, (size.height - 1) / 2};
        if (const maze::Size board = bench.plane().tiles.size(); whole_ && board.contains(start_)) {
            origin_ = {std::max(0, std::min(origin_.x, board.width - size.width)),
                       std::max(0, std::min(origin_.y, board.height - size.height))};
        }
    }

    void moveTo(Pointer pointer) override {
        if (isFreehand()) {
            std::ranges::copy(maze::lineCells(end_, pointer.cell), std::back_inserter(path_));
        }
        end_ = pointer.cell;
        if (!isFreehand() && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            constrain();
        }
    }

    Preview preview() const override {
        if (isFreehand()) {
            return {edits(), {}, blockAt(end_)};
        }
        if (tool_ == Tool::Fill) {
            return {edits(), {}, {end_, {1, 1}}};
        }
        return {edits(), {}, start_ == end_ ? blockAt(end_) : Area::spanning(start_, end_)};
    }

    void finish() override {
        // Painting that starts outside the selection is not meant for it.
        bench_.paint(nameOf(tool_), edits(), masked_ ? std::nullopt : std::optional(Selection()));
        bench_.strokeEnd = end_;
    }

private:
    bool isFreehand() const { return tool_ == Tool::Brush || tool_ == Tool::Eraser; }

    /// A line becomes level or upright, and a rectangle square.
    void constrain() {
        const Cell span = end_ - start_;
        if (tool_ == Tool::Line) {
            end_ = start_ + (std::abs(span.x) > std::abs(span.y) ? Cell{span.x, 0} : Cell{0, span.y});
        } else if (tool_ != Tool::Fill) {
            const int side = std::max(std::abs(span.x), std::abs(span.y));
            end_ = start_ + Cell{span.x < 0 ? -side : side, span.y < 0 ? -side : side};
        }
    }

    /// The copy of the stamp that `cell` lies in.
    Area blockAt(Cell cell) const {
        return {cell - maze::Topology{stamp_.size()}.wrapped(cell - origin_), stamp_.size()};
    }

    std::vector<Cell> wholeBlocks(const std::vector<Cell>& cells) const {
        if (stamp_.size() == maze::Size{1, 1}) {
            return cells;
        }
        std::set<Cell> corners;
        std::vector<Cell> covered;
        for (const Cell cell : cells) {
            if (const Area block = blockAt(cell); corners.insert(block.origin).second) {
                std::ranges::copy(cellsOf(block), std::back_inserter(covered));
            }
        }
        return covered;
    }

    std::vector<Cell> rectangle() const {
        const Area area = Area::spanning(start_, end_);
        std::vector<Cell> cells = cellsOf(area.intersected(bench_.plane().tiles.cells()));
        if (tool_ == Tool::Frame) {
            std::erase_if(cells, [inside = area.grown(-1)](Cell cell) { return inside.contains(cell); });
        }
        return whole_ || start_ == end_ ? wholeBlocks(cells) : cells;
    }

    std::vector<Cell> shape() const {
        switch (tool_) {
        case Tool::Line: return wholeBlocks(maze::lineCells(start_, end_));
        case Tool::Rectangle:
        case Tool::Frame: return rectangle();
        case Tool::Fill: return maze::connectedCells(bench_.plane(), end_);
        default: return wholeBlocks(path_);
        }
    }

    std::vector<maze::CellEdit> edits() const {
        const maze::TileSet& tileSet = bench_.paintBox.tileSet();
        const maze::Size board = bench_.plane().tiles.size();
        // There is only one of a unique tile to place, whatever the shape: it goes under the pointer.
        const bool unique = whole_ && tileSet.describe(stamp_[{0, 0}].value_or(tileSet.blank())).unique;
        std::vector<Cell> cells = unique ? std::vector{end_} : shape();
        std::erase_if(cells, [&](Cell cell) {
            return !board.contains(cell) || (masked_ && !bench_.document.selection().contains(cell));
        });
        std::vector<maze::CellEdit> painted = maze::patternOn(cells, stamp_, origin_, whole_);
        const maze::Symmetry symmetry = symmetryFor(painted);
        return maze::withMirrorImages(std::move(painted), symmetry, board, tileSet);
    }

    /// A whole tile of several cells is not mirrored onto a part of itself.
    maze::Symmetry symmetryFor(std::span<const maze::CellEdit> painted) const {
        maze::Symmetry symmetry = bench_.paintBox.symmetry();
        if (!whole_ || stamp_.size() == maze::Size{1, 1}) {
            return symmetry;
        }
        const maze::Size board = bench_.plane().tiles.size();
        for (const maze::CellEdit& edit : painted) {
            symmetry.leftRight = symmetry.leftRight && edit.cell.x != board.width - 1 - edit.cell.x;
            symmetry.topBottom = symmetry.topBottom && edit.cell.y != board.height - 1 - edit.cell.y;
        }
        return symmetry;
    }

    Workbench& bench_;
    Tool tool_;
    maze::Stamp stamp_;
    /// The stamp is one tile, of which a part must never be placed.
    bool whole_;
    Cell start_;
    Cell end_;
    bool masked_;
    Cell origin_;
    std::vector<Cell> path_;
};

class Picking final : public Gesture {
public:
    Picking(Workbench& bench, Pointer pointer) : bench_(bench), start_(pointer.cell), end_(pointer.cell) {}

    void moveTo(Pointer pointer) override { end_ = pointer.cell; }
    Preview preview() const override { return {{}, {}, area()}; }

    void finish() override {
        const maze::TileGrid& tiles = bench_.plane().tiles;
        if (area().size == maze::Size{1, 1}) {
            bench_.paintBox.setTile(tiles[area().origin]);
        } else if (!area().empty()) {
            bench_.paintBox.setStamp(maze::capture(tiles, cellsOf(area())));
            bench_.paintBox.setTool(Tool::Brush);
        }
    }

private:
    Area area() const { return Area::spanning(start_, end_).intersected(bench_.plane().tiles.cells()); }

    Workbench& bench_;
    Cell start_;
    Cell end_;
};

} // namespace

std::unique_ptr<Gesture> beginPainting(Workbench& bench, Pointer pointer) {
    return std::make_unique<Painting>(bench, pointer);
}

std::unique_ptr<Gesture> beginPicking(Workbench& bench, Pointer pointer) {
    return std::make_unique<Picking>(bench, pointer);
}

} // namespace editor
