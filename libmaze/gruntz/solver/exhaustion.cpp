#include "libmaze/gruntz/solver/exhaustion.h"

#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/solver/pilot.h"

namespace maze::gruntz::solver {

namespace {

bool isTimelessItem(int id) {
    constexpr std::array plain{0,
                               item::club,
                               item::gauntlets,
                               item::gloves,
                               item::gravityBoots,
                               item::shield,
                               item::shovel,
                               item::sword,
                               item::toob,
                               item::warpstone,
                               item::megaphone,
                               item::coin};
    return std::ranges::find(plain, id) != plain.end() || item::isCola(id) || item::isLetter(id) ||
           item::isCurse(id);
}

bool isTimelessTile(const State& state, TileId tile, bool isAlone) {
    const Attribute ground = state.attributeOf(tile);
    const auto kind = switchKind(ground);
    const std::vector<int> bricks = bricksOf(tile);
    return kind != Attribute::TimerSwitch && kind != Attribute::SecretSwitch && ground != Attribute::Spikes &&
           !crumbles(ground) && (isAlone || !isArrow(ground)) &&
           std::ranges::count(bricks, item::blueBrick) == 0;
}

/// Two grunts who step at once can do more than in turn only where one step both leaves and enters a switch
/// or a gate.
bool hasWiringSideBySide(const State& state) {
    const auto isWired = [&](Cell cell) {
        return switchKind(state.attributeAt(cell)) || canFlip(state.attributeAt(cell)) ||
               state.stage->switches.contains(cell);
    };
    for (const Cell cell : state.tiles.cells()) {
        if (isWired(cell) && std::ranges::any_of(eightWays, [&](Cell way) { return isWired(cell + way); })) {
            return true;
        }
    }
    return false;
}

bool isTimeless(const State& state) {
    const Stage& stage = *state.stage;
    const bool isAlone = std::ranges::count_if(state.grunts, isOwn) == 1;
    const auto isCalm = [](const Grunt& grunt) {
        return !grunt.isAlive() ||
               (isOwn(grunt) && isTimelessItem(grunt.tool) && grunt.toy == 0 && grunt.powerup == 0 &&
                grunt.gifts.empty() && grunt.activity == Activity::Resting &&
                grunt.order.kind == Order::Kind::None);
    };
    const auto isPlainPickup = [](const Pickup& pickup) {
        return isTimelessItem(pickup.gift.id) && pickup.respawn == 0;
    };
    const auto isPlainHidden = [&](const Hidden& hidden) {
        return isTimelessItem(hidden.gift.id) && std::ranges::all_of(hidden.revealed, [&](int number) {
                   const auto tile = static_cast<TileId>(number);
                   return isTimelessTile(state, tile, isAlone) &&
                          (isAlone || !canFlip(state.attributeOf(tile)));
               });
    };
    const auto staysOpen = [isAlone](const Teleporter& teleporter) {
        return isAlone && teleporter.closesIn == 0;
    };
    for (const Cell cell : state.tiles.cells()) {
        if (!isTimelessTile(state, state.tiles[cell], isAlone)) {
            return false;
        }
    }
    return state.hazards.empty() && state.timers.empty() && state.bombs.empty() &&
           state.secretTeleporters.empty() && state.bakeries[0] == Bakery() &&
           stage.calls.size() <= shelfColumn && std::ranges::all_of(stage.calls, isTimelessItem) &&
           std::ranges::count(stage.triggers, Trigger::Kind::Secret, &Trigger::kind) == 0 &&
           std::ranges::all_of(state.grunts, isCalm) && std::ranges::all_of(state.pickups, isPlainPickup) &&
           std::ranges::all_of(stage.hidden, isPlainHidden) &&
           std::ranges::all_of(state.teleporters, staysOpen) && (isAlone || !hasWiringSideBySide(state));
}

/// Exact, unlike a hash, since a collision would make a false proof.
std::u32string keyOf(const State& state) {
    std::u32string key;
    const auto add = [&](std::initializer_list<int> values) {
        for (const int value : values) {
            key += static_cast<char32_t>(value);
        }
        key += U'\U0010FFFF';
    };
    std::vector<std::tuple<Cell, int>> grunts;
    for (const Grunt& grunt : state.grunts) {
        if (grunt.isAlive()) {
            grunts.emplace_back(grunt.at, grunt.tool);
        }
    }
    std::ranges::sort(grunts);
    for (const auto& [cell, tool] : grunts) {
        add({1, cell.x, cell.y, tool});
    }
    for (const auto& [cell, tile] : state.tiles.changes()) {
        add({2, cell.x, cell.y, numberOf(tile)});
    }
    for (const auto& [cell, index] : state.lying) {
        if (const int id = state.pickups[index].gift.id; item::isTool(id) || id == item::megaphone) {
            add({3, cell.x, cell.y, id});
        }
    }
    for (const auto& [cell, hider] : state.hidden) {
        add({4, cell.x, cell.y});
    }
    for (const Teleporter& teleporter : state.teleporters) {
        add({5, teleporter.cell.x, teleporter.cell.y, teleporter.destination.x, teleporter.destination.y});
    }
    for (const int item : state.machines[0].shelf) {
        add({6, item});
    }
    add({7, static_cast<int>(state.machines[0].delivered)});
    return key;
}

bool hasSettled(const State& state) {
    const auto isStill = [&](const Grunt& grunt) {
        return !grunt.isAlive() ||
               (grunt.activity == Activity::Resting && grunt.order.kind == Order::Kind::None &&
                grunt.gifts.empty() && !isTakenByArrow(state, grunt));
    };
    return state.machines[0].callsWaiting == 0 && std::ranges::all_of(state.grunts, isStill);
}

} // namespace

Exhaustion::Exhaustion(const State& start, const Goal& goal, std::size_t memory)
    : goal_(goal), memory_(memory), hasTimeLimit_(start.timeLeft.has_value()) {
    isOver = !isTimeless(start);
    State first = start;
    first.timeLeft.reset();
    if (!isOver) {
        // As an order that changes nothing, since he may stand on something from the start.
        const auto own =
            static_cast<std::size_t>(std::ranges::find_if(first.grunts, isOwn) - first.grunts.begin());
        links_.push_back({0, {}});
        add(first, {0, {first.tick, OrderCommand{own, {Order::Kind::Move, first.grunts.at(own).at}}}});
    }
}

void Exhaustion::add(State state, const Link& link) {
    // Longer than any ride on arrows that ends.
    const auto longest = static_cast<Tick>(2000 + (100 * tileCountOf(state)));
    FaultWatch watch;
    const Tick start = state.tick;
    // The ground acts on him in the tick after it has changed.
    for (int calmTicks = 0;
         calmTicks < 2 && state.outcome == Outcome::Undecided && !goal_.isReachedIn(state);) {
        step(state, &watch);
        calmTicks = hasSettled(state) ? calmTicks + 1 : 0;
        if (state.tick - start > longest) {
            effort += static_cast<Effort>(longest) / 8;
            return;
        }
    }
    effort += 3 + (static_cast<Effort>(state.tick - start) / 8);
    if (goal_.isReachedIn(state)) {
        isOver = true;
        if (!hasTimeLimit_ && !watch.fault) {
            Leg& leg = win_.emplace(Leg{std::move(state), {link.command}});
            for (std::size_t index = link.parent; index != 0; index = links_[index].parent) {
                leg.commands.push_back(links_[index].command);
            }
            std::ranges::reverse(leg.commands);
        }
        return;
    }
    // The real game stops at a fault, so nothing comes of it.
    if (state.outcome != Outcome::Undecided || watch.fault) {
        return;
    }
    const auto [key, isNew] = known_.insert(keyOf(state));
    if (isNew) {
        ++situations;
        weight_ += (key->size() * sizeof(char32_t)) + sizeof(Link) + 96 + weightOf(state);
        links_.push_back(link);
        open_.emplace_back(std::move(state), links_.size() - 1);
    }
}

void Exhaustion::tryCommand(const State& from, std::size_t link, const Command& command) {
    State state = from;
    if (!isOver && !carryOut(state, command)) {
        add(std::move(state), {link, {from.tick, command}});
    }
}

void Exhaustion::advance() {
    if (open_.empty() || weight_ > memory_) {
        isProved_ = open_.empty();
        isOver = true;
        return;
    }
    const auto [state, link] = std::move(open_.front());
    open_.pop_front();
    weight_ -= weightOf(state);
    for (const Grunt& grunt : state.grunts) {
        if (!grunt.isAlive()) {
            continue;
        }
        const std::size_t index = state.indexOf(grunt);
        for (const Cell way : eightWays) {
            const Cell cell = grunt.at + way;
            if (!isBlocked(state.attributeAt(cell), grunt.tool) && !cutsCorner(state, grunt.at, way) &&
                state.gruntAt(cell) == nullptr) {
                tryCommand(state, link, OrderCommand{index, {Order::Kind::Move, cell}});
            }
            if (state.tiles.contains(cell) && toolWorksOn(state, grunt, cell)) {
                tryCommand(state, link, OrderCommand{index, {Order::Kind::Tool, cell}});
            }
        }
        for (const int item : state.machines[0].shelf) {
            tryCommand(state, link, GiveCommand{index, item});
        }
    }
}

} // namespace maze::gruntz::solver
