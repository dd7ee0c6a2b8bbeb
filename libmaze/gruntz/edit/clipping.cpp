#include "libmaze/gruntz/edit/clipping.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/terrain.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

/// Where a copied tile goes; none for a tile that was not copied.
using Places = std::function<std::optional<Cell>(Cell)>;

void addCopies(Draft& draft, std::vector<Object> copies, const Places& placeOf) {
    std::map<std::int32_t, std::int32_t> addresses;
    for (const Object& copy : copies) {
        if (hasLogic(copy, Logic::TileTriggerSwitch)) {
            addresses.emplace(addressOf(copy.tile()), addressOf(placeOf(copy.tile()).value()));
        }
    }
    int order = nextCallOrder(draft.objects());
    for (const std::size_t index : megaphoneQueue(copies)) {
        Megaphone::order.set(copies[index], order);
        ++order;
    }
    for (Object& copy : copies) {
        const Cell step = placeOf(copy.tile()).value() - copy.tile();
        moveTargets(copy, [&, carries = ownsPath(copy)](Cell target) {
            return placeOf(target).value_or(carries ? target + step : target);
        });
        shiftBy(copy, pixelsOf(step));
        std::vector<std::int32_t> switches;
        for (const std::int32_t address : switchesOf(copy)) {
            if (addresses.contains(address)) {
                switches.push_back(addresses.at(address));
            } else if (!hasLogic(copy, Logic::TileTriggerSwitch) &&
                       draft.find(tileAt(address), Logic::TileTriggerSwitch) != nullptr) {
                switches.push_back(address);
            }
        }
        setSwitches(copy, switches);
    }
    for (Object& copy : copies) {
        draft.add(std::move(copy));
    }
}

} // namespace

Area Clipping::bounds() const {
    Area all;
    for (const Object& object : objects) {
        all = all.including(object.tile());
    }
    for (const CellEdit& edit : tiles) {
        all = all.including(edit.cell);
    }
    return all;
}

Clipping clipObjects(const Survey& survey, std::span<const std::size_t> objects) {
    Clipping clipping;
    std::set<Cell> cells;
    for (const std::size_t index : withCompanions(objects, survey)) {
        const Object& object = survey.objects()[index];
        if (survey.tiles().contains(object.tile())) {
            clipping.objects.push_back(object);
            std::ranges::copy(tilesOwnedBy(object, survey), std::inserter(cells, cells.end()));
        }
    }
    for (const Cell cell : cells) {
        clipping.tiles.push_back({cell, survey.tiles()[cell]});
    }
    return clipping;
}

Clipping clipCells(const Survey& survey, std::span<const Cell> cells) {
    Clipping clipping;
    std::set<std::size_t> objects;
    for (const Cell cell : cells) {
        clipping.tiles.push_back({cell, survey.tiles()[cell]});
        std::ranges::copy(survey.objectsOn(cell), std::inserter(objects, objects.end()));
    }
    // The game handles triggers in the order of the file, so that is kept.
    for (const std::size_t index : objects) {
        clipping.objects.push_back(survey.objects()[index]);
    }
    return clipping;
}

Result<void> paste(Draft& draft, const Clipping& clipping, Cell offset) {
    const Area bounds = clipping.bounds();
    if (!draft.tiles().contains(bounds.origin + offset) || !draft.tiles().contains(bounds.last() + offset)) {
        return fail(Text::tr("The copy does not fit on the map there."));
    }
    std::vector<CellEdit> edits;
    for (const CellEdit& edit : clipping.tiles) {
        edits.push_back({edit.cell + offset, edit.tile});
        clearTile(draft, edit.cell + offset);
    }
    draft.dropLostLinks();
    paintTiles(draft, edits);
    for (const CellEdit& edit : edits) {
        draft.touch(edit.cell);
    }
    addCopies(draft, clipping.objects,
              [&](Cell cell) { return bounds.contains(cell) ? std::optional(cell + offset) : std::nullopt; });
    return {};
}

void copyWithTiles(Draft& draft, std::span<const CellMove> moves) {
    std::map<Cell, Cell> places;
    std::vector<Cell> cells;
    for (const auto& [from, to] : moves) {
        places.emplace(from, to);
        cells.push_back(from);
    }
    if (std::ranges::all_of(moves, [](CellMove move) { return move.from == move.to; })) {
        return;
    }
    std::vector<Object> copies = clipCells(draft, cells).objects;
    for (const CellMove& move : moves) {
        clearTile(draft, move.to);
        draft.touch(move.to);
    }
    draft.dropLostLinks();
    addCopies(draft, std::move(copies), [&](Cell cell) {
        return places.contains(cell) ? std::optional(places.at(cell)) : std::nullopt;
    });
}

} // namespace maze::gruntz
