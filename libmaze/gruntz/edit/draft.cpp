#include "libmaze/gruntz/edit/draft.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {

Object makeGiantRock(Cell centre) {
    Object rock = makeObject(Logic::GiantRock, centre);
    // A 0 would be tile 0, which ends the game.
    for (const Cell offset : threeByThree) {
        GiantRock::revealedTile(offset).set(rock, numberOf(tile::ground));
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

std::size_t Draft::findOrAdd(Cell cell, Logic logic) {
    const auto index = indexOn(cell, logic);
    return index ? *index : add(makeObject(logic, cell));
}

void Draft::remove(std::size_t index) {
    if (!removed_.insert(index).second) {
        return;
    }
    leave(index);
    const Object gone = std::exchange(plane.objects[index], {});
    lostMegaphone_ = lostMegaphone_ || itemOf(gone) == item::megaphone;
    if (hasLogic(gone, Logic::TileTriggerSwitch) && find(gone.tile(), Logic::TileTriggerSwitch) == nullptr) {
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

void Draft::removeAll(Cell cell, Logic logic) {
    while (const auto index = indexOn(cell, logic)) {
        remove(*index);
    }
}

void Draft::removeUnfit(Cell cell) {
    if (!isCover(attributeAt(cell)) && isCover(before_.attributeAt(cell))) {
        removeAll(cell, Logic::CoveredPowerup);
    }
    if (!switchKind(effectiveAt(cell))) {
        removeAll(cell, Logic::TileTriggerSwitch);
    }
    if (!isBrick(numberOf(tiles()[cell]))) {
        removeAll(cell, Logic::Brickz);
    }
    if (!canFlip(effectiveAt(cell)) && canFlip(before_.effectiveAt(cell))) {
        removeAll(cell, Logic::TileTrigger);
    }
}

void Draft::addNeeded(Cell cell) {
    if (isBrick(numberOf(tiles()[cell]))) {
        findOrAdd(cell, Logic::Brickz);
    }
    if (const auto kind = switchKind(effectiveAt(cell))) {
        // The game refuses an orange switch with an empty list, and takes one that lists itself.
        Object& object = (*this)[findOrAdd(cell, Logic::TileTriggerSwitch)];
        const NumberProperty first = SwitchList::entry(0);
        if (kind == Attribute::OrangeSwitch && first(object) == 0) {
            first.set(object, addressOf(cell));
        }
    }
    if (isAutomaticBridge(effectiveAt(cell)) && !isAutomaticBridge(before_.effectiveAt(cell))) {
        Object& trigger = (*this)[findOrAdd(cell, Logic::TileTrigger)];
        if (TileTrigger::timeOn(trigger) == 0) {
            TileTrigger::timeOn.set(trigger, usualTriggerTime);
        }
    }
}

void Draft::syncTileObjects() {
    // Giant rocks first, since they decide what the tiles around them reveal.
    for (const Cell cell : touched_) {
        const bool isCentre = tiles()[cell] == tile::giantRockCentre;
        if (isCentre && find(cell, Logic::GiantRock) == nullptr) {
            add(makeGiantRock(cell));
        } else if (attributeAt(cell) != Attribute::GiantRock || (!isCentre && giantRockPart(tiles()[cell]))) {
            removeAll(cell, Logic::GiantRock);
        }
    }
    for (const Cell cell : touched_) {
        removeUnfit(cell);
    }
    dropLostLinks();
    for (const Cell cell : std::exchange(touched_, {})) {
        addNeeded(cell);
    }
    if (lostMegaphone_) {
        lostMegaphone_ = false;
        renumberMegaphones(editable());
    }
}

void Draft::dropLostLinks() {
    const std::set<std::int32_t> lost = std::exchange(lostSwitches_, {});
    if (!lost.empty()) {
        editLinks([&](std::int32_t address) { return lost.contains(address) ? 0 : address; });
    }
}

void Draft::editLinks(const std::function<std::int32_t(std::int32_t)>& edit) {
    for (std::size_t index = 0; index < plane.objects.size(); ++index) {
        Object& object = plane.objects[index];
        // Other switches do not use their slots, and what they hold is left alone.
        const bool isSwitch = hasLogic(object, Logic::TileTriggerSwitch);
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
        relink(index, now);
    }
}

void Draft::relink(std::size_t index, std::span<const std::int32_t> switches) {
    Object& object = plane.objects[index];
    setSwitches(object, switches);
    if (!switches.empty()) {
        return;
    }
    if (hasLogic(object, Logic::TileTriggerSwitch)) {
        setSwitches(object, std::array{addressOf(object.tile())});
    } else if (!hasLogic(object, Logic::CheckpointTrigger) &&
               !isAutomaticBridge(effectiveAt(object.tile()))) {
        remove(index);
    }
}

} // namespace maze::gruntz
