#include "libmaze/gruntz/edit/ranges.h"

#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/play/brain.h"
#include "libmaze/gruntz/play/start.h"

#include <cmath>

namespace maze::gruntz {
namespace {

using Spot = Ranges::Spot;

Spot middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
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
        } else if (object_.logic == "GruntStartingPoint" && object_[Word::Smarts] != 0 &&
                   !survey_.looksLikeBattlez()) {
            addEnemy();
        }
        return std::move(ranges_);
    }

private:
    void addTileHandle(Word x, Word y) {
        ranges_.handles.push_back(
            {middleOf(object_.pairAt(x, y)), [x, y, size = survey_.tiles().size()](Object& object, Spot to) {
                 // 0, 0 stands for none.
                 const Cell cell{std::clamp(rounded(to.x - 0.5), 0, size.width - 1),
                                 std::clamp(rounded(to.y - 0.5), 0, size.height - 1)};
                 object.setPair(x, y,
                                cell == Cell{} || (cell == object.tile() && x == Word::SpeedX)
                                    ? object.pairAt(x, y)
                                    : cell);
             }});
    }

    /// `word` holds the radius less `given`.
    void addRadiusHandle(Word word, int given, int least) {
        ranges_.handles.push_back({{ranges_.centre.x + ranges_.radius, ranges_.centre.y},
                                   [=, centre = ranges_.centre](Object& object, Spot to) {
                                       object[word] =
                                           std::clamp(distance(centre, to) - given, least, longestSide);
                                   }});
    }

    void addEnemy() {
        const Mind mind = mindOf(object_);
        const int tool = startingToolOf(object_);
        if (mind.behaviour != Conduct::None && mind.behaviour != Conduct::PostGuard) {
            ranges_.centre = middleOf(mind.post);
            ranges_.radius = senseRadius(mind.behaviour, mind.sense, tool);
            if (const int least = senseRadius(mind.behaviour, 0, tool);
                senseRadius(mind.behaviour, 1, tool) > least) {
                addRadiusHandle(Word::Direction, least, 0);
            }
        }
        if (mind.behaviour == Conduct::ObjectGuard) {
            addTileHandle(Word::XMin, Word::XMax);
        } else if (mind.behaviour != Conduct::PostGuard) {
            ranges_.area = mind.wander;
            const auto corner = [this](Cell at, std::size_t first, Cell own, int sign) {
                ranges_.handles.push_back(
                    {{static_cast<double>(at.x), static_cast<double>(at.y)}, [=](Object& object, Spot to) {
                         object.setPair(slot(first), slot(first + 1),
                                        {std::clamp(sign * (rounded(to.x) - own.x), 0, longestSide),
                                         std::clamp(sign * (rounded(to.y) - own.y), 0, longestSide)});
                     }});
            };
            corner(mind.wander.origin, 0, home_, -1);
            corner(mind.wander.last() + Cell{1, 1}, 2, home_ + Cell{1, 1}, 1);
        }
    }

    void addHeadingHandle(Cell heading) {
        ranges_.handles.push_back(
            {middleOf(home_ + heading), [centre = ranges_.centre](Object& object, Spot to) {
                 using enum maze::Direction;
                 const bool sideways = std::abs(to.x - centre.x) > std::abs(to.y - centre.y);
                 const maze::Direction vertical = to.y > centre.y ? Down : Up;
                 setHeading(object, !sideways ? vertical : to.x > centre.x ? Right : Left);
             }});
    }

    void traceBall(const Hazard& ball) {
        std::set<std::pair<Cell, Cell>> seen;
        Cell cell = home_;
        Cell heading = ball.heading;
        ranges_.path = {cell};
        for (std::int64_t time = 0;
             survey_.tiles().contains(cell) && (ball.lifetime == 0 || time < ball.lifetime) &&
             seen.emplace(cell, heading).second;
             time += ball.pace) {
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
        case Hazard::Kind::Spotlight: addRadiusHandle(Word::Smarts, 0, 1); break;
        case Hazard::Kind::Slime:
            ranges_.area = hazard.bounds;
            addTileHandle(Word::SpeedX, Word::SpeedY);
            break;
        default:
            // The canvas draws the way between waypoints as links.
            for (std::size_t index = 1; index < hazard.waypoints.size(); ++index) {
                addTileHandle(slot((2 * index) - 2), slot((2 * index) - 1));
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
