#include "libmaze/gruntz/play/brain.h"

#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

int squaredDistance(Cell a, Cell b) {
    return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

} // namespace

int senseRadius(Conduct behaviour, int sense, int tool) {
    constexpr int farthest = 1000;
    const int range = rangeOf(tool);
    const bool shootsFromPost = behaviour == Conduct::Defender && range > 1;
    const int beyondRange = shootsFromPost ? 0 : std::clamp(sense, 0, farthest);
    return range + beyondRange + 1;
}

Grunt* Brain::sense(const std::function<bool(const Grunt&)>& matters) const {
    const Mind& mind = me.mind;
    const Cell from =
        mind.behaviour == Conduct::Defender || mind.behaviour == Conduct::ObjectGuard ? mind.post : me.at;
    const int radius = senseRadius(mind.behaviour, mind.sense, me.activeTool());
    int least = radius * radius;
    Grunt* nearest = nullptr;
    for (Grunt& other : state.grunts) {
        if (other.isAlive() && other.team != me.team && other.powerup != item::invisibility &&
            squaredDistance(from, other.at) < least && (!matters || matters(other))) {
            least = squaredDistance(from, other.at);
            nearest = &other;
        }
    }
    return nearest;
}

bool Brain::order(Order order) {
    auto route = planOrder(state, me, order);
    if (route) {
        me.order = order;
        me.route = std::move(*route);
    }
    return route.has_value();
}

bool Brain::attack(const Grunt* foe) {
    return foe != nullptr && order({Order::Kind::Attack, foe->at, state.indexOf(*foe)});
}

bool Brain::attackThroughRocks(const Grunt* foe) {
    if (foe == nullptr) {
        return false;
    }
    if (attack(foe)) {
        return true;
    }
    std::vector<Cell> way = findRoute(state, me, foe->at, true, true).value_or(std::vector<Cell>());
    std::ranges::reverse(way);
    const auto rock =
        std::ranges::find_if(way, [this](Cell cell) { return isBreakable(state.attributeAt(cell)); });
    if (rock == way.end()) {
        return false;
    }
    if (me.activeTool() == item::gauntlets) {
        return order({Order::Kind::Tool, *rock});
    }
    // A time bomb goes on the tile before the rock.
    return order({Order::Kind::Tool, rock == way.begin() ? me.at : *std::prev(rock)});
}

bool Brain::giveToyTo(const Grunt* foe) {
    return foe != nullptr && order({Order::Kind::Toy, foe->at});
}

bool Brain::goTo(Cell cell) {
    return cell != me.at && order({Order::Kind::Move, cell});
}

bool Brain::follow(const Grunt* foe) {
    if (foe == nullptr) {
        return false;
    }
    if (distanceBetween(me.at, foe->at) <= 1) {
        return true;
    }
    const auto way = findRoute(state, me, foe->at, true);
    return way && !way->empty() && goTo(way->front());
}

bool Brain::keepAwayFrom(Cell danger, int distance) {
    if (distanceBetween(me.at, danger) >= distance) {
        return true;
    }
    std::vector<Cell> refuges;
    for (const Cell cell : Area{me.at, {1, 1}}.grown(distance)) {
        if (distanceBetween(cell, danger) == distance && isSafeGround(state.attributeAt(cell)) &&
            state.gruntAt(cell) == nullptr) {
            refuges.push_back(cell);
        }
    }
    std::ranges::stable_sort(refuges, {}, [this](Cell cell) { return squaredDistance(cell, me.at); });
    return std::ranges::any_of(refuges, [this](Cell cell) { return goTo(cell); });
}

bool Brain::workOn(const std::function<bool(Cell)>& wanted) {
    const int radius =
        std::min(senseRadius(me.mind.behaviour, me.mind.sense, me.activeTool()), figures::farthestChore);
    std::vector<Cell> chores;
    for (const Cell cell : Area{me.at, {1, 1}}.grown(radius)) {
        if (squaredDistance(cell, me.at) < radius * radius && wanted(cell) && toolWorksOn(state, me, cell) &&
            state.gruntAt(cell) == nullptr) {
            chores.push_back(cell);
        }
    }
    std::ranges::stable_sort(chores, {}, [this](Cell cell) { return squaredDistance(cell, me.at); });
    chores.resize(std::min(chores.size(), figures::choresTried));
    return std::ranges::any_of(chores, [this](Cell cell) { return order({Order::Kind::Tool, cell}); });
}

bool Brain::stroll() {
    Mind& mind = me.mind;
    if (mind.strollIn == 0 && mind.wander.size.width * mind.wander.size.height > 1) {
        mind.strollIn = figures::strollEvery;
        const auto anywhere = [this](int length) {
            return static_cast<int>(state.random.below(static_cast<std::size_t>(length)));
        };
        mind.strollTo =
            mind.wander.origin + Cell{anywhere(mind.wander.size.width), anywhere(mind.wander.size.height)};
    }
    if (mind.strollTo && !goTo(*mind.strollTo)) {
        mind.strollTo.reset();
    }
    return mind.strollTo.has_value();
}

} // namespace maze::gruntz
