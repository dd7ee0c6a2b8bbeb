#include "libmaze/gruntz/play/hazard.h"

#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/figures.h"

namespace maze::gruntz {
namespace {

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
    switch (logicOf(object)) {
    case Logic::Ufo: hazard.kind = Hazard::Kind::Ufo; break;
    case Logic::RainCloud: hazard.kind = Hazard::Kind::Cloud; break;
    default: hazard.kind = Hazard::Kind::OnPath;
    }
    hazard.pace = timeOr(PathHazard::timePerTile(object), figures::cloudPace);
    hazard.pause = timeOr(PathHazard::wait(object), 0);
    hazard.radius = figures::ufoRadius;
    hazard.halfTurn = timeOr(Ufo::halfTurn(object), figures::halfTurn);
    hazard.waypoints = {hazard.path.to};
    std::ranges::transform(waypointsOf(object), std::back_inserter(hazard.waypoints), nearby);
}

} // namespace

std::optional<Hazard> Hazard::of(const Object& object) {
    const Cell cell = nearby(object.tile());
    Hazard hazard{.path = {cell, cell}, .heading = offsetOf(headingOf(object).value_or(Direction::Up))};
    if (hasLogic(object, Logic::RollingBall)) {
        hazard.pace = timeOr(RollingBall::timePerTile(object), figures::ballPace);
        hazard.lifetime = timeOr(RollingBall::lifetime(object), 0);
    } else if (hasLogic(object, Logic::StaticHazard)) {
        hazard.kind = Kind::Static;
        hazard.delay = timeOr(StaticHazard::firstDelay(object), 0);
        hazard.pause = timeOr(StaticHazard::pause(object), 0);
    } else if (hasLogic(object, Logic::ObjectDropper)) {
        hazard.kind = Kind::Dropper;
        hazard.pace = figures::dropperPace;
    } else if (hasLogic(object, Logic::SpotLight)) {
        hazard.kind = Kind::Spotlight;
        hazard.radius = std::clamp(Spotlight::radius(object), 1, farthest);
        hazard.halfTurn = timeOr(Spotlight::halfTurn(object), figures::halfTurn);
        hazard.isClockwise = Spotlight::clockwise(object);
        hazard.delay = Spotlight::startsOpposite(object) ? hazard.halfTurn : 0;
    } else if (hasLogic(object, Logic::KitchenSlime) && KitchenSlime::oppositeCorner(object) != cell) {
        hazard.kind = Kind::Slime;
        hazard.pace = timeOr(KitchenSlime::timePerTile(object), figures::slimePace);
        hazard.bounds = Area::spanning(cell, nearby(KitchenSlime::oppositeCorner(object)));
        hazard.isClockwise = !KitchenSlime::anticlockwise(object);
    } else if (followsWaypoints(object)) {
        readWaypoints(hazard, object);
    } else {
        return std::nullopt;
    }
    return hazard;
}

} // namespace maze::gruntz
