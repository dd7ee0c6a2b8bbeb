#include "libmaze/gruntz/objects/teams.h"

#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

std::optional<NumberProperty> teamPropertyOf(const Object& object) {
    switch (logicOf(object)) {
    case Logic::GruntStartingPoint:
    case Logic::GruntCreationPoint:
    case Logic::ExitTrigger:
    case Logic::FortressFlag:
    case Logic::WayPoint:
    case Logic::GuardPoint: return TeamObject::team;
    case Logic::WarpStonePad: return WarpstonePad::team;
    case Logic::GruntPuddle: return GooPuddle::teamIfResurrected;
    case Logic::InGameIcon:
        return itemOf(object) == item::toyBox ? std::optional(ToyBox::owner) : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<int> teamOf(const Object& object) {
    const auto property = teamPropertyOf(object);
    return property ? std::optional((*property)(object)) : std::nullopt;
}

void giveToTeam(Object& object, int team) {
    if (const auto property = teamPropertyOf(object)) {
        property->set(object, team);
        matchFlagToTeam(object);
    }
}

void matchFlagToTeam(Object& object) {
    constexpr std::array<const char*, 4> leaders{"KING", "NAPOLEAN", "PATTON", "VIKING"};
    const auto team = static_cast<std::size_t>(TeamObject::team(object));
    if (hasLogic(object, Logic::FortressFlag) && team < leaders.size()) {
        object.imageSet = std::string("GAME_FORTRESSFLAGZ_") + leaders[team];
    }
}

} // namespace maze::gruntz
