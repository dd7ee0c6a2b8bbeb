#include "libmaze/gruntz/edit/copying.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {
namespace {

bool isTakenAlong(const Object& object, Decorations decorations) {
    return decorations == Decorations::Take || !isDecoration(object);
}

bool hasRoomFor(const Survey& survey, const Clipping& clipping, Cell offset) {
    const auto findsFreeTile = [&](const Object& object) {
        return survey.objectsOn(object.tile() + offset).empty();
    };
    const auto findsBareGround = [&](CellEdit edit) {
        return canTake(survey, edit.cell + offset, edit.tile);
    };
    return std::ranges::all_of(clipping.objects, findsFreeTile) &&
           std::ranges::all_of(clipping.tiles, findsBareGround);
}

} // namespace

Clipping copyCells(const Survey& survey, std::span<const Cell> cells, Decorations decorations) {
    Clipping clipping = clipCells(survey, cells);
    std::erase_if(clipping.objects, [&](const Object& object) { return !isTakenAlong(object, decorations); });
    return clipping;
}

void cutCells(Draft& draft, std::span<const Cell> cells, Decorations decorations) {
    for (const Cell cell : cells) {
        for (const std::size_t index : draft.objectsOn(cell)) {
            if (isTakenAlong(draft[index], decorations)) {
                draft.remove(index);
            }
        }
        draft.setTile(cell, tileSet().blank());
    }
}

Cell offsetToCentre(const Clipping& clipping, Cell cell, Size map) {
    const auto startFor = [](int middle, int length, int room) {
        return std::max(0, std::min(middle - ((length - 1) / 2), room - length));
    };
    const Area bounds = clipping.bounds();
    const Cell corner{startFor(cell.x, bounds.size.width, map.width),
                      startFor(cell.y, bounds.size.height, map.height)};
    return corner - bounds.origin;
}

Result<void> duplicateObjects(Draft& draft, std::span<const std::size_t> objects) {
    const Clipping clipping = clipObjects(draft, objects);
    const auto [width, height] = clipping.bounds().size;
    for (const Cell offset : {Cell{width, 0}, Cell{0, height}, Cell{-width, 0}, Cell{0, -height}}) {
        if (!hasRoomFor(draft, clipping, offset)) {
            continue;
        }
        // It fails, and changes nothing, beyond the edge of the map.
        const bool isPasted = paste(draft, clipping, offset).has_value();
        if (isPasted) {
            return {};
        }
    }
    return fail(Text::tr("There is no free room beside the selection. Copy and paste it instead."));
}

} // namespace maze::gruntz
