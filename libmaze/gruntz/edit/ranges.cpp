#include "libmaze/gruntz/edit/ranges.h"

#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/brain.h"
#include "libmaze/gruntz/play/start.h"
#include "libmaze/gruntz/play/weapons.h"

#include <cmath>

namespace maze::gruntz {
namespace {

using Spot = Ranges::Spot;

Spot middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

Spot cornerOf(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

Direction directionBetween(Spot from, Spot to) {
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y)) {
        return to.x > from.x ? Direction::Right : Direction::Left;
    }
    return to.y > from.y ? Direction::Down : Direction::Up;
}

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

int distance(Spot a, Spot b) {
    return rounded(std::hypot(a.x - b.x, a.y - b.y));
}

class Builder {
public:
    Builder(const Object& object, const Survey& survey)
        : object_(object), survey_(survey), home_(object.tile()) {
        ranges_.centre = middleOf(home_);
    }

    Ranges build() {
        if (const auto hazard = Hazard::of(object_)) {
            addHazard(*hazard);
        } else if (hasLogic(object_, Logic::GruntStartingPoint) && GruntStart::isEnemy(object_) &&
                   !survey_.isBattlez()) {
            addEnemy();
        }
        return std::move(ranges_);
    }

private:
    /// With `avoidsHome`, the handle cannot be dropped on the object's own tile.
    void addTileHandle(TileProperty target, bool avoidsHome = false) {
        const auto dragTo = [=, size = survey_.tiles().size()](Object& object, Spot to) {
            const Cell cell{std::clamp(rounded(to.x - 0.5), 0, size.width - 1),
                            std::clamp(rounded(to.y - 0.5), 0, size.height - 1)};
            // 0, 0 stands for none.
            const bool refused = cell == Cell{} || (avoidsHome && cell == object.tile());
            if (!refused) {
                target.set(object, cell);
            }
        };
        ranges_.handles.push_back({middleOf(target(object_)), dragTo});
    }

    void addWanderHandles(Area wander) {
        const auto margin = [](int tiles) { return std::clamp(tiles, 0, longestSide); };
        const auto dragTopLeft = [margin, home = home_](Object& grunt, Spot to) {
            Margins::left.set(grunt, margin(home.x - rounded(to.x)));
            Margins::above.set(grunt, margin(home.y - rounded(to.y)));
        };
        const auto dragBottomRight = [margin, home = home_](Object& grunt, Spot to) {
            Margins::right.set(grunt, margin(rounded(to.x) - home.x - 1));
            Margins::below.set(grunt, margin(rounded(to.y) - home.y - 1));
        };
        ranges_.handles.push_back({cornerOf(wander.origin), dragTopLeft});
        ranges_.handles.push_back({cornerOf(wander.last() + Cell{1, 1}), dragBottomRight});
    }

    /// `property` holds the radius less `given`.
    void addRadiusHandle(NumberProperty property, int given, int least) {
        ranges_.handles.push_back(
            {{ranges_.centre.x + ranges_.radius, ranges_.centre.y},
             [=, centre = ranges_.centre](Object& object, Spot to) {
                 property.set(object, std::clamp(distance(centre, to) - given, least, longestSide));
             }});
    }

    void addSquareHandle(int toolsRange) {
        const auto dragTo = [toolsRange, centre = ranges_.centre](Object& grunt, Spot to) {
            const double halfSide = std::max(std::abs(to.x - centre.x), std::abs(to.y - centre.y));
            GruntStart::senseRange.set(grunt,
                                       std::clamp(rounded(halfSide - 0.5) - toolsRange, 0, longestSide));
        };
        ranges_.handles.push_back({{ranges_.square.last().x + 1.0, ranges_.centre.y}, dragTo});
    }

    void addEnemy() {
        const Mind mind = mindOf(object_);
        const int tool = startingToolOf(object_);
        if (mind.behaviour == Conduct::Defender) {
            ranges_.square = defendedArea(mind, tool);
            addSquareHandle(rangeOf(tool));
        } else if (mind.behaviour != Conduct::None && mind.behaviour != Conduct::PostGuard) {
            ranges_.centre = middleOf(mind.post);
            ranges_.radius = senseRadius(mind.sense, tool);
            addRadiusHandle(GruntStart::senseRange, senseRadius(0, tool), 0);
        }
        if (mind.behaviour == Conduct::ObjectGuard) {
            addTileHandle(GruntStart::guardedTile);
        } else if (wanders(mind.behaviour)) {
            ranges_.area = mind.wander;
            addWanderHandles(mind.wander);
        }
    }

    void addHeadingHandle(Cell heading) {
        const auto dragTo = [centre = ranges_.centre](Object& object, Spot to) {
            setHeading(object, directionBetween(centre, to));
        };
        ranges_.handles.push_back({middleOf(home_ + heading), dragTo});
    }

    void traceBall(const Hazard& ball) {
        std::set<std::pair<Cell, Cell>> seen;
        Cell cell = home_;
        Cell heading = ball.heading;
        ranges_.path = {cell};
        const std::int64_t lifetime =
            ball.lifetime != 0 ? ball.lifetime : std::numeric_limits<std::int64_t>::max();
        for (std::int64_t time = 0; time < lifetime; time += ball.pace) {
            if (!survey_.tiles().contains(cell) || seen.contains({cell, heading})) {
                break;
            }
            seen.emplace(cell, heading);
            const Attribute ground = survey_.attributeAt(cell);
            if (isBlocked(ground) || isDeadly(ground)) {
                break;
            }
            if (isArrow(ground)) {
                heading = headingOf(ground, heading);
                ranges_.path.push_back(cell);
            }
            cell = cell + heading;
        }
        ranges_.path.push_back(cell);
    }

    void addHazard(const Hazard& hazard) {
        const Size size = survey_.tiles().size();
        ranges_.radius =
            hazard.kind == Hazard::Kind::Spotlight || hazard.kind == Hazard::Kind::Ufo ? hazard.radius : 0;
        switch (hazard.kind) {
        case Hazard::Kind::Ball:
            traceBall(hazard);
            addHeadingHandle(hazard.heading);
            break;
        case Hazard::Kind::Dropper:
            ranges_.path = hazard.heading.x != 0
                               ? std::vector<Cell>{{0, home_.y}, {size.width - 1, home_.y}}
                               : std::vector<Cell>{{home_.x, 0}, {home_.x, size.height - 1}};
            addHeadingHandle(hazard.heading);
            break;
        case Hazard::Kind::Spotlight: addRadiusHandle(Spotlight::radius, 0, 1); break;
        case Hazard::Kind::Slime:
            ranges_.area = hazard.bounds;
            addTileHandle(KitchenSlime::oppositeCorner, /*avoidsHome=*/true);
            break;
        default:
            // The canvas draws the way between waypoints as links.
            for (std::size_t index = 1; index < hazard.waypoints.size(); ++index) {
                addTileHandle(PathHazard::waypoint(index - 1));
            }
        }
    }

    const Object& object_;
    const Survey& survey_;
    Cell home_;
    Ranges ranges_;
};

} // namespace

Ranges rangesOf(const Object& object, const Survey& survey) {
    return survey.tiles().contains(object.tile()) ? Builder(object, survey).build() : Ranges();
}

} // namespace maze::gruntz
