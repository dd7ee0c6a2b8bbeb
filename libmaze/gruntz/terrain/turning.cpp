#include "libmaze/gruntz/terrain/turning.h"

#include "libmaze/core/painting.h"

namespace maze::gruntz {
namespace {

Stairs turnedStairs(Stairs stairs, Transform transform) {
    const Cell along = offsetOf(stairs.shape.inwards().value()).x == 0 ? Cell{1, 0} : Cell{0, 1};
    const Cell turned = transformedCell(along, {1, 1}, transform);
    const bool endsSwap = turned.x + turned.y < 0;
    if (endsSwap && stairs.part != Stairs::Part::Step) {
        stairs.part = stairs.part == Stairs::Part::First ? Stairs::Part::Last : Stairs::Part::First;
    }
    return {stairs.shape.transformed(transform), stairs.part};
}

} // namespace

TileId turnedTerrain(const EdgeTable& table, TileId tile, Transform transform) {
    if (const auto stairs = stairsOf(tile)) {
        return stairsTile(turnedStairs(*stairs, transform));
    }
    if (const auto dock = dockShape(tile)) {
        return dockTile(dock->transformed(transform));
    }
    const auto edge = table.edgeOf(tile);
    if (!edge || edge->shape.transformed(transform) == edge->shape) {
        return tile;
    }
    return table.tileFor({edge->family, edge->shape.transformed(transform)});
}

} // namespace maze::gruntz
