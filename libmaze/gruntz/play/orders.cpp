#include "libmaze/gruntz/play/rules.h"

#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

bool isInLine(Cell from, Cell to) {
    const Cell way = to - from;
    return way != Cell{} && (way.x == 0 || way.y == 0 || std::abs(way.x) == std::abs(way.y));
}

/// Whether a run with a bomb gets next to a tile.
bool hasClearRun(const State& state, Cell from, Cell to) {
    if (!isInLine(from, to)) {
        return false;
    }
    const Cell step = towards(from, to);
    for (Cell cell = from + step; cell != to; cell = cell + step) {
        if (endsRun(state.attributeAt(cell))) {
            return false;
        }
    }
    return true;
}

std::optional<Text> whyBusy(const State& state, const Grunt& grunt) {
    if (grunt.isAlive() && (grunt.isPlaying() || grunt.frozenFor > 0)) {
        return grunt.frozenFor > 0 ? Text::tr("he is frozen") : Text::tr("he is playing with a toy");
    }
    switch (grunt.activity) {
    case Activity::Dead: return Text::tr("he is dead");
    case Activity::PickingUp: return Text::tr("he is picking something up");
    case Activity::Teleporting: return Text::tr("he is being teleported");
    case Activity::Running: return Text::tr("he is running with a lit bomb");
    default: break;
    }
    if (grunt.activity == Activity::Pushed || isTakenByArrow(state, grunt)) {
        return Text::tr("he is on an arrow");
    }
    return std::nullopt;
}

std::optional<Text> whyNoToy(const State& state, const Grunt& grunt, Cell cell) {
    if (grunt.toy == 0) {
        return Text::tr("he has no toy");
    }
    if (const Grunt* const other = state.gruntAt(cell)) {
        const bool mayGetIt = other != &grunt || grunt.toy == item::scroll;
        if (mayGetIt && other->isFreeForToy()) {
            return std::nullopt;
        }
        return Text::tr("that grunt cannot be given a toy");
    }
    const Attribute ground = state.attributeAt(cell);
    if (!holdsThings(ground) || isArrow(ground) || state.lying.contains(cell)) {
        return Text::tr("a toy box needs a free tile that is not blocked, deadly or an arrow");
    }
    return std::nullopt;
}

std::optional<Text> whyNoTool(const State& state, const Grunt& grunt, Cell cell) {
    if (grunt.activeTool() == 0) {
        return Text::tr("he has no tool to use");
    }
    if (toolWorksOn(state, grunt, cell)) {
        return std::nullopt;
    }
    return grunt.tool == item::bomb ? Text::tr("a bomb is aimed along a row, a column or a diagonal")
                                    : Text::tr("his tool does nothing there: %1").arg(nameOfItem(grunt.tool));
}

std::optional<Text> whyNot(const State& state, const Grunt& grunt, Order order) {
    if (!state.tiles.contains(order.target)) {
        return Text::tr("that is off the map");
    }
    switch (order.kind) {
    case Order::Kind::Attack: return whyNoAttack(grunt);
    case Order::Kind::Tool: return whyNoTool(state, grunt, order.target);
    case Order::Kind::Toy: return whyNoToy(state, grunt, order.target);
    default: return std::nullopt;
    }
}

/// Whether he does it from where he stands.
bool needsNoWalk(const State& state, const Grunt& grunt, Order order) {
    const int distance = distanceBetween(grunt.at, order.target);
    const int tool = grunt.activeTool();
    switch (order.kind) {
    case Order::Kind::Attack:
        return tool == item::bomb ? hasClearRun(state, grunt.at, order.target)
                                  : distance <= rangeOf(weaponOf(grunt));
    case Order::Kind::Tool:
        if (isRanged(tool)) {
            return distance <= rangeOf(tool);
        }
        return distance == 1 || tool == item::bomb || tool == item::wand ||
               (tool == item::spyGear && distance == 0);
    case Order::Kind::Toy: return distance <= 1;
    default: return distance == 0;
    }
}

void stop(State& state, Grunt& grunt, const Text& why) {
    if (state.isPlayers(grunt) && !state.isComputers(grunt.team)) {
        logEvent(state, grunt.at,
                 withPlace(Text::tr("%3 stopped at %1, %2: %4"), grunt.at).arg(nameOf(state, grunt)).arg(why),
                 Event::Kind::Refusal);
    }
    grunt.order = {};
}

