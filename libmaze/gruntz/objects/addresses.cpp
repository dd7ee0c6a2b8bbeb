#include "libmaze/gruntz/objects/addresses.h"

#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

#include <map>
#include <set>

namespace maze::gruntz {

void calcCowId(Object& object) {
    object[Word::Id] = addressOf(object.tile());
    if (!traitsOf(object).keepsTargetInSpeed) {
        AnyObject::storedTile.set(object, object.tile());
    }
}

void calcCowId(std::span<Object> objects, std::size_t index) {
    calcCowIds(objects, {&index, 1});
}

void calcCowIds(std::span<Object> objects, std::span<const std::size_t> indexes) {
    const auto isSwitch = [](const Object& object) { return hasLogic(object, Logic::TileTriggerSwitch); };
    std::set<std::int32_t> taken;
    for (const Object& object : objects) {
        if (isSwitch(object)) {
            taken.insert(addressOf(object.tile()));
        }
    }
    std::map<std::int32_t, std::int32_t> newIds;
    for (const std::size_t index : indexes) {
        const std::int32_t old = objects[index][Word::Id];
        calcCowId(objects[index]);
        if (isSwitch(objects[index]) && old != 0 && !taken.contains(old)) {
            newIds.emplace(old, objects[index][Word::Id]);
        }
    }
    for (Object& object : objects) {
        const std::size_t count = switchSlots(object);
        for (std::size_t place = 0; place < count; ++place) {
            const NumberProperty entry = SwitchList::entry(place);
            if (const auto found = newIds.find(entry(object)); found != newIds.end()) {
                entry.set(object, found->second);
            }
        }
    }
}

void centreOn(Object& object, Cell tile) {
    object[Word::X] = (tile.x * tileSide) + (tileSide / 2);
    object[Word::Y] = (tile.y * tileSide) + (tileSide / 2);
}

void shiftBy(Object& object, Cell pixels) {
    object.setPair(Word::X, Word::Y, wrappingSum(object.position(), pixels));
    calcCowId(object);
}

std::vector<std::int32_t> switchesOf(const Object& object) {
    std::vector<std::int32_t> addresses;
    std::ranges::remove_copy(object.slotValues().first(switchSlots(object)), std::back_inserter(addresses),
                             0);
    return addresses;
}

void setSwitches(Object& object, std::span<const std::int32_t> addresses) {
    const std::size_t count = switchSlots(object);
    for (std::size_t index = 0; index < count; ++index) {
        SwitchList::entry(index).set(object, index < addresses.size() ? addresses[index] : 0);
    }
}

Object makeObject(Logic logic, Cell tile) {
    return makeObject(logic, traitsOf(logic).imageSet, tile);
}

Object makeObject(Logic logic, std::string_view imageSet, Cell tile) {
    Object object;
    object.logic = traitsOf(logic).name;
    object.imageSet = imageSet;
    centreOn(object, tile);
    calcCowId(object);
    return object;
}

} // namespace maze::gruntz
