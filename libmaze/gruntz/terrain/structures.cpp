#include "libmaze/gruntz/terrain/structures.h"

#include "libmaze/core/painting.h"

#include <set>

namespace maze::gruntz {
namespace {

bool isStep(TileId tile) {
    const auto stairs = stairsOf(tile);
    return stairs && stairs->part == Stairs::Part::Step;
}

/// The water or death area that a bridge on this tile would stand in.
std::optional<Family> liquidUnder(const EdgeTable& table, TileId tile) {
    const auto edge = table.edgeOf(tile);
    if (edge && edge->isLiquid() && edge->shape.isFull()) {
        return edge->family;
    }
    return familyUnderBridge(tile);
}

/// The shape of a shore or rim that can take a dock, or has one.
std::optional<Shape> bankOf(const EdgeTable& table, TileId tile) {
    const auto edge = table.edgeOf(tile);
    if (edge && edge->isLiquid() && edge->shape.inwards()) {
        return edge->shape;
    }
    return dockShape(tile);
}

/// Whether a bridge that is drawn over `drawn` leads off `cell` on this side, rather than passing along it.
bool leadsTowards(const std::set<Cell>& drawn, Cell cell, Direction side) {
    const auto goesOn = [&](Direction way) { return drawn.contains(cell + offsetOf(way)); };
    return goesOn(side) || goesOn(opposite(side)) || std::ranges::none_of(allDirections, goesOn);
}

} // namespace

Result<void> buildStairs(TileGrid& tiles, const EdgeTable& table, Cell cell) {
    const Edge edge = table.edgeOf(tiles[cell]).value_or(plainGround);
    const auto downwards = edge.shape.inwards();
    if (edge.family != Family::Cliff || !downwards) {
        return fail(Text::tr("Stairs go on a straight piece of cliff."));
    }
    const Cell along = offsetOf(*downwards).x == 0 ? Cell{1, 0} : Cell{0, 1};
    const auto isSameCliff = [&](Cell beside) {
        return tiles.contains(beside) && table.shows(tiles[beside], edge);
    };
    if (!isSameCliff(cell - along) || !isSameCliff(cell + along)) {
        return fail(Text::tr("Stairs need a cell of the same straight cliff on each side."));
    }
    const auto buildSide = [&](Cell outwards, Stairs::Part part) {
        // Two flights cannot share a side, so they become one.
        const Cell side = cell + outwards;
        const Cell beyond = side + outwards;
        const bool joins = isStep(tiles[side]) || (isSameCliff(beyond) && isStep(tiles[beyond]));
        tiles[side] = stairsTile({edge.shape, joins ? Stairs::Part::Step : part});
    };
    tiles[cell] = stairsTile({edge.shape, Stairs::Part::Step});
    buildSide(Cell{} - along, Stairs::Part::First);
    buildSide(along, Stairs::Part::Last);
    return {};
}

Result<void> buildDock(TileGrid& tiles, const EdgeTable& table, Cell cell) {
    const auto bank = bankOf(table, tiles[cell]);
    if (!bank) {
        return fail(Text::tr("A dock goes on a straight piece of shore, or of a death area's rim."));
    }
    tiles[cell] = dockTile(*bank);
    return {};
}

std::vector<CellEdit> withDocks(const TileGrid& tiles, const EdgeTable& table,
                                std::span<const CellEdit> edits) {
    std::vector<CellEdit> given(edits.begin(), edits.end());
    if (!std::ranges::all_of(edits, [](CellEdit edit) { return familyUnderBridge(edit.tile).has_value(); })) {
        return given;
    }
    given = lastEditsWithin(edits, tiles.size());
    std::set<Cell> drawn;
    for (const CellEdit& edit : given) {
        drawn.insert(edit.cell);
    }
    std::vector<CellEdit> bridge;
    for (const auto& [cell, tile] : given) {
        const auto liquid = liquidUnder(table, tiles[cell]);
        if (!liquid) {
            continue;
        }
        bridge.push_back({cell, bridgeOver(*liquid, tile)});
        for (const Direction side : allDirections) {
            const Cell beside = cell + offsetOf(side);
            const auto bank = tiles.contains(beside) ? bankOf(table, tiles[beside]) : std::nullopt;
            if (bank && bank->inwards() == opposite(side) && leadsTowards(drawn, cell, side)) {
                bridge.push_back({beside, dockTile(*bank)});
            }
        }
    }
    // Real maps also lay bridges on dry ground.
    return bridge.empty() ? given : bridge;
}

} // namespace maze::gruntz
