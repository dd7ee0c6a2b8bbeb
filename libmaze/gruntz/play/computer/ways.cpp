// How the computer's grunts find their way, and deal with what is in it.
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/computer/computer.h"
#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/routes.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {

namespace {

/// What he takes for floor when he plans again. Each includes those before it.
enum class Boldness : std::uint8_t { Holes, Gates, Rocks };

bool mayBeCleared(const State& state, Cell cell, Boldness boldness) {
    const Attribute ground = state.attributeAt(cell);
    if (isBreakable(ground)) {
        const std::vector<int> bricks = bricksOf(state.tiles[cell]);
        return boldness == Boldness::Rocks && (bricks.empty() || bricks.back() != item::goldBrick);
    }
    return ground == Attribute::Hole || (boldness >= Boldness::Gates && canFlip(ground) && !isArrow(ground));
}

bool isObstacle(const State& state, const Grunt& grunt, Cell cell) {
    return isBlocked(state.attributeAt(cell), grunt.activeTool()) || isShunned(state, grunt, cell);
}

struct Obstacle {
    Cell cell;
    Cell before;
};

std::optional<Obstacle> firstObstacle(const State& state, const Grunt& grunt, Cell goal, Boldness boldness) {
    Grid<std::optional<Cell>> cameFrom(state.tiles.size());
    cameFrom[grunt.at] = grunt.at;
    flood(state.tiles.size(), grunt.at, [&](Cell cell, const auto& reach) {
        for (const Cell way : eightWays) {
            const Cell next = cell + way;
            const bool isPassable = cameFrom.contains(next) &&
                                    (!isObstacle(state, grunt, next) || mayBeCleared(state, next, boldness) ||
                                     switchKind(state.attributeAt(next)));
            if (isPassable && !cameFrom[next] && !cutsCorner(state, cell, way)) {
                cameFrom[next] = cell;
                reach(next);
            }
        }
    });
    std::optional<Obstacle> first;
    for (Cell cell = goal; cell != grunt.at;) {
        const auto before = cameFrom[cell];
        if (!before) {
            return std::nullopt;
        }
        first = isObstacle(state, grunt, cell) ? Obstacle{cell, *before} : first;
        cell = *before;
    }
    return first;
}

bool goToSwitch(const State& state, Grunt& grunt, Cell cell) {
    grunt.duty.errand = cell;
    if (!computer::setOut(state, grunt, {Order::Kind::Move, cell})) {
        grunt.duty.errand.reset();
    }
    return grunt.duty.errand.has_value();
}

/// True if he or a mate is on the way to one of its switches.
bool openGate(const State& state, Grunt& grunt, Cell gate) {
    std::vector<Cell> switches;
    for (const Trigger& trigger : state.stage->triggers) {
        if (trigger.cell == gate) {
            std::ranges::transform(trigger.switches, std::back_inserter(switches), tileAt);
        }
    }
    const auto isBoundForOne = [&](const Grunt& mate) {
        return mate.isAlive() && mate.team == grunt.team && mate.duty.errand &&
               std::ranges::count(switches, *mate.duty.errand) > 0;
    };
    std::ranges::stable_sort(switches, {}, [&](Cell cell) { return squaredDistance(cell, grunt.at); });
    return std::ranges::any_of(state.grunts, isBoundForOne) ||
           std::ranges::any_of(switches, [&](Cell cell) { return goToSwitch(state, grunt, cell); });
}

/// False if he has no tool for it.
bool useToolOn(const State& state, Grunt& grunt, Obstacle obstacle) {
    const int tool = grunt.activeTool();
    const bool breaks = isBreakable(state.attributeAt(obstacle.cell));
    if (breaks && tool == item::timeBombs) {
        computer::setOut(state, grunt, {Order::Kind::Tool, obstacle.before});
    } else if (breaks && tool == item::bomb) {
        const bool isThere = grunt.at == obstacle.before;
        computer::setOut(
            state, grunt,
            {isThere ? Order::Kind::Tool : Order::Kind::Move, isThere ? obstacle.cell : obstacle.before});
    } else if (tool == (breaks ? item::gauntlets : item::shovel)) {
        computer::setOut(state, grunt, {Order::Kind::Tool, obstacle.cell});
    } else {
        return false;
    }
    return true;
}

} // namespace

bool isShunnedByComputer(const State& state, const Grunt& grunt, Cell cell) {
    const Attribute ground = state.attributeAt(cell);
    const int tool = grunt.activeTool();
    if (ground == Attribute::Spikes) {
        return grunt.duty.role != Duty::Role::Attacker && tool != item::gravityBoots && tool != item::wings;
    }
    return (isDeadly(ground) && tool != item::wings) || isArrow(ground) ||
           (switchKind(ground) == ground && grunt.duty.errand != cell) ||
           std::ranges::count(state.teleporters, cell, &Teleporter::cell) > 0;
}

bool computer::setOut(const State& state, Grunt& grunt, Order order, std::optional<Area> within) {
    const bool walks = order.kind == Order::Kind::Move;
    const int range = order.kind == Order::Kind::Attack ? rangeOf(weaponOf(grunt)) : 1;
    std::optional<std::vector<Cell>> route = std::vector<Cell>();
    if (walks || distanceBetween(grunt.at, order.target) > range) {
        route = findRoute(state, grunt, order.target, !walks, false, within);
    }
    if (!route || (walks && route->empty())) {
        return false;
    }
    grunt.protectedFor = 0;
    grunt.order = order;
    grunt.route = std::move(*route);
    return true;
}

void computer::clearWay(State& state, Grunt& grunt, Cell goal) {
    std::optional<Obstacle> obstacle;
    for (const Boldness boldness : {Boldness::Holes, Boldness::Gates, Boldness::Rocks}) {
        obstacle = obstacle ? obstacle : firstObstacle(state, grunt, goal, boldness);
    }
    if (!obstacle) {
        // Another opponent or waypoint may be easier to get at.
        grunt.duty.opponent.reset();
        return;
    }
    const Attribute ground = state.attributeAt(obstacle->cell);
    int& awaited = grunt.duty.awaitedTool;
    if (switchKind(ground)) {
        goToSwitch(state, grunt, obstacle->cell);
    } else if (isBreakable(ground) || ground == Attribute::Hole) {
        const int wanted = isBreakable(ground) ? item::gauntlets : item::shovel;
        awaited = useToolOn(state, grunt, *obstacle) ? 0 : wanted;
    } else if (!isAutomaticBridge(ground) && !openGate(state, grunt, obstacle->cell) && isGap(ground) &&
               awaited == 0) {
        awaited = isWater(ground) && !state.random.oneIn(5) ? item::toob : item::wings;
    }
    if (grunt.order.kind == Order::Kind::None) {
        setOut(state, grunt, {Order::Kind::Move, obstacle->before});
    }
}

} // namespace maze::gruntz
