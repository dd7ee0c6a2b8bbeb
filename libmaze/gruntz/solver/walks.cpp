#include "libmaze/gruntz/solver/walks.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/rules.h"
#include <queue>

namespace maze::gruntz::solver {

bool Walks::endsWalk(Cell cell) const {
    const Attribute ground = state_->attributeAt(cell);
    if (switchKind(ground) == ground ||
        std::ranges::count(state_->teleporters, cell, &Teleporter::cell) > 0) {
        return true;
    }
    const std::size_t* const lying = state_->lying.find(cell);
    const int id = lying != nullptr ? state_->pickups[*lying].gift.id : 0;
    const bool matters = item::isToy(id) || id == item::toyBox || id == item::megaphone;
    return matters || ((item::isTool(id) || item::isPowerup(id)) && grunt_->tool != item::warpstone);
}

bool Walks::isQuiet(Cell cell) const {
    const Attribute ground = state_->attributeAt(cell);
    return isSafeGround(ground) && !crumbles(ground) && !coming_.contains(cell) &&
           (cell == grunt_->at || !endsWalk(cell));
}

std::optional<int> Walks::tollOf(Cell cell) const {
    const int tool = grunt_->activeTool();
    const auto bears = [tool](Attribute ground) {
        return !isBlocked(ground, tool) && (!isDeadly(ground) || tool == item::wings);
    };
    const Attribute ground = state_->attributeAt(cell);
    int toll = 1;
    if (!bears(ground)) {
        const Attribute* const coming = coming_.find(cell);
        if (coming == nullptr || !bears(*coming)) {
            return std::nullopt;
        }
        toll += 2;
    } else if (ground == Attribute::Spikes && tool != item::gravityBoots) {
        toll += 8;
    } else if (isGap(ground) || crumbles(ground)) {
        toll += 3;
    }
    if (const Grunt* const other = state_->gruntAt(cell); other != nullptr && other != grunt_) {
        return std::nullopt;
    }
    const int* const danger = dangers_.find(cell);
    return toll + (danger != nullptr ? *danger : 0) + (state_->lying.contains(cell) ? 2 : 0);
}

std::optional<Walks::Step> Walks::stepFrom(Cell cell, Cell way) const {
    if (cutsCorner(*state_, cell, way)) {
        return std::nullopt;
    }
    const bool jumps = grunt_->activeTool() == item::spring && isGap(state_->attributeAt(cell + way));
    const Cell ordered = jumps ? cell + way + way : cell + way;
    Cell end = ordered;
    constexpr int longestRide = 400;
    for (int ridden = 0; isArrow(state_->attributeAt(end)); ++ridden) {
        const Attribute arrow = state_->attributeAt(end);
        if (arrow == Attribute::CrossArrow && way.x != 0 && way.y != 0) {
            break;
        }
        if (ridden == longestRide) {
            return std::nullopt;
        }
        way = headingOf(arrow, way);
        end = end + way;
    }
    return Step{ordered, end};
}

void Walks::followBall(const Hazard& ball) {
    constexpr int furthest = 40;
    Cell cell = ball.path.to;
    Cell heading = ball.heading;
    for (int rolled = 0; rolled < furthest && holdsThings(state_->attributeAt(cell)); ++rolled) {
        const Attribute ground = state_->attributeAt(cell);
        const auto source =
            switchKind(ground) ? state_->stage->switches.find(cell) : state_->stage->switches.end();
        if (source != state_->stage->switches.end()) {
            for (const std::size_t index : source->second.targets) {
                const Cell target = state_->stage->triggers[index].cell;
                const Attribute present = state_->attributeAt(target);
                if (canFlip(present)) {
                    coming_[target] = state_->attributeOf(toggled(state_->tiles[target], present));
                }
            }
        }
        heading = isArrow(ground) ? headingOf(ground, heading) : heading;
        cell = cell + heading;
    }
}

void Walks::noteChanges() {
    coming_ = {};
    for (const Hazard& hazard : state_->hazards) {
        if (hazard.kind == Hazard::Kind::Ball) {
            followBall(hazard);
        }
    }
    for (const Timer& timer : state_->timers) {
        const Trigger& trigger = state_->stage->triggers[timer.trigger];
        const TileId present = state_->tiles[trigger.cell];
        TileId next = timer.isFlipped ? timer.replaced : static_cast<TileId>(trigger.value);
        if (trigger.kind != Trigger::Kind::Secret) {
            next = canFlip(state_->attributeOf(present)) ? toggled(present, state_->attributeOf(present))
                                                         : present;
        }
        coming_[trigger.cell] = state_->attributeOf(next);
    }
}

void Walks::noteDangers() {
    dangers_ = {};
    for (const Hazard& hazard : state_->hazards) {
        if (hazard.kind == Hazard::Kind::Static) {
            dangers_[hazard.path.to] = 4;
        }
    }
    constexpr int nearby = 20;
    for (const Grunt& other : state_->grunts) {
        if (isEnemy(other) && !other.isPlaying() && distanceBetween(other.at, grunt_->at) <= nearby) {
            for (const Cell step : threeByThree) {
                dangers_[other.at + step] = 5;
            }
        }
    }
}

std::optional<Cell> Walks::survey(const State& state, const Grunt& grunt, const Wanted& wanted,
                                  Bridges bridges) {
    state_ = &state;
    grunt_ = &grunt;
    if (marks_.size() != state.tiles.size()) {
        marks_ = Grid<Mark>(state.tiles.size());
    }
    ++survey_;
    cells_.clear();
    noteChanges();
    noteDangers();

    std::priority_queue<std::pair<int, Cell>, std::vector<std::pair<int, Cell>>, std::greater<>> open;
    marks_[grunt.at] = {survey_, 0, grunt.at, grunt.at};
    open.emplace(0, grunt.at);
    while (!open.empty()) {
        const auto [cost, cell] = open.top();
        open.pop();
        if (cost > marks_[cell].cost) {
            continue;
        }
        cells_.push_back(cell);
        if (wanted && wanted(cell)) {
            return cell;
        }
        if (cell != grunt.at && endsWalk(cell)) {
            continue;
        }
        for (const Cell way : eightWays) {
            const auto step = stepFrom(cell, way);
            if (!step || !marks_.contains(step->end) || costOf(step->end).value_or(cost + 2) <= cost + 1) {
                continue;
            }
            const bool isSpared = bridges == Bridges::OnlyWanted && crumbles(state.attributeAt(step->end)) &&
                                  !wanted(step->end);
            const auto toll = isSpared ? std::nullopt : tollOf(step->end);
            const int total = cost + toll.value_or(0) + distanceBetween(step->ordered, step->end);
            if (toll && total < costOf(step->end).value_or(total + 1)) {
                marks_[step->end] = {survey_, total, cell, step->ordered};
                open.emplace(total, step->end);
            }
        }
    }
    return std::nullopt;
}

std::optional<int> Walks::costOf(Cell cell) const {
    return marks_.contains(cell) && marks_[cell].survey == survey_ ? std::optional(marks_[cell].cost)
                                                                   : std::nullopt;
}

std::vector<Walks::Step> Walks::to(Cell cell) const {
    std::vector<Step> steps;
    for (; marks_[cell].from != cell; cell = marks_[cell].from) {
        steps.push_back({marks_[cell].ordered, cell});
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace maze::gruntz::solver
