#include "libmaze/gruntz/solver/pilot.h"

#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"
#include <set>

namespace maze::gruntz::solver {

namespace {

constexpr int second = 1000 / figures::tick;

} // namespace

bool Pilot::canGoOn() const {
    return state().outcome == Outcome::Undecided && !watch_.fault && !goal_.isReachedIn(state());
}

bool Pilot::send(const Command& command) {
    work_ += tileCountOf(state()) / 16;
    if (!canGoOn() || gruntz::carryOut(leg_.state, command, &watch_)) {
        return false;
    }
    leg_.commands.push_back({state().tick, command});
    return true;
}

bool Pilot::runUntil(int mostTicks, const std::function<bool()>& isDone) {
    for (int ticks = 0; canGoOn(); ++ticks) {
        if (isDone()) {
            return true;
        }
        if (ticks == mostTicks || (ticks % second == second - 1 && mustStop_())) {
            break;
        }
        work_ += 3 + (2 * state().grunts.size()) + (3 * state().hazards.size());
        step(leg_.state, &watch_);
    }
    return false;
}

bool Pilot::wait(int ticks) {
    const Tick end = state().tick + ticks;
    return runUntil(ticks, [&] { return state().tick >= end; });
}

bool Pilot::isUnderWay(std::size_t index) const {
    const Grunt& me = grunt(index);
    const bool hasOrder = me.order.kind != Order::Kind::None && !me.order.holdsGround;
    return me.isAlive() &&
           (hasOrder || (me.activity != Activity::Resting && me.activity != Activity::Attacking) ||
            !me.gifts.empty() || me.isPlaying() || me.frozenFor > 0 || isTakenByArrow(state(), me));
}

bool Pilot::order(std::size_t index, Order::Kind kind, Cell target) {
    return send(OrderCommand{index, {kind, target}}) &&
           runUntil(60 * second, [&] { return !isUnderWay(index); });
}

bool Pilot::takeStep(std::size_t index, const Walks::Step& step) {
    const Grunt& me = grunt(index);
    const Attribute ground = state().attributeAt(step.ordered);
    // A bridge may come up just as he gets there.
    const bool mayBear =
        !isDeadly(ground) || me.activeTool() == item::wings || walks_.willChange(step.ordered);
    const bool isOpen = !isBlocked(ground, me.activeTool()) && mayBear &&
                        state().gruntAt(step.ordered) == nullptr &&
                        !cutsCorner(state(), me.at, towards(me.at, step.ordered));
    const bool teleports = std::ranges::count(state().teleporters, step.end, &Teleporter::cell) > 0;
    return isOpen && order(index, Order::Kind::Move, step.ordered) && isOwn(grunt(index)) &&
           (teleports || grunt(index).at == step.end);
}

/// Where a step fails it goes back and waits a little, and further back if waiting there fails too. That
/// finds the gaps between balls, bursts and bridges.
bool Pilot::follow(std::size_t index, std::span<const Walks::Step> steps,
                   const std::function<bool()>& isEnough) {
    constexpr int pause = 30;
    constexpr int forInjury = 20;
    int patience = 150;
    const bool isLively =
        !state().hazards.empty() || !state().timers.empty() || std::ranges::any_of(state().grunts, isEnemy);
    std::vector<std::pair<Leg, std::size_t>> earlier;
    std::set<std::pair<std::size_t, Tick>> tried;
    for (std::size_t done = 0; done < steps.size() && !(isEnough && isEnough());) {
        if (isLively) {
            earlier.emplace_back(leg_, done);
            work_ += weightOf(state()) / 64;
        }
        if (takeStep(index, steps[done])) {
            ++done;
            continue;
        }
        do {
            if (goal_.isReachedIn(state()) || watch_.fault || earlier.empty() || patience <= 0 ||
                mustStop_()) {
                return false;
            }
            std::tie(leg_, done) = std::move(earlier.back());
            earlier.pop_back();
            // Waiting seldom helps against an enemy who has caught up.
            patience -= grunt(index).recharge > 0 || grunt(index).order.holdsGround ? forInjury : 1;
        } while (!tried.emplace(done, state().tick / pause).second || !wait(pause) || !isOwn(grunt(index)));
    }
    return true;
}

bool Pilot::walk(std::size_t index, const Walks::Wanted& wanted, const std::function<bool()>& isEnough,
                 Walks::Bridges bridges) {
    // In a run that was taken over, he may be on his way elsewhere.
    if (grunt(index).order.kind == Order::Kind::Move) {
        send(OrderCommand{index, {Order::Kind::Move, grunt(index).at}});
    }
    if (!runUntil(30 * second, [&] { return !isUnderWay(index); }) || !isOwn(grunt(index))) {
        return false;
    }
    const auto end = walks_.survey(state(), grunt(index), wanted, bridges);
    work_ += 10 * walks_.cells().size();
    return end && follow(index, walks_.to(*end), isEnough);
}

bool Pilot::closeIn(std::size_t index, std::size_t foe, int range) {
    constexpr int mostTries = 4;
    const auto isClose = [&] { return distanceBetween(grunt(index).at, grunt(foe).at) <= range; };
    for (int tries = 0; tries < mostTries && !isClose(); ++tries) {
        if (!walk(
                index,
                [&](Cell cell) {
                    return distanceBetween(cell, grunt(foe).at) <= range && walks_.isQuiet(cell);
                },
                isClose)) {
            return false;
        }
    }
    return isClose() && isEnemy(grunt(foe));
}

bool Pilot::tour(std::size_t index) {
    const std::vector<Cell>& stops = crossings_.plan(state(), grunt(index));
    for (const Cell stop : stops) {
        const auto isStop = [stop](Cell cell) { return cell == stop; };
        if (!walk(index, isStop, {}, Walks::Bridges::OnlyWanted)) {
            return false;
        }
    }
    return !stops.empty();
}

bool Pilot::work(const Deed& deed) {
    const auto isStand = [&](Cell cell) {
        const bool isHere = cell == grunt(deed.grunt).at;
        const bool isFirm = isHere || walks_.isQuiet(cell) || switchKind(state().attributeAt(cell));
        return grunt(deed.grunt).activeTool() == item::wand ||
               (distanceBetween(cell, deed.cell) == 1 && isFirm);
    };
    return walk(deed.grunt, isStand) && order(deed.grunt, Order::Kind::Tool, deed.cell);
}

bool Pilot::fight(const Deed& deed, std::size_t foe) {
    std::vector<std::size_t> fighters;
    for (const Grunt& mate : state().grunts) {
        if (deed.kind == Deed::Kind::GangUp ? isOwn(mate) && !whyNoAttack(mate)
                                            : &mate == &grunt(deed.grunt)) {
            fighters.push_back(state().indexOf(mate));
        }
    }
    if (deed.kind == Deed::Kind::Fight && !closeIn(deed.grunt, foe, rangeOf(weaponOf(grunt(deed.grunt))))) {
        return false;
    }
    // A move onto an enemy is an attack.
    std::erase_if(fighters, [&](std::size_t index) {
        return !send(OrderCommand{index, {Order::Kind::Move, grunt(foe).at}});
    });
    const auto isAtIt = [&](std::size_t index) { return isUnderWay(index); };
    return !fighters.empty() && runUntil(120 * second, [&] {
        return std::ranges::none_of(fighters, isAtIt) && state().shots.empty();
    });
}

bool Pilot::lure(std::size_t index, std::size_t foe) {
    const auto isRoused = [&] {
        return grunt(foe).order.kind != Order::Kind::None && grunt(foe).order.kind != Order::Kind::Move;
    };
    const Cell lair = grunt(foe).at;
    walks_.survey(state(), grunt(index));
    work_ += 10 * walks_.cells().size();
    const Cell nearest = std::ranges::min(walks_.cells(), {}, [&](Cell cell) {
        return std::pair(!walks_.isQuiet(cell), squaredDistance(cell, lair));
    });
    return follow(index, walks_.to(nearest), isRoused) &&
           runUntil(4 * second, [&] { return grunt(foe).at != lair; });
}

bool Pilot::perform(const Deed& deed) {
    const std::size_t me = deed.grunt;
    const std::size_t foe = deed.foe.value_or(me);
    if (std::max(me, foe) >= state().grunts.size() || (foe != me && !isEnemy(grunt(foe)))) {
        return false;
    }
    const auto isOnShelf = [&] { return std::ranges::count(state().machines[0].shelf, deed.item) > 0; };
    switch (deed.kind) {
    case Deed::Kind::Go: return walk(me, [&](Cell cell) { return cell == deed.cell; });
    case Deed::Kind::Tour: return tour(me);
    case Deed::Kind::Work: return work(deed);
    case Deed::Kind::Fight:
    case Deed::Kind::GangUp: return fight(deed, foe);
    case Deed::Kind::Lure: return lure(me, foe);
    case Deed::Kind::Toy:
        return (foe == me || closeIn(me, foe, 1)) &&
               order(me, Order::Kind::Toy, deed.foe ? grunt(foe).at : deed.cell) && wait(1) &&
               runUntil(10 * second, [&] { return grunt(foe).plaything.id != item::scroll; });
    case Deed::Kind::Give:
        return runUntil(60 * second, [&] { return isOnShelf() || state().machines[0].callsWaiting == 0; }) &&
               send(GiveCommand{me, deed.item}) && runUntil(30 * second, [&] { return !isUnderWay(me); });
    case Deed::Kind::Drop:
        return runUntil(10 * second, [&] { return state().bakeries[0].isBaked(0); }) &&
               send(DropCommand{0, deed.cell});
    case Deed::Kind::Wait: break;
    }
    return true;
}

void Pilot::sitOutBombs() {
    const auto bombsWithin = [this](Cell cell, int range) {
        return std::ranges::any_of(
            state().bombs, [&](const Fuse& bomb) { return distanceBetween(bomb.cell, cell) <= range; });
    };
    const auto isNearBomb = [&](const Grunt& each) { return isOwn(each) && bombsWithin(each.at, 2); };
    // One blast may uncover the next bomb.
    constexpr int longestChain = 8;
    for (int round = 0; round < longestChain && canGoOn() && std::ranges::any_of(state().grunts, isNearBomb);
         ++round) {
        for (std::size_t index = 0; index < state().grunts.size(); ++index) {
            if (isOwn(grunt(index)) && bombsWithin(grunt(index).at, 1)) {
                walk(index, [&](Cell cell) { return !bombsWithin(cell, 1) && walks_.isQuiet(cell); });
            }
        }
        if (!state().bombs.empty()) {
            wait(1 + std::min(10 * second,
                              std::ranges::min(state().bombs, {}, &Fuse::left).left / figures::tick));
        }
    }
}

std::optional<Leg> Pilot::carryOut(const State& from, const Deed& deed) {
    leg_ = {from};
    const bool isDone = wait(deed.delay) && perform(deed);
    if (isDone) {
        sitOutBombs();
    }
    if (watch_.fault) {
        lastFault_ = std::exchange(watch_.fault, std::nullopt);
        return std::nullopt;
    }
    if (goal_.isReachedIn(state()) || (isDone && state().outcome == Outcome::Undecided)) {
        return std::move(leg_);
    }
    return std::nullopt;
}

} // namespace maze::gruntz::solver
