#include "libmaze/gruntz/edit/wiring.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/meanings.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

bool has(const auto& values, const auto& value) {
    return std::ranges::find(values, value) != values.end();
}

std::optional<Attribute> kindAt(const Survey& survey, Cell tile) {
    return switchKind(survey.effectiveAt(tile));
}

/// These kinds need triggers of their own: they act as a group, or use the trigger's times.
bool keepsApart(std::optional<Attribute> kind) {
    return kind == Attribute::PurpleSwitch || kind == Attribute::CheckpointSwitch ||
           kind == Attribute::TimerSwitch;
}

/// False if the list is full.
bool append(Object& object, std::int32_t address) {
    std::vector<std::int32_t> switches = switchesOf(object);
    if (!has(switches, address)) {
        switches.push_back(address);
    }
    const bool fits = switches.size() <= switchSlots(object);
    if (fits) {
        setSwitches(object, switches);
    }
    return fits;
}

/// A trigger that a timer or secret switch drives does nothing without a time.
void giveTime(Object& trigger, std::optional<Attribute> kind) {
    if (hasLogic(trigger, Logic::CheckpointTrigger) || TileTrigger::timeOn(trigger) != 0) {
        return;
    }
    if (kind == Attribute::TimerSwitch) {
        TileTrigger::timeOn.set(trigger, usualTimerTime);
    } else if (kind == Attribute::SecretSwitch) {
        TileTrigger::timeOn.set(trigger, usualSecretTime);
    }
}

Result<void> link(Draft& draft, Cell from, Cell target) {
    const auto kind = kindAt(draft, from);
    Logic logic = kind == Attribute::SecretSwitch ? Logic::TileSecretTrigger : Logic::TileTrigger;
    if (!draft.tiles().contains(target)) {
        return fail(Text::tr("That is off the map."));
    }
    if (kind == Attribute::CheckpointSwitch && draft.find(target, Logic::CheckpointTrigger) != nullptr) {
        logic = Logic::CheckpointTrigger;
    } else if (kind != Attribute::SecretSwitch && !canFlip(draft.effectiveAt(target))) {
        return fail(Text::tr("This switch can move only a pyramid, a bridge or a two-way arrow, and there is "
                             "none at %1, %2.")
                        .arg(target.x)
                        .arg(target.y));
    }
    for (const std::size_t index : draft.objectsOn(target)) {
        Object& trigger = draft[index];
        const bool fits = std::ranges::all_of(switchesOf(trigger), [&](std::int32_t address) {
            const auto other = kindAt(draft, tileAt(address));
            return other == kind || (!keepsApart(kind) && !keepsApart(other));
        });
        if (!hasLogic(trigger, logic) || !fits) {
            continue;
        }
        if (append(trigger, addressOf(from))) {
            giveTime(trigger, kind);
            return {};
        }
    }
    Object trigger = makeObject(logic, target);
    setSwitches(trigger, std::array{addressOf(from)});
    giveTime(trigger, kind);
    if (kind == Attribute::SecretSwitch) {
        SecretTrigger::temporaryTile.set(trigger, numberOf(tile::ground));
    }
    draft.add(std::move(trigger));
    return {};
}

void addPathLinks(std::vector<Link>& links, const Survey& survey, std::size_t index) {
    const Object& object = survey.objects()[index];
    const std::vector<TileProperty> targets = targetPropertiesOf(object);
    if (targets.empty()) {
        return;
    }
    const LinkKind kind =
        traitsOf(object).family == LogicFamily::Teleporter ? LinkKind::Teleport : LinkKind::Path;
    Cell from = object.tile();
    for (const TileProperty target : targets) {
        const Cell to = target(object);
        if (to != Cell{} && survey.tiles().contains(to)) {
            links.push_back({.from = from, .to = to, .kind = kind, .source = index, .target = index});
            from = to;
        }
    }
    if (followsWaypoints(object) && from != object.tile()) {
        links.push_back({.from = from, .to = object.tile(), .kind = kind, .source = index, .target = index});
    }
}

} // namespace

