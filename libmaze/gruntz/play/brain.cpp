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
    return (behaviour == Conduct::Defender && range > 1 ? 0 : std::clamp(sense, 0, farthest)) + range + 1;
}

Grunt* Brain::sense(const std::function<bool(const Grunt&)>& matters) const {
    const Mind& mind = me.mind;
    const Cell from =
        mind.behaviour == Conduct::Defender || mind.behaviour == Conduct::ObjectGuard ? mind.post : me.at;
    const int radius = senseRadius(mind.behaviour, mind.sense, me.activeTool());
    int least = radius * radius;
    Grunt* nearest = nullptr;
    for (Grunt& other : world.grunts) {
        if (other.isAlive() && other.team != me.team && other.powerup != item::invisibility &&
            squaredDistance(from, other.at) < least && (!matters || matters(other))) {
            least = squaredDistance(from, other.at);
            nearest = &other;
        }
    }
    return nearest;
}

bool Brain::order(Order order) {
    auto route = planOrder(world, me, order);
    if (route) {
        me.order = order;
        me.route = std::move(*route);
    }
    return route.has_value();
}

bool Brain::attack(const Grunt* foe) {
    return foe != nullptr && order({Order::Kind::Attack, foe->at, world.indexOf(*foe)});
}

bool Brain::attackThroughRocks(const Grunt* foe) {
    if (foe == nullptr || attack(foe)) {
        return foe != nullptr;
    }
    std::vector<Cell> way = findRoute(world, me, foe->at, true, true).value_or(std::vector<Cell>());
    std::ranges::reverse(way);
    const auto rock =
        std::ranges::find_if(way, [this](Cell cell) { return isBreakable(world.attributeAt(cell)); });
    if (rock == way.end()) {
        return false;
    }
    // A time bomb goes on the tile before the rock.
    return order({Order::Kind::Tool, me.activeTool() == item::gauntlets ? *rock
                                     : rock == way.begin()              ? me.at
                                                                        : *std::prev(rock)});
}

bool Brain::giveToyTo(const Grunt* foe) {
    return foe != nullptr && order({Order::Kind::Toy, foe->at});
}

bool Brain::goTo(Cell cell) {
    return cell != me.at && order({Order::Kind::Move, cell});
}

bool Brain::follow(const Grunt* foe) {
    if (foe == nullptr || distanceBetween(me.at, foe->at) <= 1) {
        return foe != nullptr;
    }
    const auto way = findRoute(world, me, foe->at, true);
    return way && !way->empty() && goTo(way->front());
}

bool Brain::keepAwayFrom(Cell danger, int distance) {
    if (distanceBetween(me.at, danger) >= distance) {
        return true;
    }
    std::vector<Cell> refuges;
    for (const Cell cell : Area{me.at, {1, 1}}.grown(distance)) {
        if (distanceBetween(cell, danger) == distance && isSafeGround(world.attributeAt(cell)) &&
            world.gruntAt(cell) == nullptr) {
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
        if (squaredDistance(cell, me.at) < radius * radius && wanted(cell) && toolWorksOn(world, me, cell) &&
            world.gruntAt(cell) == nullptr) {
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
            return static_cast<int>(world.random.below(static_cast<std::size_t>(length)));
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
