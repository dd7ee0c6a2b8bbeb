#include "editor/tools/stamp_ink.h"

#include "editor/tools/workbench.h"

#include <set>

namespace editor {

using maze::Area;
using maze::Cell;

Preview StampInk::apply(const Stroke& stroke, const Selection& mask, const Workbench& bench) const {
    const maze::TileSet& tileSet = bench.map().tileSet();
    const maze::Size board = bench.plane().tiles.size();
    const Cell origin = originFor(stroke.start, board);
    std::vector<Cell> cells = coveredCells(stroke, origin, tileSet);
    std::erase_if(
        cells, [&](Cell cell) { return !board.contains(cell) || (!mask.empty() && !mask.contains(cell)); });
    std::vector<maze::CellEdit> edits = maze::patternOn(cells, stamp_, origin, isOneTile_);
    const maze::Symmetry symmetry = symmetryFor(edits, bench);
    return {.edits = maze::withMirrorImages(std::move(edits), symmetry, board, tileSet),
            .frame = copyAt(stroke.end, origin)};
}

Cell StampInk::originFor(Cell start, maze::Size board) const {
    const maze::Size size = stamp_.size();
    const Cell centred = start - Cell{(size.width - 1) / 2, (size.height - 1) / 2};
    if (!isOneTile_ || !board.contains(start)) {
        return centred;
    }
    return {std::max(0, std::min(centred.x, board.width - size.width)),
            std::max(0, std::min(centred.y, board.height - size.height))};
}

Area StampInk::copyAt(Cell cell, Cell origin) const {
    return {cell - maze::Topology{stamp_.size()}.wrapped(cell - origin), stamp_.size()};
}

std::vector<Cell> StampInk::coveredCells(const Stroke& stroke, Cell origin,
                                         const maze::TileSet& tileSet) const {
    // There is only one of a unique tile to place, whatever the shape: it goes under the pointer.
    if (isOneTile_ && tileSet.describe(stamp_[{0, 0}].value_or(tileSet.blank())).unique) {
        return {stroke.end};
    }
    const bool isPatternInBox = stroke.kind == Stroke::Kind::Box && !isOneTile_ && stroke.start != stroke.end;
    const bool cutsCopiesOff = isPatternInBox || stroke.kind == Stroke::Kind::Region;
    if (cutsCopiesOff || stamp_.size() == maze::Size{1, 1}) {
        return stroke.cells;
    }
    std::set<Cell> corners;
    std::vector<Cell> covered;
    for (const Cell cell : stroke.cells) {
        const Area copy = copyAt(cell, origin);
        const bool isNew = corners.insert(copy.origin).second;
        if (isNew) {
            std::ranges::copy(cellsOf(copy), std::back_inserter(covered));
        }
    }
    return covered;
}

maze::Symmetry StampInk::symmetryFor(std::span<const maze::CellEdit> edits, const Workbench& bench) const {
    maze::Symmetry symmetry = bench.paintBox.symmetry();
    if (!isOneTile_ || stamp_.size() == maze::Size{1, 1}) {
        return symmetry;
    }
    // A tile of several cells is not mirrored onto a part of itself.
    const maze::Size board = bench.plane().tiles.size();
    for (const maze::CellEdit& edit : edits) {
        symmetry.leftRight = symmetry.leftRight && edit.cell.x != board.width - 1 - edit.cell.x;
        symmetry.topBottom = symmetry.topBottom && edit.cell.y != board.height - 1 - edit.cell.y;
    }
    return symmetry;
}

} // namespace editor
