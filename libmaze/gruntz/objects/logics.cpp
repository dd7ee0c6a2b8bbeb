#include "libmaze/gruntz/objects/logics.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/binary.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/decorations.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

constexpr std::array<std::string_view, 4> headingSuffixes{"_NORTH", "_EAST", "_SOUTH", "_WEST"};

Text nameWithContents(int id, const Object& object) {
    if (id != item::megaphone && id != item::toyBox) {
        return nameOfItem(id);
    }
    const int inside = id == item::megaphone ? Megaphone::itemCalled(object) : ToyBox::toy(object);
    return Text::tr("%1: %2").arg(nameOfItem(id)).arg(nameOfItem(inside));
}

Text nameOfEnemy(const Object& grunt) {
    const int number = GruntStart::behaviour(grunt);
    const Behaviour* const behaviour = behaviourNumbered(number);
    if (behaviour == nullptr || number == GruntStart::noBehaviour) {
        return Text::tr("Enemy");
    }
    return Text::tr("Enemy: %1").arg(behaviour->label);
}

} // namespace

bool isTrigger(const Object& object) {
    return traitsOf(object).family == LogicFamily::Trigger;
}

bool isScenery(const Object& object) {
    return traitsOf(object).family == LogicFamily::Scenery;
}

bool isSound(const Object& object) {
    return traitsOf(object).family == LogicFamily::Sound;
}

bool isDecoration(const Object& object) {
    const LogicFamily family = traitsOf(object).family;
    return family == LogicFamily::Scenery || family == LogicFamily::Sound;
}

bool followsWaypoints(const Object& object) {
    return traitsOf(object).family == LogicFamily::PathHazard;
}

bool ownsPath(const Object& object) {
    return followsWaypoints(object) || hasLogic(object, Logic::KitchenSlime);
}

bool isNote(const Object& object) {
    return hasLogic(object, Logic::EyeCandy) && object.imageSet == noteImageSet &&
           (object[Word::DrawFlags] & draw_flag::notDrawn) != 0;
}

bool isOnePerTile(const Object& object) {
    return traitsOf(object).isOnePerTile;
}

Text nameOf(const Object& object) {
    const LogicTraits& traits = traitsOf(object);
    if (traits.logic == Logic::Unknown) {
        return object.logic.empty() ? Text::tr("Object without a logic")
                                    : Text::verbatim(excerpt(textOf(object.logic)));
    }
    if (traits.logic == Logic::InGameIcon) {
        return nameWithContents(itemOf(object).value(), object);
    }
    if (traits.family == LogicFamily::Hider && AnyHider::hiddenItem(object) != 0) {
        return Text::tr("%1 (hidden)").arg(nameWithContents(AnyHider::hiddenItem(object), object));
    }
    if (traits.logic == Logic::GruntStartingPoint && GruntStart::isEnemy(object)) {
        return nameOfEnemy(object);
    }
    if (isNote(object)) {
        return Text::tr("Note");
    }
    if (traits.family == LogicFamily::Scenery ||
        (traits.family == LogicFamily::Sound && !object.animation.empty())) {
        return Text::tr("%1: %2").arg(traits.label).arg(nameOfDecoration(object));
    }
    return traits.label;
}

Text nameOf(const Object& object, const Survey& survey) {
    const Cell cell = object.tile();
    const auto nameOfTile = [&] {
        return tileSet().describe(survey.revealedAt(cell).value_or(survey.tiles()[cell])).label;
    };
    if (hasLogic(object, Logic::TileTriggerSwitch) && switchKind(survey.effectiveAt(cell))) {
        return nameOfTile();
    }
    if (hasLogic(object, Logic::TileTrigger) && canFlip(survey.effectiveAt(cell))) {
        return Text::tr("%1: %2").arg(nameOf(object)).arg(nameOfTile());
    }
    return nameOf(object);
}

std::optional<Direction> headingOf(const Object& object) {
    for (std::size_t index = 0; index < headingSuffixes.size(); ++index) {
        if (object.imageSet.ends_with(headingSuffixes[index])) {
            return static_cast<Direction>(index);
        }
    }
    return std::nullopt;
}

void setHeading(Object& object, Direction heading) {
    const std::string_view usual = headingOf(object) ? object.imageSet : traitsOf(object).imageSet;
    object.imageSet = std::string(usual.substr(0, usual.rfind('_')))
                          .append(headingSuffixes[static_cast<std::size_t>(heading)]);
}

std::size_t switchSlots(const Object& object) {
    return traitsOf(object).switchSlots;
}

std::vector<Cell> waypointsOf(const Object& object) {
    if (!followsWaypoints(object)) {
        return {};
    }
    std::vector<Cell> waypoints;
    for (std::size_t index = 0; index < PathHazard::mostWaypoints; ++index) {
        const Cell waypoint = PathHazard::waypoint(index)(object);
        if (waypoint == Cell{}) {
            break;
        }
        waypoints.push_back(waypoint);
    }
    return waypoints;
}

void setWaypoints(Object& object, std::span<const Cell> waypoints) {
    for (std::size_t index = 0; index < PathHazard::mostWaypoints; ++index) {
        PathHazard::waypoint(index).set(object, index < waypoints.size() ? waypoints[index] : Cell{});
    }
}

} // namespace maze::gruntz
