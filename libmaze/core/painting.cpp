#include "libmaze/core/painting.h"

#include <cstdlib>
#include <ranges>

namespace maze {

Cell transformedCell(Cell cell, Size size, Transform transform) {
    switch (transform) {
    case Transform::FlipHorizontally: return {size.width - 1 - cell.x, cell.y};
    case Transform::FlipVertically: return {cell.x, size.height - 1 - cell.y};
    case Transform::RotateClockwise: return {size.height - 1 - cell.y, cell.x};
    case Transform::RotateAnticlockwise: return {cell.y, size.width - 1 - cell.x};
    }
    return cell;
}

Direction transformed(Direction direction, Transform transform) {
    return *std::ranges::find(allDirections, transformedCell(offsetOf(direction), {1, 1}, transform),
                              offsetOf);
}

std::vector<Cell> lineCells(Cell from, Cell to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        // Cross whichever cell border the straight line meets next.
        if ((1 + (2 * x)) * down < (1 + (2 * y)) * across) {
            ++x;
            from.x += to.x > from.x ? 1 : -1;
        } else {
            ++y;
            from.y += to.y > from.y ? 1 : -1;
        }
        cells.push_back(from);
    }
    return cells;
}

std::vector<Cell> connectedCells(const Plane& plane, Cell start) {
    return flood(plane.tiles.size(), start, [&](Cell cell, const auto& reach) {
        for (const Direction direction : allDirections) {
            const auto next = plane.topology.neighbour(cell, direction);
            if (next && plane.tiles[*next] == plane.tiles[cell]) {
                reach(*next);
            }
        }
    });
}

std::vector<Cell> cellsWith(const TileGrid& tiles, TileId tile) {
    std::vector<Cell> cells;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == tile) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Area boundsOf(std::span<const Cell> cells) {
    Area bounds;
    for (const Cell cell : cells) {
        bounds = bounds.including(cell);
    }
    return bounds;
}

Stamp stampOf(const TileKind& kind) {
    return Stamp(kind.footprint, kind.id);
}

Stamp capture(const TileGrid& tiles, std::span<const Cell> cells) {
    const Area bounds = boundsOf(cells);
    Stamp stamp(bounds.size);
    for (const Cell cell : cells) {
        stamp[cell - bounds.origin] = tiles[cell];
    }
    return stamp;
}

Stamp transformed(const Stamp& stamp, Transform transform, const TileSet& tileSet) {
    Stamp result = transformedGrid(stamp, transform);
    for (const Cell cell : result.cells()) {
        if (auto& tile = result[cell]) {
            tile = tileSet.transformed(*tile, transform);
        }
    }
    return result;
}

void addStamp(std::vector<CellEdit>& edits, const Stamp& stamp, Cell origin) {
    for (const Cell cell : stamp.cells()) {
        if (const auto& tile = stamp[cell]) {
            edits.push_back({origin + cell, *tile});
        }
    }
}

std::vector<CellEdit> patternOn(std::span<const Cell> cells, const Stamp& stamp, Cell origin,
                                bool onlyWhole) {
    const Area bounds = boundsOf(cells);
    Grid<bool> covered(onlyWhole ? bounds.size : Size{});
    if (onlyWhole) {
        for (const Cell cell : cells) {
            covered[cell - bounds.origin] = true;
        }
    }
    const auto fitsAt = [&](Cell corner) {
        for (const Cell part : Area{corner - bounds.origin, stamp.size()}) {
            if (!covered.contains(part) || !covered[part]) {
                return false;
            }
        }
        return true;
    };
    std::vector<CellEdit> edits;
    const Topology repeating{stamp.size()};
    for (const Cell cell : cells) {
        const Cell within = repeating.wrapped(cell - origin);
        if (const auto& tile = stamp[within]; tile && (!onlyWhole || fitsAt(cell - within))) {
            edits.push_back({cell, *tile});
        }
    }
    return edits;
}

std::vector<CellEdit> withMirrorImages(std::vector<CellEdit> edits, Symmetry symmetry, Size size,
                                       const TileSet& tileSet) {
    const auto addImages = [&](Transform flip) {
        std::vector<CellEdit> images;
        images.reserve(edits.size());
        for (const CellEdit& edit : edits) {
            images.push_back({transformedCell(edit.cell, size, flip), tileSet.transformed(edit.tile, flip)});
        }
        edits.insert(edits.begin(), images.begin(), images.end());
    };
    if (symmetry.leftRight) {
        addImages(Transform::FlipHorizontally);
    }
    if (symmetry.topBottom) {
        addImages(Transform::FlipVertically);
    }
    return edits;
}

std::vector<CellEdit> lastEditsWithin(std::span<const CellEdit> edits, Size size) {
    Grid<bool> seen(size);
    std::vector<CellEdit> kept;
    for (const CellEdit& edit : std::views::reverse(edits)) {
        if (seen.contains(edit.cell) && !seen[edit.cell]) {
            seen[edit.cell] = true;
            kept.push_back(edit);
        }
    }
    std::ranges::reverse(kept);
    return kept;
}

} // namespace maze
