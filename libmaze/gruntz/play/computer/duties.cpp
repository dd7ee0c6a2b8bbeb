// What each of the computer's grunts does next.
#include "libmaze/gruntz/objects/survey.h"
#include "libmaze/gruntz/play/computer/computer.h"
#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {

namespace {

using computer::setOut;
using Role = Duty::Role;

constexpr int thinkingPause = 250;
// Until he plans again.
constexpr int afterFailedPlan = 1000;
constexpr int afterPatrol = 2000;
constexpr int afterWork = 3000;

class Turn {
public:
    Turn(State& state, Grunt& grunt) : state_(state), me_(grunt), duty_(grunt.duty) {}

    void take() {
        if (duty_.role == Role::None) {
            chooseRole();
        }
        if (duty_.restFor > 0 || fleeBomb() || strike() || castSpell() || answerAlarm() || chase() ||
            fetch()) {
            return;
        }
        if (me_.order.kind == Order::Kind::Attack) {
            me_.order = {};
        }
        if (me_.order.kind != Order::Kind::None || duty_.planIn > 0 || suckGoo()) {
            return;
        }
        if (duty_.role == Role::Attacker) {
            attack();
        } else {
            defend();
        }
    }

private:
    void chooseRole() {
        const auto defenders = std::ranges::count_if(state_.grunts, [this](const Grunt& mate) {
            return mate.isAlive() && mate.team == me_.team && mate.duty.role == Role::Defender;
        });
        duty_.role = defenders < fullTeam / 4 && state_.random.oneIn(4) ? Role::Defender : Role::Attacker;
    }

    Area around(int reach) const { return Area{me_.at, {1, 1}}.grown(reach); }
    bool goTo(Cell cell, std::optional<Area> within = std::nullopt) {
        return setOut(state_, me_, {Order::Kind::Move, cell}, within);
    }

    /// Of those who are equally near, any: the first in the list would always be of the same team.
    template <typename Matches>
    const Grunt* nearestFoe(Matches matches) {
        const Grunt* nearest = nullptr;
        int ties = 0;
        for (const Grunt& other : state_.grunts) {
            if (!computer::isVisibleFoe(other, me_.team) || !matches(other)) {
                continue;
            }
            const int lead = nearest == nullptr
                                 ? 1
                                 : squaredDistance(me_.at, nearest->at) - squaredDistance(me_.at, other.at);
            ties = lead > 0 ? 1 : ties + (lead == 0 ? 1 : 0);
            if (lead > 0 || (lead == 0 && state_.random.oneIn(ties))) {
                nearest = &other;
            }
        }
        return nearest;
    }

    bool pursue(const Grunt* foe, std::optional<Area> within = std::nullopt) {
        if (foe == nullptr || whyNoAttack(me_)) {
            return false;
        }
        const Order order{Order::Kind::Attack, foe->at, state_.indexOf(*foe)};
        return (me_.order.kind == order.kind && me_.order.foe == order.foe && !me_.order.holdsGround) ||
               setOut(state_, me_, order, within);
    }

    bool fleeBomb() {
        const auto bomb = std::ranges::find_if(
            state_.bombs, [this](const Fuse& each) { return distanceBetween(each.cell, me_.at) <= 1; });
        if (bomb == state_.bombs.end()) {
            return false;
        }
        std::vector<Cell> refuges;
        for (const Cell cell : Area{bomb->cell, {1, 1}}.grown(figures::clearOfBomb)) {
            if (distanceBetween(cell, bomb->cell) == figures::clearOfBomb &&
                isSafeGround(state_.attributeAt(cell))) {
                refuges.push_back(cell);
            }
        }
        if (!refuges.empty() && goTo(computer::anyOf(state_, refuges), around(4))) {
            duty_.restFor = figures::waitAfterBombing;
        }
        return true;
    }

    bool strike() {
        const int range = rangeOf(weaponOf(me_));
        const Grunt* const foe = nearestFoe([&](const Grunt& other) {
            return distanceBetween(me_.at, other.at) <= range && !other.isPlaying() &&
                   other.protectedFor == 0;
        });
        if (foe != nullptr && me_.toy != 0 && me_.recharge == 0 && distanceBetween(me_.at, foe->at) == 1 &&
            state_.random.oneIn(4)) {
            return setOut(state_, me_, {Order::Kind::Toy, me_.toy == item::scroll ? me_.at : foe->at});
        }
        return pursue(foe);
    }

    bool castSpell() {
        const auto isInRange = [this](const Grunt& other) {
            return distanceBetween(me_.at, other.at) <= figures::spellRange;
        };
        constexpr int turnsInSecond = 1000 / thinkingPause;
        return me_.activeTool() == item::wand && me_.health > figures::wandCost + 1 && me_.recharge == 0 &&
               nearestFoe(isInRange) != nullptr &&
               state_.random.oneIn(turnsInSecond * computer::paceOf(state_, me_.team).casting) &&
               setOut(state_, me_, {Order::Kind::Tool, me_.at});
    }

    bool answerAlarm() {
        if (!duty_.intruder) {
            return false;
        }
        const Grunt& foe = state_.grunts[*duty_.intruder];
        if (computer::isVisibleFoe(foe, me_.team) && distanceBetween(me_.at, foe.at) > 1 && pursue(&foe)) {
            return true;
        }
        duty_.intruder.reset();
        duty_.role = Role::Attacker;
        return false;
    }

