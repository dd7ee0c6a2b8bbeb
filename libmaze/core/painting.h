#pragma once

#include "libmaze/core/tile_map.h"

/// The geometry of painting, for any game. These functions only work out edits; `TileMap` makes them.
namespace maze {

/// A cell that a brush leaves as it is.
struct RefusedCell {
    Cell cell;
    /// A sentence.
    Text reason;
};

/// From `from` to `to` in steps to side neighbours, so that a wall drawn along it has no diagonal gaps.
std::vector<Cell> lineCells(Cell from, Cell to);

/// The cells that are joined to `start` by side neighbours with the same tile, across edges that wrap.
std::vector<Cell> connectedCells(const Plane& plane, Cell start);

std::vector<Cell> cellsWith(const TileGrid& tiles, TileId tile);

Area boundsOf(std::span<const Cell> cells);

/// The stamp that places one whole tile of this kind.
Stamp stampOf(const TileKind& kind);

/// The tiles on `cells`, in a stamp the size of their bounds.
Stamp capture(const TileGrid& tiles, std::span<const Cell> cells);

/// Where `cell` of a rectangle of `size` ends up.
Cell transformedCell(Cell cell, Size size, Transform transform);

Direction transformed(Direction direction, Transform transform);

template <typename T>
Grid<T> transformedGrid(const Grid<T>& grid, Transform transform) {
    const bool rotates =
        transform == Transform::RotateClockwise || transform == Transform::RotateAnticlockwise;
    Grid<T> result(rotates ? Size{grid.height(), grid.width()} : grid.size());
    for (const Cell cell : grid.cells()) {
        result[transformedCell(cell, grid.size(), transform)] = grid[cell];
    }
    return result;
}

/// Arrows and the like turn with the stamp.
Stamp transformed(const Stamp& stamp, Transform transform, const TileSet& tileSet);

/// Adds the stamp with its top left corner on `origin`.
void addStamp(std::vector<CellEdit>& edits, const Stamp& stamp, Cell origin);

/// Covers `cells` with the stamp repeated side by side, one copy having its top left corner on `origin`.
/// With `onlyWhole`, copies that do not fit entirely are left out.
std::vector<CellEdit> patternOn(std::span<const Cell> cells, const Stamp& stamp, Cell origin, bool onlyWhole);

struct Symmetry {
    bool leftRight = false;
    bool topBottom = false;
};

/// `edits` after their mirror images about the middle of a plane, so that the originals win.
std::vector<CellEdit> withMirrorImages(std::vector<CellEdit> edits, Symmetry symmetry, Size size,
                                       const TileSet& tileSet);

/// Only the last edit of each cell that lies within `size`, in the order given.
std::vector<CellEdit> lastEditsWithin(std::span<const CellEdit> edits, Size size);

} // namespace maze
