#include "libmaze/gruntz/edit/edge_repair.h"

#include "libmaze/gruntz/edit/wiring.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/terrain/edge_mending.h"
#include "libmaze/gruntz/terrain/seams.h"

namespace maze::gruntz {
namespace {

void mark(Grid<bool>& marks, Area cells, bool value) {
    for (const Cell cell : cells.intersected(marks.cells())) {
        marks[cell] = value;
    }
}

void lockCellsInUse(Grid<bool>& locked, const Survey& survey) {
    for (const Object& object : survey.objects()) {
        const Area tile{object.tile(), {1, 1}};
        mark(locked, hasLogic(object, Logic::ExitTrigger) ? tile.grown(1) : tile, true);
    }
    for (const Link& link : linksOf(survey)) {
        for (const Cell end : {link.from, link.to}) {
            if (locked.contains(end)) {
                locked[end] = true;
            }
        }
    }
}

std::size_t seamsWithin(const TileGrid& tiles, const EdgeTable& table, const Grid<bool>& outside) {
    const auto isWithin = [&](Seam seam) { return !outside[seam.first] || !outside[seam.second]; };
    return static_cast<std::size_t>(std::ranges::count_if(findSeams(tiles, table), isWithin));
}

} // namespace

EdgeRepair planEdgeRepair(const Survey& survey, std::span<const Cell> part) {
    const EdgeTable& table = edgeTable(survey.area());
    Grid<bool> outside(survey.tiles().size(), !part.empty());
    for (const Cell cell : part) {
        mark(outside, {cell, {1, 1}}, false);
    }
    Grid<bool> locked = outside;
    lockCellsInUse(locked, survey);

    EdgeRepair repair;
    repair.edits = mendEdges(survey.tiles(), table, std::move(locked));
    TileGrid mended = survey.tiles();
    for (const auto& [cell, tile] : repair.edits) {
        mended[cell] = tile;
        if (isSafeGround(survey.attributeAt(cell)) && !isSafeGround(survey.attributeOf(tile))) {
            repair.closed.push_back(cell);
        }
    }
    repair.seamsBefore = seamsWithin(survey.tiles(), table, outside);
    repair.seamsAfter = seamsWithin(mended, table, outside);
    return repair;
}

} // namespace maze::gruntz
