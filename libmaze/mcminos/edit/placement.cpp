#include "libmaze/mcminos/edit/placement.h"

#include "libmaze/core/painting.h"
#include "libmaze/mcminos/format/looks.h"

#include <ranges>

namespace maze::mcminos {
namespace {

void keepOnePlayer(const Plane& plane, std::vector<CellEdit>& edits) {
    const auto reversed = std::views::reverse(edits);
    const auto last = std::ranges::find(reversed, idOf(Tile::Player), &CellEdit::tile);
    if (last == reversed.end()) {
        return;
    }
    const Cell start = last->cell;
    std::erase_if(edits,
                  [&](CellEdit edit) { return edit.tile == idOf(Tile::Player) && edit.cell != start; });
    std::vector<CellEdit> all;
    for (const Cell old : cellsWith(plane.tiles, idOf(Tile::Player))) {
        all.push_back({old, idOf(Tile::Floor)});
    }
    all.insert(all.end(), edits.begin(), edits.end());
    edits = lastEditsWithin(all, plane.tiles.size());
}

/// Even another castle breaks the one that it covers in part.
void removeBrokenCastles(const Plane& before, std::vector<CellEdit>& edits) {
    std::vector<Cell> lost;
    for (const CellEdit& edit : edits) {
        if (before.tiles[edit.cell] == idOf(Tile::Castle)) {
            lost.push_back(edit.cell);
        }
    }
    if (lost.empty()) {
        return;
    }
    Plane remains = before;
    for (const Cell gap : lost) {
        remains.tiles[gap] = idOf(Tile::Floor);
    }
    for (const Cell gap : lost) {
        for (const Cell neighbour : Area{gap, {1, 1}}.grown(1)) {
            const auto cell = before.topology.resolve(neighbour);
            if (cell && remains.tiles[*cell] == idOf(Tile::Castle) && inWholeCastle(before, *cell) &&
                !inWholeCastle(remains, *cell)) {
                remains.tiles[*cell] = idOf(Tile::Floor);
                edits.push_back({*cell, idOf(Tile::Floor)});
            }
        }
    }
}

bool stopsWalking(Tile tile) {
    switch (tile) {
    case Tile::Rock:
    case Tile::RockOnTarget:
    case Tile::OpenHole:
    case Tile::SkullField:
    case Tile::Skull:
    case Tile::ArmedMine:
    case Tile::Exit: return true;
    default: return isWall(tile);
    }
}

std::vector<Cell> walk(const Source& source, Cell start, bool throughDoors) {
    const Plane& plane = source.plane();
    const std::vector<Cell> warps = cellsWith(plane.tiles, idOf(Tile::WarpHole));
    bool warped = false;
    return flood(plane.tiles.size(), start, [&](Cell cell, const auto& reach) {
        const Tile here = source.tileAt(cell);
        if (here == Tile::WarpHole && !std::exchange(warped, true)) {
            std::ranges::for_each(warps, reach);
        }
        for (const Direction direction : allDirections) {
            const auto next = plane.topology.neighbour(cell, direction);
            if (next && arrowOf(here).value_or(direction) != direction && !isRotating(here)) {
                continue;
            }
            if (next && !stopsWalking(source.tileAt(*next)) &&
                (throughDoors || source.tileAt(*next) != Tile::ClosedDoor)) {
                reach(*next);
            }
        }
    });
}

} // namespace

std::vector<CellEdit> planPlacement(const Plane& plane, std::span<const CellEdit> edits) {
    std::vector<CellEdit> planned = lastEditsWithin(edits, plane.tiles.size());
    keepOnePlayer(plane, planned);
    removeBrokenCastles(plane, planned);
    std::erase_if(planned, [&](CellEdit edit) { return plane.tiles[edit.cell] == edit.tile; });
    return planned;
}

std::vector<Cell> walkableCells(const Source& source) {
    const auto start = source.playerStart();
    if (!start) {
        return {};
    }
    std::vector<Cell> cells = walk(source, *start, false);
    const bool findsKey =
        std::ranges::any_of(cells, [&](Cell cell) { return source.tileAt(cell) == Tile::Key; });
    return findsKey ? walk(source, *start, true) : cells;
}

std::vector<CellEdit> peasForWalkableFloor(const Source& source) {
    std::vector<CellEdit> edits;
    for (const Cell cell : walkableCells(source)) {
        if (source.tileAt(cell) == Tile::Floor) {
            edits.push_back({cell, idOf(Tile::Pea)});
        }
    }
    return edits;
}

bool isWalledIn(const TileGrid& tiles) {
    const Area inside = tiles.cells().grown(-1);
    int balance = 0;
    for (const Cell cell : tiles.cells()) {
        if (!inside.contains(cell)) {
            balance += isWall(tileOf(tiles[cell])) ? 1 : -1;
        }
    }
    return !inside.empty() && balance > 0;
}

std::vector<CellEdit> borderMovedOut(const TileGrid& tiles, Size size, Cell offset) {
    const Area all{{}, size};
    std::vector<CellEdit> edits;
    for (const Cell cell : all) {
        const Cell old = cell - offset;
        const Cell nearest{std::clamp(old.x, 0, tiles.width() - 1), std::clamp(old.y, 0, tiles.height() - 1)};
        if (!isWall(tileOf(tiles[nearest])) || tiles.cells().grown(-1).contains(old)) {
            continue;
        }
        if (!all.grown(-1).contains(cell)) {
            edits.push_back({cell, tiles[nearest]});
        } else if (old == nearest) {
            edits.push_back({cell, idOf(Tile::Floor)});
        }
    }
    return edits;
}

} // namespace maze::mcminos