std::vector<Link> linksOf(const Survey& survey) {
    std::vector<Link> links;
    for (std::size_t index = 0; index < survey.objects().size(); ++index) {
        const Object& object = survey.objects()[index];
        if (!survey.tiles().contains(object.tile())) {
            continue;
        }
        addPathLinks(links, survey, index);
        for (const std::int32_t address : switchesOf(object)) {
            const auto other = survey.indexOn(tileAt(address), Logic::TileTriggerSwitch);
            if (other && isTrigger(object)) {
                links.push_back({.from = tileAt(address),
                                 .to = object.tile(),
                                 .kind = LinkKind::Switch,
                                 .source = *other,
                                 .target = index});
            } else if (other && kindAt(survey, object.tile()) == Attribute::OrangeSwitch) {
                links.push_back({.from = object.tile(),
                                 .to = tileAt(address),
                                 .kind = LinkKind::Partner,
                                 .source = index,
                                 .target = *other});
            }
        }
    }
    std::erase_if(links, [](const Link& link) { return link.from == link.to; });
    return links;
}

std::vector<Cell> targetsOf(const Survey& survey, Cell switchTile) {
    std::vector<Cell> targets;
    for (const Object& object : survey.objects()) {
        if (has(object.slotValues(), addressOf(switchTile)) && isTrigger(object) &&
            has(switchesOf(object), addressOf(switchTile)) && !has(targets, object.tile())) {
            targets.push_back(object.tile());
        }
    }
    return targets;
}

void unlink(Draft& draft, Cell from, Cell target) {
    for (const std::size_t index : draft.objectsOn(target)) {
        std::vector<std::int32_t> switches = switchesOf(draft[index]);
        if (isTrigger(draft[index]) && has(switches, addressOf(from))) {
            std::erase(switches, addressOf(from));
            draft.relink(index, switches);
        }
    }
}

Result<void> setTargets(Draft& draft, Cell switchTile, std::span<const Cell> targets) {
    if (addressOf(switchTile) == 0) {
        return fail(Text::tr("A switch at 0, 0 cannot be linked, since its ID would mean \"none\"."));
    }
    const std::vector<Cell> old = targetsOf(draft, switchTile);
    for (const Cell target : old) {
        if (!has(targets, target)) {
            unlink(draft, switchTile, target);
        }
    }
    for (const Cell target : targets) {
        if (has(old, target)) {
            continue;
        }
        if (auto linked = link(draft, switchTile, target); !linked) {
            return linked;
        }
    }
    return {};
}

Result<void> setSwitchList(Draft& draft, std::size_t index, std::span<const Cell> switches) {
    Object& object = draft[index];
    const std::vector<std::int32_t> old = switchesOf(object);
    const bool orange = hasLogic(object, Logic::TileTriggerSwitch);
    std::vector<std::int32_t> now;
    for (const Cell cell : switches) {
        const auto other = draft.indexOn(cell, Logic::TileTriggerSwitch);
        if (has(now, addressOf(cell))) {
            continue;
        }
        now.push_back(addressOf(cell));
        if (has(old, addressOf(cell))) {
            continue;
        }
        if (!other) {
            return fail(Text::tr("There is no switch at %1, %2.").arg(cell.x).arg(cell.y));
        }
        if (orange && kindAt(draft, cell) != Attribute::OrangeSwitch) {
            return fail(Text::tr("The partners of an orange switch must be orange too."));
        }
        if (orange) {
            append(draft[*other], addressOf(object.tile()));
        } else {
            giveTime(object, kindAt(draft, cell));
        }
    }
    if (now.size() > switchSlots(object)) {
        return fail(Text::tr("It can list at most %1 switches.").arg(switchSlots(object)));
    }
    if (orange && now.empty()) {
        now.push_back(addressOf(object.tile()));
    }
    setSwitches(object, now);
    return {};
}

} // namespace maze::gruntz
