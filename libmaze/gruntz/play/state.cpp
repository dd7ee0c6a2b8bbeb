#include "libmaze/gruntz/play/state.h"

#include "libmaze/gruntz/play/figures.h"

#include <numeric>
#include <tuple>

namespace maze::gruntz {
namespace {

/// All the members that decide the future, but for the stage and the tick.
auto partsOf(const State& state) {
    return std::tie(state.random, state.outcome, state.winner, state.tiles.changes(), state.holders,
                    state.grunts, state.pickups, state.lying, state.respawning, state.hidden,
                    state.giantRocks, state.helpBooks, state.puddles, state.forts, state.pads,
                    state.knownBricks, state.timers, state.raisedFlags, state.teleporters,
                    state.secretTeleporters, state.bombs, state.crumbling, state.hazards, state.loads,
                    state.shots, state.births, state.machines, state.timeLeft, state.curse, state.curseLeft,
                    state.bakeries, state.found, state.gruntsLost, state.expiredTriggers, state.swaps,
                    state.computerClocks);
}

/// What the rules know of the tick: in Battlez, wells drip, machines deliver and guard points are watched by
/// the clock.
Tick phaseOf(const State& state) {
    constexpr Tick period =
        std::lcm(std::lcm(figures::wellDrip, figures::freeDelivery), figures::guardPointWatch) /
        figures::tick;
    return state.stage->isBattlez ? state.tick % period : 0;
}

class Hasher {
public:
    std::uint64_t result() const { return hash_; }

    template <typename... Parts>
    void addAll(const Parts&... parts) {
        (add(parts), ...);
    }

private:
    template <typename Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        constexpr std::uint64_t largeOdd = 0x9E3779B97F4A7C15U;
        hash_ = (hash_ + static_cast<std::uint64_t>(number) + 1) * largeOdd;
        hash_ ^= hash_ >> 32U;
    }

    template <typename T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    }

    template <typename T>
    void add(const std::vector<T>& values) {
        add(values.size());
        for (const T& value : values) {
            add(value);
        }
    }

    template <typename T, std::size_t Count>
    void add(const std::array<T, Count>& values) {
        for (const T& value : values) {
            add(value);
        }
    }

    template <typename T>
    void add(const CellMap<T>& values) {
        add(values.size());
        for (const auto& [cell, value] : values) {
            addAll(cell, value);
        }
    }

    void add(Random random) { add(random.next()); }
    void add(Cell cell) { addAll(cell.x, cell.y); }
    void add(Area area) { addAll(area.origin, area.size.width, area.size.height); }
    void add(const Path& path) { addAll(path.from, path.to, path.timeLeft, path.timeInAll); }
    void add(const Gift& gift) { addAll(gift.id, gift.detail, gift.owner, gift.toy, gift.counts, gift.home); }
    void add(const Order& order) { addAll(order.kind, order.target, order.foe, order.holdsGround); }
    void add(const Hider& hider) { addAll(hider.contents, hider.isSpied); }
    void add(const Swap& swap) { addAll(swap.trigger, swap.tile); }
    void add(const Fuse& fuse) { addAll(fuse.cell, fuse.left); }
    void add(const Puddle& puddle) { addAll(puddle.goo, puddle.team, puddle.colour); }
    void add(const Bakery& bakery) { addAll(bakery.well, bakery.ovens); }
    void add(const Shot& shot) { addAll(shot.tool, shot.thrower, shot.path, shot.isReturning, shot.struck); }

    void add(const ComputerClocks& clocks) { addAll(clocks.sinceGrunt, clocks.sinceItem); }

    void add(const Duty& duty) {
        addAll(duty.role, duty.opponent, duty.waypoint, duty.errand, duty.intruder, duty.awaitedTool,
               duty.restFor, duty.planIn);
    }

    void add(const Mind& mind) {
        addAll(mind.behaviour, mind.sense, mind.post, mind.wander, mind.thinkIn, mind.idleFor, mind.corner,
               mind.hasStolen);
    }

    void add(const Grunt& grunt) {
        addAll(grunt.team, grunt.colour, grunt.at, grunt.from, grunt.heading, grunt.health, grunt.tool,
               grunt.toy, grunt.toolSpell, grunt.toySpell, grunt.brick, grunt.powerup, grunt.powerupLeft,
               grunt.recharge, grunt.flightLeft, grunt.spikeRest, grunt.frozenFor, grunt.protectedFor,
               grunt.stoneHome, grunt.plaything, grunt.rideLeft, grunt.legLeft, grunt.hasReadScroll,
               grunt.mind, grunt.activity, grunt.timeLeft, grunt.timeInAll, grunt.inHand, grunt.aim,
               grunt.foe, grunt.gifts, grunt.order, grunt.route, grunt.ground, grunt.cameStraight,
               grunt.duty);
    }

    void add(const Pickup& pickup) {
        addAll(pickup.cell, pickup.gift, pickup.respawn, pickup.absentFor, pickup.isCounted);
    }

    void add(const Timer& timer) {
        addAll(timer.trigger, timer.left, timer.isFlipped, timer.repeats, timer.replaced);
    }

    void add(const Teleporter& teleporter) {
        addAll(teleporter.cell, teleporter.destination, teleporter.kind, teleporter.closesIn,
               teleporter.busyFor, teleporter.wayBack);
    }

    void add(const Hazard& hazard) {
        addAll(hazard.kind, hazard.path, hazard.heading, hazard.pace, hazard.lifetime, hazard.delay,
               hazard.pause, hazard.radius, hazard.halfTurn, hazard.isClockwise, hazard.bounds,
               hazard.waypoints, hazard.clock, hazard.restLeft, hazard.secondRestLeft, hazard.waitLeft,
               hazard.lastVictim);
    }

    void add(const Machine& machine) {
        addAll(machine.callsWaiting, machine.coming, machine.timeLeft, machine.delivered, machine.shelf);
    }

    std::uint64_t hash_ = 0;
};

/// What a list holds outside of itself.
template <typename List>
std::size_t bytesIn(const List& list) {
    return list.size() * sizeof(std::ranges::range_value_t<List>);
}

} // namespace

bool operator==(const State& a, const State& b) {
    return a.stage == b.stage && phaseOf(a) == phaseOf(b) && partsOf(a) == partsOf(b);
}

std::uint64_t hashOf(const State& state) {
    Hasher hasher;
    hasher.addAll(phaseOf(state));
    std::apply([&](const auto&... parts) { hasher.addAll(parts...); }, partsOf(state));
    return hasher.result();
}

std::size_t weightOf(const State& state) {
    std::size_t weight = sizeof(State) + bytesIn(state.tiles.changes()) + bytesIn(state.holders) +
                         bytesIn(state.grunts) + bytesIn(state.pickups) + bytesIn(state.lying) +
                         bytesIn(state.hidden) + bytesIn(state.giantRocks) + bytesIn(state.helpBooks) +
                         bytesIn(state.puddles) + bytesIn(state.forts) + bytesIn(state.pads) +
                         bytesIn(state.knownBricks) + bytesIn(state.timers) + bytesIn(state.teleporters) +
                         bytesIn(state.secretTeleporters) + bytesIn(state.bombs) + bytesIn(state.hazards) +
                         bytesIn(state.expiredTriggers) + bytesIn(state.swaps);
    for (const Grunt& grunt : state.grunts) {
        weight += bytesIn(grunt.route) + bytesIn(grunt.gifts);
    }
    for (const Hazard& hazard : state.hazards) {
        weight += bytesIn(hazard.waypoints);
    }
    return weight;
}

} // namespace maze::gruntz
