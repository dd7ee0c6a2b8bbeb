#include "libmaze/gruntz/edit/draft.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"

namespace maze::gruntz {

Object makeGiantRock(Cell centre) {
    Object rock = makeObject("GiantRock", centre);
    // A 0 would be tile 0, which ends the game.
    for (const Cell offset : threeByThree) {
        rock[revealedWord(offset)] = numberOf(tile::ground);
    }
    return rock;
}

Draft::Draft(const Wwd& wwd, const Survey& before)
    : DraftPlane{wwd.planes[wwd.mainPlane().value()]}, Survey(wwd, plane), before_(before) {}

void Draft::replace(std::size_t index, Object object) {
    leave(index);
    plane.objects[index] = std::move(object);
    enter(index);
}

std::size_t Draft::add(Object object) {
    plane.objects.push_back(std::move(object));
    enter(plane.objects.size() - 1);
    return plane.objects.size() - 1;
}

void Draft::remove(std::size_t index) {
    if (!removed_.insert(index).second) {
        return;
    }
    leave(index);
    const Object gone = std::exchange(plane.objects[index], {});
    lostMegaphone_ = lostMegaphone_ || itemOf(gone) == item::megaphone;
    if (gone.logic == "TileTriggerSwitch" && find(gone.tile(), gone.logic) == nullptr) {
        lostSwitches_.insert(addressOf(gone.tile()));
    }
}

void Draft::setTile(Cell cell, TileId tile) {
    if (tiles().contains(cell)) {
        plane.tiles[cell] = tile;
        touched_.insert(cell);
    }
}

void Draft::touch(Cell cell) {
    if (tiles().contains(cell)) {
        touched_.insert(cell);
    }
}

void Draft::removeAll(Cell cell, std::string_view logic) {
    while (const auto index = indexOn(cell, logic)) {
        remove(*index);
    }
}

void Draft::removeUnfit(Cell cell) {
    if (!isCover(attributeAt(cell)) && isCover(before_.attributeAt(cell))) {
        removeAll(cell, "CoveredPowerup");
    }
    if (!switchKind(effectiveAt(cell))) {
        removeAll(cell, "TileTriggerSwitch");
    }
    if (!isBrick(numberOf(tiles()[cell]))) {
        removeAll(cell, "Brickz");
    }
    if (!canFlip(effectiveAt(cell)) && canFlip(before_.effectiveAt(cell))) {
        removeAll(cell, "TileTrigger");
    }
}

void Draft::addNeeded(Cell cell) {
    const auto needed = [&](std::string_view logic) -> Object& {
        const auto index = indexOn(cell, logic);
        return (*this)[index ? *index : add(makeObject(logic, cell))];
    };
    if (isBrick(numberOf(tiles()[cell]))) {
        needed("Brickz");
    }
    if (const auto kind = switchKind(effectiveAt(cell))) {
        // The game refuses an orange switch with an empty list, and takes one that lists itself.
        if (Object& object = needed("TileTriggerSwitch");
            kind == Attribute::OrangeSwitch && object[slot(0)] == 0) {
            object[slot(0)] = addressOf(cell);
        }
    }
    if (isAutomaticBridge(effectiveAt(cell)) && !isAutomaticBridge(before_.effectiveAt(cell))) {
        if (Object& trigger = needed("TileTrigger"); trigger[Word::Damage] == 0) {
            trigger[Word::Damage] = usualTriggerTime;
        }
    }
}

void Draft::syncTileObjects() {
    // Giant rocks first, since they decide what the tiles around them reveal.
    for (const Cell cell : touched_) {
        const bool isCentre = tiles()[cell] == tile::giantRockCentre;
        if (isCentre && find(cell, "GiantRock") == nullptr) {
            add(makeGiantRock(cell));
        } else if (attributeAt(cell) != Attribute::GiantRock || (!isCentre && giantRockPart(tiles()[cell]))) {
            removeAll(cell, "GiantRock");
        }
    }
    for (const Cell cell : touched_) {
        removeUnfit(cell);
    }
    dropLostLinks();
    for (const Cell cell : std::exchange(touched_, {})) {
        addNeeded(cell);
    }
    if (std::exchange(lostMegaphone_, false)) {
        renumberMegaphones(editable());
    }
}

void Draft::dropLostLinks() {
    if (const auto lost = std::exchange(lostSwitches_, {}); !lost.empty()) {
        editLinks([&](std::int32_t address) { return lost.contains(address) ? 0 : address; });
    }
}

void Draft::editLinks(const std::function<std::int32_t(std::int32_t)>& edit) {
    for (std::size_t index = 0; index < plane.objects.size(); ++index) {
        Object& object = plane.objects[index];
        // Other switches do not use their slots, and what they hold is left alone.
        const bool isSwitch = object.logic == "TileTriggerSwitch";
        if (switchSlots(object) == 0 ||
            (isSwitch && switchKind(effectiveAt(object.tile())) != Attribute::OrangeSwitch)) {
            continue;
        }
        const std::vector<std::int32_t> old = switchesOf(object);
        std::vector<std::int32_t> now;
        std::ranges::transform(old, std::back_inserter(now), edit);
        std::erase(now, 0);
        if (now == old) {
            continue;
        }
        setSwitches(object, isSwitch && now.empty() ? std::vector{addressOf(object.tile())} : now);
        if (now.empty() && !isSwitch && object.logic != "CheckpointTrigger" &&
            !isAutomaticBridge(effectiveAt(object.tile()))) {
            remove(index);
        }
    }
}

} // namespace maze::gruntz