void beginBlowOrWork(const State& state, Grunt& grunt) {
    const Order order = grunt.order;
    const bool attacks = order.kind == Order::Kind::Attack;
    // An enemy waits for his victim to be at the centre of a tile.
    if (attacks && !state.isPlayers(grunt) && state.grunts[order.foe].isMoving()) {
        return;
    }
    grunt.aim = order.target;
    grunt.heading = towards(grunt.at, order.target);
    grunt.foe = order.foe;
    const int tool = grunt.activeTool();
    const Weapon* const weapon = weaponFor(weaponOf(grunt));
    if (weapon != nullptr && (attacks || isRanged(tool))) {
        const Activity activity = tool == item::timeBombs ? Activity::UsingTool : Activity::Attacking;
        beginActivity(grunt, activity, weapon->blowTime);
    } else {
        beginActivity(grunt, Activity::UsingTool, figures::useTool);
    }
    // A fight goes on until it is decided, and a brick layer's work until the stack is whole.
    const bool goesOn = attacks ? tool != item::timeBombs : tool == item::brickTools;
    if (!goesOn) {
        grunt.order = {};
    }
}

void act(State& state, Grunt& grunt) {
    const Order order = grunt.order;
    if (const auto why = whyNot(state, grunt, order)) {
        stop(state, grunt, *why);
    } else if (order.kind == Order::Kind::Attack && isArrow(state.attributeAt(grunt.at))) {
        stop(state, grunt, Text::tr("he is on an arrow"));
    } else if (order.kind == Order::Kind::Toy) {
        const int toy = std::exchange(grunt.toy, 0);
        grunt.order = {};
        if (Grunt* const other = state.gruntAt(order.target)) {
            other->order = {};
            other->gifts.push_back(
                {.id = item::toyBox, .detail = grunt.toySpell, .owner = Gift::noOwner, .toy = toy});
        } else {
            const Gift box{.id = item::toyBox, .detail = grunt.toySpell, .owner = grunt.team, .toy = toy};
            drop(state, order.target, box, 0, true);
            logEvent(state, order.target,
                     withPlace(Text::tr("%3 put down a toy box at %1, %2: %4"), order.target)
                         .arg(nameOf(state, grunt))
                         .arg(nameOfItem(toy)));
        }
    } else if (order.kind == Order::Kind::Move) {
        grunt.order = {};
    } else if (grunt.activeTool() == item::bomb) {
        grunt.heading = towards(grunt.at, order.target);
        grunt.order = {};
        beginActivity(grunt, Activity::Running, 0);
    } else if (grunt.recharge == 0) {
        beginBlowOrWork(state, grunt);
    }
}

/// Empty if he stays where he is.
std::vector<Cell> routeOf(const State& state, const Grunt& grunt, Order order) {
    const bool beside = order.kind != Order::Kind::Move;
    if (auto route =
            findRoute(state, grunt, order.target, beside, false, searchAreaOf(state, grunt, order))) {
        return std::move(*route);
    }
    return state.isPlayers(grunt) ? routeTowards(state, grunt, order.target) : std::vector<Cell>();
}

bool replan(const State& state, Grunt& grunt) {
    grunt.route = routeOf(state, grunt, grunt.order);
    return !grunt.route.empty();
}

void walkOn(State& state, Grunt& grunt) {
    const int longestStep = grunt.activeTool() == item::spring ? 2 : 1;
    const bool astray = grunt.route.empty() || distanceBetween(grunt.at, grunt.route.back()) > longestStep;
    if ((astray || state.gruntAt(grunt.route.back()) != nullptr) && !replan(state, grunt)) {
        stop(state, grunt, Text::tr("there is no way on"));
        return;
    }
    const Cell step = towards(grunt.at, grunt.route.back());
    const bool jumps = grunt.activeTool() == item::spring && isGap(state.attributeAt(grunt.at + step)) &&
                       grunt.at + step != grunt.order.target;
    const Cell next = jumps ? grunt.at + step + step : grunt.at + step;
    if (state.gruntAt(next) != nullptr) {
        stop(state, grunt, Text::tr("another grunt is in the way"));
    } else if (isBlocked(state.attributeAt(next), grunt.activeTool()) || isShunned(state, grunt, next) ||
               cutsCorner(state, grunt.at, step) || (jumps && isFort(state.attributeAt(next)))) {
        stop(state, grunt, Text::tr("the way is blocked"));
    } else {
        if (grunt.route.back() == next) {
            grunt.route.pop_back();
        } else {
            // A jump has left the route, which is then planned again.
            grunt.route.clear();
        }
        beginStep(state, grunt, next, jumps ? Activity::Jumping : Activity::Walking);
    }
}

} // namespace

