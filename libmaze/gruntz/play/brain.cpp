#include "libmaze/gruntz/play/brain.h"

#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

Area squareRound(Cell centre, int reach) {
    return Area{centre, {1, 1}}.grown(reach);
}

/// From where he measures.
Cell lookoutOf(const Grunt& grunt) {
    const bool hasPost =
        grunt.mind.behaviour == Conduct::Defender || grunt.mind.behaviour == Conduct::ObjectGuard;
    return hasPost ? grunt.mind.post : grunt.at;
}

int longerSideOf(Area area) {
    return std::max(area.size.width, area.size.height);
}

} // namespace

int senseRadius(int sense, int tool) {
    return rangeOf(tool) + sense + 1;
}

Area defendedArea(const Mind& mind, int tool) {
    return squareRound(mind.post, mind.sense + rangeOf(tool));
}

Area searchAreaOf(const State& state, const Grunt& grunt, Order order) {
    const Area map{{}, state.tiles.size()};
    if (state.isPlayers(grunt)) {
        return map;
    }
    Area area = squareRound(lookoutOf(grunt), senseRadius(grunt.mind.sense, grunt.activeTool()));
    ++area.size.width;
    ++area.size.height;
    if (order.kind == Order::Kind::Move) {
        // A stroll, a flight or the way to his post may lie beyond his senses.
        const Area way = Area::spanning(grunt.at, order.target).grown(longerSideOf(grunt.mind.wander));
        area = area.including(way.origin).including(way.last());
    }
    return area.including(grunt.at).intersected(map);
}

Grunt* Brain::sense(const std::function<bool(const Grunt&)>& matters) const {
    int least = std::numeric_limits<int>::max();
    Grunt* nearest = nullptr;
    for (Grunt& other : state.grunts) {
        if (other.isAlive() && other.team != me.team && other.powerup != item::invisibility &&
            squaredDistance(me.at, other.at) < least && (!matters || matters(other))) {
            least = squaredDistance(me.at, other.at);
            nearest = &other;
        }
    }
    if (nearest == nullptr) {
        return nullptr;
    }
    if (me.mind.behaviour == Conduct::Defender) {
        return defendedArea(me.mind, me.activeTool()).contains(nearest->at) ? nearest : nullptr;
    }
    const int radius = senseRadius(me.mind.sense, me.activeTool());
    return squaredDistance(lookoutOf(me), nearest->at) < radius * radius ? nearest : nullptr;
}

bool Brain::isReadyToSetOut() const {
    return (previous.kind != Order::Kind::None && previous.kind != Order::Kind::Move) ||
           me.mind.idleFor >= figures::idleBeforeSettingOut;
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
    std::vector<Cell> way =
        findRoute(state, me, foe->at, true, true, searchAreaOf(state, me, {})).value_or(std::vector<Cell>());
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

bool Brain::attackNearPost(const Grunt* foe) {
    if (foe == nullptr) {
        return false;
    }
    const int range = rangeOf(weaponOf(me));
    if (distanceBetween(me.at, foe->at) <= range) {
        return order({.kind = Order::Kind::Attack,
                      .target = foe->at,
                      .foe = state.indexOf(*foe),
                      .holdsGround = true});
    }
    std::vector<Cell> places;
    for (const Cell cell : squareRound(foe->at, range)) {
        if (!isBlocked(state.attributeAt(cell), me.activeTool()) && !isShunned(state, me, cell) &&
            state.gruntAt(cell) == nullptr) {
            places.push_back(cell);
        }
    }
    return std::ranges::any_of(nearestOf(std::move(places)), [this](Cell cell) { return goTo(cell); });
}

bool Brain::giveToyTo(const Grunt* foe) {
    return foe != nullptr && order({Order::Kind::Toy, foe->at});
}

bool Brain::goTo(Cell cell) {
    return cell != me.at && order({Order::Kind::Move, cell});
}

bool Brain::carryOn(Order::Kind kind) {
    if (previous.kind != kind) {
        return false;
    }
    me.order = previous;
    // He may have tried other routes since.
    me.route.clear();
    return true;
}

bool Brain::follow(const Grunt* foe) {
    if (foe == nullptr) {
        return false;
    }
    if (distanceBetween(me.at, foe->at) <= 1) {
        return true;
    }
    const auto way = findRoute(state, me, foe->at, true, false, searchAreaOf(state, me, {}));
    return way && !way->empty() && goTo(way->front());
}

bool Brain::retreatFrom(Cell danger, int distance) {
    std::vector<Cell> refuges;
    for (const Cell cell : squareRound(danger, distance)) {
        if (distanceBetween(cell, danger) == distance && isSafeGround(state.attributeAt(cell)) &&
            state.gruntAt(cell) == nullptr) {
            refuges.push_back(cell);
        }
    }
    while (!refuges.empty()) {
        const auto refuge = refuges.begin() + static_cast<std::ptrdiff_t>(state.random.below(refuges.size()));
        if (goTo(*refuge)) {
            return true;
        }
        refuges.erase(refuge);
    }
    return false;
}

Cell Brain::randomTileNear(int reach) {
    return randomTileIn(squareRound(me.at, reach));
}

bool Brain::workOn(const std::function<bool(Cell)>& wanted) {
    if (!isReadyToSetOut()) {
        return false;
    }
    std::vector<Cell> chores;
    for (const Cell cell : squareRound(me.at, me.mind.sense + 1).intersected({{}, state.tiles.size()})) {
        if (wanted(cell) && toolWorksOn(state, me, cell) && state.gruntAt(cell) == nullptr) {
            chores.push_back(cell);
        }
    }
    return std::ranges::any_of(nearestOf(std::move(chores)),
                               [this](Cell cell) { return order({Order::Kind::Tool, cell}); });
}

bool Brain::stroll() {
    Mind& mind = me.mind;
    if (mind.idleFor < figures::idleBeforeStroll || longerSideOf(mind.wander) <= 1) {
        return false;
    }
    mind.idleFor = 0;
    if (goTo(randomTileIn(mind.wander)) && std::ssize(me.route) > longerSideOf(mind.wander)) {
        me.order = {};
    }
    return me.order.kind == Order::Kind::Move;
}

/// The game never draws the right column or the bottom row.
Cell Brain::randomTileIn(Area area) {
    const auto draw = [this](int length) {
        return static_cast<int>(state.random.below(static_cast<std::size_t>(std::max(1, length - 1))));
    };
    return area.origin + Cell{draw(area.size.width), draw(area.size.height)};
}

std::vector<Cell> Brain::nearestOf(std::vector<Cell> cells) const {
    std::ranges::stable_sort(cells, {}, [this](Cell cell) { return squaredDistance(cell, me.at); });
    cells.resize(std::min(cells.size(), figures::placesTried));
    return cells;
}

} // namespace maze::gruntz
