#include "libmaze/mcminos/format/looks.h"

namespace maze::mcminos {
namespace {

Tile tileNear(const Plane& plane, Cell cell) {
    const auto resolved = plane.topology.resolve(cell);
    return resolved ? tileOf(plane.tiles[*resolved]) : Tile::Floor;
}

bool allCastle(const Plane& plane, std::initializer_list<Cell> cells) {
    return std::ranges::all_of(cells, [&](Cell cell) { return tileNear(plane, cell) == Tile::Castle; });
}

} // namespace

int wallShape(const Plane& plane, Cell cell) {
    if (plane.tiles.cells().grown(-1).contains(cell)) {
        // Away from the edges there is nothing to resolve, and a zoomed-out canvas asks this for every wall.
        const auto wall = [&](int x, int y) {
            return static_cast<int>(isWall(tileOf(plane.tiles[cell + Cell{x, y}])));
        };
        return wall(0, -1) + (2 * wall(1, 0)) + (4 * wall(0, 1)) + (8 * wall(-1, 0));
    }
    int shape = 0;
    for (const Direction direction : allDirections) {
        if (isWall(tileNear(plane, cell + offsetOf(direction)))) {
            shape += 1 << static_cast<int>(direction);
        }
    }
    return shape;
}

bool isVerticalDoor(const Plane& plane, Cell cell) {
    return isWall(tileNear(plane, cell + Cell{0, -1})) && isWall(tileNear(plane, cell + Cell{0, 1}));
}

bool anchorsCastle(const Plane& plane, Cell cell) {
    return allCastle(plane, {cell, cell + Cell{0, -1}, cell + Cell{1, 0}});
}

bool inWholeCastle(const Plane& plane, Cell cell) {
    for (const Cell corner : Area{cell - Cell{1, 1}, {2, 2}}) {
        if (allCastle(plane, {corner, corner + Cell{1, 0}, corner + Cell{0, 1}, corner + Cell{1, 1}})) {
            return true;
        }
    }
    return false;
}

} // namespace maze::mcminos
