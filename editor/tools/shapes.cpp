#include "editor/tools/shapes.h"

#include "editor/document/selection.h"
#include "libmaze/core/painting.h"

namespace editor {
namespace {

using maze::Area;
using maze::Cell;

Area frameBetween(Cell start, Cell end) {
    return start == end ? Area() : Area::spanning(start, end);
}

} // namespace

Stroke freehandShape(const Track& track, const maze::Plane& /*plane*/) {
    const Cell start = track.joins.value_or(track.cells.front());
    std::vector<Cell> path{start};
    for (const Cell cell : track.cells) {
        const std::vector<Cell> steps = maze::lineCells(path.back(), cell);
        path.insert(path.end(), steps.begin() + 1, steps.end());
    }
    return {.kind = Stroke::Kind::Path, .cells = std::move(path), .start = start, .end = track.cells.back()};
}

Stroke lineShape(const Track& track, const maze::Plane& /*plane*/) {
    const Cell start = track.cells.front();
    Cell end = track.cells.back();
    if (track.isConstrained) {
        const bool isLevel = std::abs(end.x - start.x) > std::abs(end.y - start.y);
        end = isLevel ? Cell{end.x, start.y} : Cell{start.x, end.y};
    }
    return {.kind = Stroke::Kind::Path,
            .cells = maze::lineCells(start, end),
            .start = start,
            .end = end,
            .frame = frameBetween(start, end)};
}

Stroke rectangleShape(const Track& track, const maze::Plane& plane) {
    const Cell start = track.cells.front();
    Cell end = track.cells.back();
    if (track.isConstrained) {
        const Cell span = end - start;
        const int side = std::max(std::abs(span.x), std::abs(span.y));
        end = start + Cell{span.x < 0 ? -side : side, span.y < 0 ? -side : side};
    }
    return {.kind = Stroke::Kind::Box,
            .cells = cellsOf(Area::spanning(start, end).intersected(plane.tiles.cells())),
            .start = start,
            .end = end,
            .frame = frameBetween(start, end)};
}

Stroke frameShape(const Track& track, const maze::Plane& plane) {
    Stroke stroke = rectangleShape(track, plane);
    const Area inside = Area::spanning(stroke.start, stroke.end).grown(-1);
    std::erase_if(stroke.cells, [inside](Cell cell) { return inside.contains(cell); });
    return stroke;
}

Stroke fillShape(const Track& track, const maze::Plane& plane) {
    const Cell end = track.cells.back();
    return {.kind = Stroke::Kind::Region,
            .cells = maze::connectedCells(plane, end),
            .start = track.cells.front(),
            .end = end,
            .frame = {end, {1, 1}}};
}

} // namespace editor
