#include "libmaze/gruntz/edit/wiring.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/meanings.h"

namespace maze::gruntz {
namespace {

constexpr std::string_view switchLogic = "TileTriggerSwitch";

bool isTrigger(const Object& object) {
    return switchSlots(object) > 0 && object.logic != switchLogic;
}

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

void giveTime(Object& trigger, std::optional<Attribute> kind) {
    if (trigger[Word::Damage] == 0 && (kind == Attribute::TimerSwitch || kind == Attribute::SecretSwitch) &&
        trigger.logic != "CheckpointTrigger") {
        trigger[Word::Damage] = kind == Attribute::TimerSwitch ? usualTimerTime : usualSecretTime;
    }
}

Result<void> link(Draft& draft, Cell from, Cell target) {
    const auto kind = kindAt(draft, from);
    std::string_view logic = kind == Attribute::SecretSwitch ? "TileSecretTrigger" : "TileTrigger";
    if (!draft.tiles().contains(target)) {
        return fail(Text::tr("That is off the map."));
    }
    if (kind == Attribute::CheckpointSwitch && draft.find(target, "CheckpointTrigger") != nullptr) {
        logic = "CheckpointTrigger";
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
        if (trigger.logic == logic && fits && append(trigger, addressOf(from))) {
            giveTime(trigger, kind);
            return {};
        }
    }
    Object trigger = makeObject(logic, target);
    trigger[slot(0)] = addressOf(from);
    giveTime(trigger, kind);
    if (kind == Attribute::SecretSwitch) {
        trigger[Word::Smarts] = numberOf(tile::ground);
    }
    draft.add(std::move(trigger));
    return {};
}

void unlink(Draft& draft, Cell from, Cell target) {
    for (const std::size_t index : draft.objectsOn(target)) {
        std::vector<std::int32_t> switches = switchesOf(draft[index]);
        if (!isTrigger(draft[index]) || std::erase(switches, addressOf(from)) == 0) {
            continue;
        }
        setSwitches(draft[index], switches);
        if (switches.empty() && draft[index].logic != "CheckpointTrigger" &&
            !isAutomaticBridge(draft.effectiveAt(target))) {
            draft.remove(index);
        }
    }
}

void addPathLinks(std::vector<Link>& links, const Survey& survey, std::size_t index) {
    const Object& object = survey.objects()[index];
    const LinkKind kind =
        object.logic.find("Teleporter") != Bytes::npos ? LinkKind::Teleport : LinkKind::Path;
    Cell from = object.tile();
    for (const auto& [column, row] : targetWordsOf(object)) {
        if (const Cell to = object.pairAt(column, row); to != Cell{} && survey.tiles().contains(to)) {
            links.push_back({std::exchange(from, to), to, kind, index, index});
        }
    }
    if (followsWaypoints(object) && from != object.tile()) {
        links.push_back({from, object.tile(), kind, index, index});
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
            const auto other = survey.indexOn(tileAt(address), switchLogic);
            if (other && isTrigger(object)) {
                links.push_back({tileAt(address), object.tile(), LinkKind::Switch, *other, index});
            } else if (other && kindAt(survey, object.tile()) == Attribute::OrangeSwitch) {
                links.push_back({object.tile(), tileAt(address), LinkKind::Partner, index, *other});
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
        if (auto linked = has(old, target) ? Result<void>() : link(draft, switchTile, target); !linked) {
            return linked;
        }
    }
    return {};
}

Result<void> setSwitchList(Draft& draft, std::size_t index, std::span<const Cell> switches) {
    Object& object = draft[index];
    const std::vector<std::int32_t> old = switchesOf(object);
    const bool orange = object.logic == switchLogic;
    std::vector<std::int32_t> now;
    for (const Cell cell : switches) {
        const auto other = draft.indexOn(cell, switchLogic);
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
    setSwitches(object, orange && now.empty() ? std::vector{addressOf(object.tile())} : now);
    return {};
}

} // namespace maze::gruntz