bool toolWorksOn(const State& state, const Grunt& grunt, Cell cell) {
    const Attribute ground = state.attributeAt(cell);
    switch (grunt.activeTool()) {
    case item::gauntlets: return isBreakable(ground);
    case item::shovel: return ground == Attribute::Mound || ground == Attribute::Hole;
    case item::brickTools:
        return ground == Attribute::BrickPad || (isStack(ground) && ground != Attribute::ThreeBricks);
    case item::wand:
    case item::spyGear: return true;
    case item::warpstone:
        return state.stage->isBattlez && isSafeGround(ground) && !state.lying.contains(cell) &&
               state.gruntAt(cell) == nullptr;
    case item::straw: return state.puddles.contains(cell);
    case item::timeBombs: return holdsThings(ground) && (cell != grunt.at || !state.isPlayers(grunt));
    case item::bomb: return isInLine(grunt.at, cell);
    default: return isRanged(grunt.activeTool()) && cell != grunt.at;
    }
}

Result<std::vector<Cell>> planOrder(const State& state, const Grunt& grunt, Order order) {
    if (const auto why = whyBusy(state, grunt)) {
        return fail(*why);
    }
    if (const auto why = whyNot(state, grunt, order)) {
        return fail(*why);
    }
    if (needsNoWalk(state, grunt, order)) {
        return std::vector<Cell>();
    }
    std::vector<Cell> route = routeOf(state, grunt, order);
    if (route.empty()) {
        const bool blocked =
            order.kind == Order::Kind::Move && isBlocked(state.attributeAt(order.target), grunt.activeTool());
        return fail(blocked ? Text::tr("that tile is blocked") : Text::tr("there is no way there"));
    }
    return route;
}

Order orderMeant(const State& state, const Grunt& grunt, Order order) {
    const Grunt* const other = state.gruntAt(order.target);
    const bool casts = order.kind == Order::Kind::Tool && grunt.activeTool() == item::wand;
    if (other == nullptr || other->team == grunt.team || order.kind == Order::Kind::Toy || casts) {
        return order;
    }
    return {.kind = Order::Kind::Attack, .target = order.target, .foe = state.indexOf(*other)};
}

Result<void> giveOrder(State& state, Grunt& grunt, Order order) {
    if (!state.isPlayers(grunt) || state.isComputers(grunt.team)) {
        return fail(Text::tr("he is not the player's"));
    }
    order = orderMeant(state, grunt, order);
    auto route = planOrder(state, grunt, order);
    if (!route) {
        return fail(route.error());
    }
    if (order.kind == Order::Kind::Move && endsFarFrom(*route, order.target)) {
        logEvent(state, order.target,
                 withPlace(Text::tr("%3 has no way to %1, %2, and goes as far as he can"), order.target)
                     .arg(nameOf(state, grunt)),
                 Event::Kind::Refusal);
        order.target = route->front();
    }
    grunt.protectedFor = 0;
    grunt.order = order;
    grunt.route = std::move(*route);
    return {};
}

void followOrder(State& state, Grunt& grunt) {
    Order& order = grunt.order;
    if (order.kind == Order::Kind::Attack) {
        if (awaitsBoomerang(state, grunt)) {
            return;
        }
        const Grunt& foe = state.grunts[order.foe];
        if (order.target != foe.at) {
            order.target = foe.at;
            grunt.route.clear();
        }
        if (!foe.isAlive() || foe.team == grunt.team ||
            (order.holdsGround && !needsNoWalk(state, grunt, order))) {
            order = {};
        }
    }
    if (order.kind == Order::Kind::None) {
        return;
    }
    if (needsNoWalk(state, grunt, order)) {
        act(state, grunt);
    } else {
        walkOn(state, grunt);
    }
}

} // namespace maze::gruntz
