#include "libmaze/gruntz/play/hazard.h"

#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/play/figures.h"

namespace maze::gruntz {
namespace {

using enum Word;

/// A file can hold any number, but nothing need go farther or take longer than this.
constexpr int farthest = 1000;
constexpr int longest = 86'400'000;

int timeOr(int milliseconds, int usual) {
    return milliseconds > 0 ? std::min(milliseconds, longest) : usual;
}

Cell nearby(Cell cell) {
    return {std::clamp(cell.x, -farthest, farthest), std::clamp(cell.y, -farthest, farthest)};
}

void readWaypoints(Hazard& hazard, const Object& object) {
    hazard.kind = object.logic == "UFO"         ? Hazard::Kind::Ufo
                  : object.logic == "RainCloud" ? Hazard::Kind::Cloud
                                                : Hazard::Kind::OnPath;
    hazard.pace = timeOr(object[Speed], figures::cloudPace);
    hazard.pause = timeOr(object[Damage], 0);
    hazard.radius = figures::ufoRadius;
    hazard.halfTurn = timeOr(object[FaceDir], figures::halfTurn);
    hazard.waypoints = {hazard.path.to};
    std::ranges::transform(waypointsOf(object), std::back_inserter(hazard.waypoints), nearby);
}

} // namespace

std::optional<Hazard> Hazard::of(const Object& object) {
    const Cell cell = nearby(object.tile());
    Hazard hazard{.path = {cell, cell}, .heading = offsetOf(headingOf(object).value_or(maze::Direction::Up))};
    if (object.logic == "RollingBall") {
        hazard.pace = timeOr(object[Speed], figures::ballPace);
        hazard.lifetime = timeOr(object[Points], 0);
    } else if (object.logic == "StaticHazard") {
        hazard.kind = Kind::Static;
        hazard.delay = timeOr(object[Points], 0);
        hazard.pause = timeOr(object[Damage], 0);
    } else if (object.logic == "ObjectDropper") {
        hazard.kind = Kind::Dropper;
        hazard.pace = figures::dropperPace;
    } else if (object.logic == "SpotLight") {
        hazard.kind = Kind::Spotlight;
        hazard.radius = std::clamp(object[Smarts], 1, farthest);
        hazard.halfTurn = timeOr(object[Damage], figures::halfTurn);
        hazard.isClockwise = object[Word::Direction] != 0;
        hazard.delay = object[Points] != 0 ? hazard.halfTurn : 0;
    } else if (object.logic == "KitchenSlime" && object.pairAt(SpeedX, SpeedY) != cell) {
        hazard.kind = Kind::Slime;
        hazard.pace = timeOr(object[Speed], figures::slimePace);
        hazard.bounds = Area::spanning(cell, nearby(object.pairAt(SpeedX, SpeedY)));
        hazard.isClockwise = object[Word::Direction] == 0;
    } else if (followsWaypoints(object)) {
        readWaypoints(hazard, object);
    } else {
        return std::nullopt;
    }
    return hazard;
}

} // namespace maze::gruntz