    bool chase() {
        if (duty_.role == Role::Defender) {
            const bool isChasing = me_.order.kind == Order::Kind::Attack;
            const int reach = isChasing ? 8 : 6;
            return pursue(nearestFoe([&](const Grunt& other) {
                              return squaredDistance(me_.at, other.at) <= reach * reach;
                          }),
                          around(reach));
        }
        constexpr int reach = 7;
        const std::size_t index = state_.indexOf(me_);
        const auto isFree = [&](const Grunt& other) {
            const bool fightsAnother =
                other.order.kind == Order::Kind::Attack && other.order.foe != index && !other.isMoving();
            return distanceBetween(me_.at, other.at) <= reach && !other.isPlaying() && !fightsAnother;
        };
        return !isHoldingSwitch() && pursue(nearestFoe(isFree), around(reach));
    }

    bool fetch() {
        if (me_.tool != 0 || me_.powerup != 0 || isHoldingSwitch()) {
            return false;
        }
        if (me_.order.kind == Order::Kind::Move && state_.lying.contains(me_.order.target)) {
            return true;
        }
        constexpr int reach = 3;
        return std::ranges::any_of(state_.lying, [&](const auto& lying) {
            return distanceBetween(lying.cell, me_.at) <= reach &&
                   !whyNotTaken(state_, me_, state_.pickups[lying.value].gift.id) &&
                   goTo(lying.cell, around(reach));
        });
    }

    bool suckGoo() {
        if (me_.activeTool() != item::straw || state_.puddles.empty()) {
            return false;
        }
        const Cell puddle = std::ranges::min_element(state_.puddles, {}, [this](const auto& each) {
                                return squaredDistance(each.cell, me_.at);
                            })->cell;
        duty_.planIn = afterWork;
        return state_.gruntAt(puddle) == nullptr && setOut(state_, me_, {Order::Kind::Tool, puddle});
    }

    std::vector<Cell> waypointsOf(int team) const {
        std::vector<Cell> cells;
        for (const auto& [cell, owner] : state_.stage->waypoints) {
            if (owner == team) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    bool layBricks() {
        constexpr int reach = 5;
        constexpr int detour = 2;
        for (const Cell cell : around(reach).intersected(state_.tiles.cells())) {
            if (toolWorksOn(state_, me_, cell) && state_.gruntAt(cell) == nullptr &&
                setOut(state_, me_, {Order::Kind::Tool, cell}, around(reach + detour))) {
                return true;
            }
        }
        return false;
    }

    void defend() {
        const bool laysBricks = me_.activeTool() == item::brickTools;
        duty_.planIn = laysBricks ? afterWork : afterPatrol;
        if (laysBricks && layBricks()) {
            return;
        }
        if (const std::vector<Cell> waypoints = waypointsOf(me_.team); !waypoints.empty()) {
            goTo(computer::anyOf(state_, waypoints));
        }
    }

    bool isHoldingSwitch() const {
        return duty_.errand == me_.at && switchKind(state_.attributeAt(me_.at)) == Attribute::HoldSwitch &&
               duty_.opponent && state_.hasFort(*duty_.opponent);
    }

    void chooseOpponent() {
        std::vector<int> teams;
        for (int team = 0; team < static_cast<int>(teamCount); ++team) {
            if (team != me_.team && state_.hasFort(team)) {
                teams.push_back(team);
            }
        }
        duty_.opponent = teams.empty() ? std::nullopt : std::optional(computer::anyOf(state_, teams));
        const std::vector<Cell> all = waypointsOf(duty_.opponent.value_or(-1));
        std::vector<Cell> free = all;
        std::erase_if(free, [this](Cell cell) {
            return std::ranges::any_of(state_.grunts, [&](const Grunt& mate) {
                return mate.isAlive() && mate.team == me_.team && mate.duty.waypoint == cell;
            });
        });
        duty_.waypoint =
            all.empty() ? std::nullopt : std::optional(computer::anyOf(state_, free.empty() ? all : free));
    }

    void attack() {
        if (isHoldingSwitch()) {
            return;
        }
        duty_.errand.reset();
        if (!duty_.opponent || !state_.hasFort(*duty_.opponent)) {
            chooseOpponent();
        }
        const auto fort = std::ranges::find_if(
            state_.forts, [this](const auto& each) { return each.value == duty_.opponent; });
        if (fort == state_.forts.end()) {
            return;
        }
        const Cell goal = duty_.waypoint.value_or(fort->cell);
        if (goTo(goal)) {
            duty_.awaitedTool = 0;
        } else {
            duty_.planIn = afterFailedPlan;
            computer::clearWay(state_, me_, goal);
        }
    }

    State& state_;
    Grunt& me_;
    Duty& duty_;
};

} // namespace

void thinkForComputer(State& state, Grunt& grunt) {
    constexpr int nearWaypoint = 4;
    if (const auto waypoint = grunt.duty.waypoint;
        waypoint && squaredDistance(*waypoint, grunt.at) <= nearWaypoint * nearWaypoint) {
        grunt.duty.waypoint.reset();
        grunt.order = grunt.order.target == *waypoint ? Order() : grunt.order;
    }
    if (grunt.mind.thinkIn == 0) {
        // A little more or less, so that no team is always the first to strike.
        grunt.mind.thinkIn = thinkingPause + (figures::tick * state.random.between(-5, 5));
        Turn(state, grunt).take();
    }
}

} // namespace maze::gruntz
