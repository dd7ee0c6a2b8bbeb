#include "libmaze/gruntz/edit/timing.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

#include <cmath>

namespace maze::gruntz {
namespace {

bool startsTimers(const Survey& survey, Cell switchTile) {
    const auto kind = switchKind(survey.effectiveAt(switchTile));
    return kind == Attribute::TimerSwitch || kind == Attribute::SecretSwitch;
}

Wire wireTo(const Survey& survey, std::size_t index, std::optional<Cell> switchTile) {
    const Object& trigger = survey.objects()[index];
    const Cell target = trigger.tile();
    const TileId resting = survey.revealedAt(target).value_or(survey.tiles()[target]);
    Wire wire{
        .trigger = index, .switchTile = switchTile, .target = target, .resting = resting, .changed = resting};
    if (hasLogic(trigger, Logic::CheckpointTrigger)) {
        return wire;
    }
    if (hasLogic(trigger, Logic::TileSecretTrigger)) {
        wire.changed = static_cast<TileId>(SecretTrigger::temporaryTile(trigger));
    } else if (canFlip(survey.attributeOf(resting))) {
        wire.changed = toggled(resting, survey.attributeOf(resting));
    }
    if (!switchTile || startsTimers(survey, *switchTile)) {
        wire.timing = switchTile ? Wire::Timing::Once : Wire::Timing::Repeating;
        wire.delay = std::max(0, TileTrigger::delay(trigger));
        wire.duration = std::max(0, TileTrigger::timeOn(trigger));
        wire.pause = TileTrigger::timeOff(trigger) > 0 ? TileTrigger::timeOff(trigger) : wire.duration;
    }
    return wire;
}

bool isAutomatic(const Object& trigger, const Survey& survey) {
    return hasLogic(trigger, Logic::TileTrigger) && isAutomaticBridge(survey.effectiveAt(trigger.tile()));
}

} // namespace

bool Wire::isChangedAt(std::int64_t time) const {
    if (timing == Timing::AtOnce) {
        return true;
    }
    if (time < delay || duration == 0) {
        return false;
    }
    const std::int64_t since = time - delay;
    return (timing == Timing::Repeating ? since % (std::int64_t{duration} + pause) : since) < duration;
}

std::vector<Wire> wiresOf(const Survey& survey, std::span<const std::size_t> objects) {
    // A click on a rock means the switch under it too.
    const std::vector<std::size_t> chosen = withCompanions(objects, survey);
    std::set<Cell> chosenSwitches;
    for (const std::size_t index : chosen) {
        if (hasLogic(survey.objects()[index], Logic::TileTriggerSwitch)) {
            chosenSwitches.insert(survey.objects()[index].tile());
        }
    }
    std::vector<Wire> wires;
    for (std::size_t index = 0; index < survey.objects().size() && !objects.empty(); ++index) {
        const Object& object = survey.objects()[index];
        if (!isTrigger(object) || !survey.tiles().contains(object.tile())) {
            continue;
        }
        const bool isChosen = std::ranges::binary_search(chosen, index);
        for (const std::int32_t address : switchesOf(object)) {
            if (isChosen || chosenSwitches.contains(tileAt(address))) {
                wires.push_back(wireTo(survey, index, tileAt(address)));
            }
        }
        if (isChosen && isAutomatic(object, survey)) {
            wires.push_back(wireTo(survey, index, std::nullopt));
        }
    }
    std::ranges::sort(
        wires, {}, [](const Wire& wire) { return std::tuple(wire.switchTile, wire.target, wire.trigger); });
    return wires;
}

bool hasTimes(const Object& trigger, const Survey& survey) {
    if (!isTrigger(trigger) || hasLogic(trigger, Logic::CheckpointTrigger)) {
        return false;
    }
    return isAutomatic(trigger, survey) ||
           std::ranges::any_of(switchesOf(trigger),
                               [&](std::int32_t address) { return startsTimers(survey, tileAt(address)); });
}

Text describe(const Wire& wire, const Survey& survey) {
    const Object& trigger = survey.objects()[wire.trigger];
    if (hasLogic(trigger, Logic::CheckpointTrigger)) {
        return nameOf(trigger);
    }
    const Text name = tileSet().describe(wire.resting).label;
    if (wire.changed == wire.resting || (wire.timing != Wire::Timing::AtOnce && wire.duration == 0)) {
        return Text::tr("No effect: %1").arg(name);
    }
    return hasLogic(trigger, Logic::TileSecretTrigger)
               ? Text::tr("%1 becomes %2").arg(name).arg(tileSet().describe(wire.changed).label)
               : name;
}

Text stateOf(TileId tile, const Survey& survey) {
    const Attribute attribute = survey.attributeOf(tile);
    if (canFlip(attribute) && attribute >= Attribute::FirstPyramid) {
        return static_cast<int>(attribute) % 2 == 1 ? Text::tr("up") : Text::tr("down");
    }
    return tileSet().describe(tile).label;
}

std::vector<CellEdit> tilesAt(const Survey& survey, std::span<const Wire> wires, std::int64_t time) {
    std::vector<CellEdit> edits;
    bool flipsRed = false;
    for (const Wire& wire : wires) {
        if (!wire.isChangedAt(time) || wire.changed == wire.resting) {
            continue;
        }
        if (isRedPyramid(survey.attributeOf(wire.resting)) &&
            hasLogic(survey.objects()[wire.trigger], Logic::TileTrigger)) {
            flipsRed = true;
        } else {
            edits.push_back({wire.target, wire.changed});
        }
    }
    if (flipsRed) {
        for (const Cell cell : survey.tiles().cells()) {
            if (const Attribute attribute = survey.attributeAt(cell); isRedPyramid(attribute)) {
                edits.push_back({cell, toggled(survey.tiles()[cell], attribute)});
            }
        }
    }
    return edits;
}

std::map<std::size_t, int> staggeredDelays(const Survey& survey, std::span<const std::size_t> objects,
                                           std::span<const Cell> path, int step) {
    std::set<std::size_t> triggers;
    for (const Wire& wire : wiresOf(survey, objects)) {
        triggers.insert(wire.trigger);
    }
    if (objects.empty()) {
        for (const Cell cell : path) {
            std::ranges::copy(survey.objectsOn(cell), std::inserter(triggers, triggers.end()));
        }
    }
    // By the place on the path that is nearest to them.
    std::map<std::ptrdiff_t, std::vector<std::size_t>> rows;
    for (const std::size_t index : triggers) {
        const Object& trigger = survey.objects()[index];
        const auto distance = [&](Cell cell) {
            return std::hypot(cell.x - trigger.tile().x, cell.y - trigger.tile().y);
        };
        if (hasTimes(trigger, survey)) {
            rows[std::ranges::min_element(path, {}, distance) - path.begin()].push_back(index);
        }
    }
    std::map<std::size_t, int> delays;
    std::int64_t delay = 0;
    for (const auto& [place, row] : rows) {
        for (const std::size_t index : row) {
            delays[index] = static_cast<int>(std::min<std::int64_t>(delay, std::numeric_limits<int>::max()));
        }
        delay += step;
    }
    return delays;
}

} // namespace maze::gruntz
