#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

constexpr int flightTime = 10'000;
constexpr int curseTime = 30'000;

Machine& machineOf(State& state, int team) {
    return state.machines[static_cast<std::size_t>(team)];
}

void callMachine(State& state, const Grunt& grunt) {
    const Stage& stage = *state.stage;
    Machine& machine = machineOf(state, grunt.team);
    const std::size_t place = machine.delivered + static_cast<std::size_t>(machine.callsWaiting);
    const auto say = [&](const Text& text, Event::Kind kind) { note(state, grunt.at, text, kind); };
    const auto waiting = std::span(stage.calls).first(std::min(place + 1, stage.calls.size()));
    if (stage.isBattlez) {
        ++machine.callsWaiting;
        say(at(Text::tr("Megaphone at %1, %2 called a random item"), grunt.at), Event::Kind::Plain);
    } else if (stage.megaphonesStopped) {
        say(at(Text::tr("Megaphone at %1, %2 did nothing: as documented, one of order 0 stops them all"),
               grunt.at),
            Event::Kind::Refusal);
    } else if (!std::ranges::all_of(waiting, item::isCallable)) {
        say(at(Text::tr("Megaphone at %1, %2 did nothing: a call without an item has jammed the machine"),
               grunt.at),
            Event::Kind::Refusal);
    } else if (place >= stage.calls.size()) {
        say(at(Text::tr("Megaphone at %1, %2 did nothing: there is nothing left to call"), grunt.at),
            Event::Kind::Refusal);
    } else {
        ++machine.callsWaiting;
        say(at(Text::tr("Megaphone at %1, %2 called %3, order %4 of %5"), grunt.at)
                .arg(nameOfItem(stage.calls[place]))
                .arg(place + 1)
                .arg(stage.calls.size()),
            Event::Kind::Plain);
    }
}

int randomCall(State& state) {
    for (;;) {
        if (const auto id = static_cast<int>(state.random.below(item::blackBrick + 1));
            item::isCallable(id) && id != item::warpstone) {
            return id;
        }
    }
}

void runMachine(State& state, int team) {
    Machine& machine = machineOf(state, team);
    if (state.stage->isBattlez && (state.tick + 1) % (figures::freeDelivery / figures::tick) == 0 &&
        std::ranges::any_of(state.forts, [team](const auto& fort) { return fort.second == team; })) {
        ++machine.callsWaiting;
    }
    if (machine.callsWaiting == 0) {
        return;
    }
    machine.timeLeft = (machine.timeLeft == 0 ? figures::delivery : machine.timeLeft) - figures::tick;
    if (machine.timeLeft > 0) {
        return;
    }
    const int id = state.stage->isBattlez ? randomCall(state) : nextCall(state, team);
    --machine.callsWaiting;
    ++machine.delivered;
    if (static_cast<std::size_t>(std::ranges::count(machine.shelf, shelfColumnOf(id), shelfColumnOf)) <
        shelfColumn) {
        machine.shelf.push_back(id);
        note(state, std::nullopt, Text::tr("The grunt machine delivered: %1").arg(nameOfItem(id)));
    } else {
        note(state, std::nullopt,
             Text::tr("The shelf was full, so this was destroyed: %1").arg(nameOfItem(id)),
             Event::Kind::Loss);
    }
}

int durationOf(const Grunt& grunt, const Gift& gift) {
    if (gift.id == item::conversion) {
        return conversionTimeOf(grunt);
    }
    const int usual = gift.id == item::invulnerability || gift.id == item::roids ? figures::shortPowerup
                                                                                 : figures::longPowerup;
    return gift.detail > 0 ? gift.detail : usual;
}

void respawn(State& state) {
    std::erase_if(state.respawning, [&](std::size_t index) {
        Pickup& pickup = state.pickups[index];
        pickup.absentFor = std::max(0, pickup.absentFor - figures::tick);
        if (pickup.absentFor > 0) {
            return false;
        }
        if (const auto other = state.lying.find(pickup.cell); other != state.lying.end()) {
            state.pickups[other->second].absentFor = -1;
        }
        state.lying[pickup.cell] = index;
        return true;
    });
}

} // namespace

std::optional<Prize> prizeOf(int id) {
    if (item::isTool(id) || item::isToy(id) || id == item::toyBox) {
        return item::isTool(id) ? Prize::Tools : Prize::Toys;
    }
    if (id == item::coin || item::isLetter(id)) {
        return id == item::coin ? Prize::Coins : Prize::Letters;
    }
    return item::isPowerup(id) ? std::optional(Prize::Powerups) : std::nullopt;
}

int nextCall(const State& state, int team) {
    const std::size_t place = state.machines[static_cast<std::size_t>(team)].delivered;
    const bool works =
        !state.stage->isBattlez && !state.stage->megaphonesStopped && place < state.stage->calls.size();
    return works && item::isCallable(state.stage->calls[place]) ? state.stage->calls[place] : 0;
}

std::optional<Text> refusalOf(const State& state, const Grunt& grunt, int id) {
    if (!state.isPlayers(grunt) && id != item::toyBox) {
        return Text::tr("he is not the player's");
    }
    if (isSwimming(state, grunt) || isFlying(state, grunt)) {
        return Text::tr("he is swimming or flying");
    }
    if (grunt.powerup == item::conversion || grunt.powerup == item::deathTouch) {
        return Text::tr("he takes nothing under %1").arg(nameOfItem(grunt.powerup));
    }
    if (grunt.tool == item::warpstone && (item::isTool(id) || item::isPowerup(id))) {
        return Text::tr("he carries the warpstone");
    }
    if (item::isColouredBrick(id) && grunt.tool != item::brickTools) {
        return Text::tr("only a brick layer takes bricks");
    }
    return std::nullopt;
}

bool pickUp(State& state, Grunt& grunt) {
    const auto found = state.lying.find(grunt.at);
    if (found == state.lying.end() || refusalOf(state, grunt, state.pickups[found->second].gift.id)) {
        return false;
    }
    Pickup& pickup = state.pickups[found->second];
    pickup.absentFor = pickup.respawn > 0 ? pickup.respawn : -1;
    if (pickup.respawn > 0) {
        state.respawning.push_back(found->second);
    }
    state.lying.erase(found);
    if (pickup.gift.id == item::toyBox && pickup.gift.owner != grunt.team) {
        play(state, grunt, {pickup.gift.toy, pickup.gift.detail});
        return true;
    }
    grunt.inHand = pickup.gift;
    grunt.inHand.counts = state.isPlayers(grunt) && !std::exchange(pickup.isCounted, true);
    begin(grunt, Activity::PickingUp, figures::pickUp);
    return true;
}

void receive(State& state, Grunt& grunt, const Gift& gift) {
    const int id = gift.id == item::toyBox ? gift.toy : gift.id;
    ++grunt.pickUps;
    if (const auto prize = prizeOf(id); prize && gift.counts) {
        ++state.found[static_cast<std::size_t>(*prize)];
    }
    if (id == item::megaphone) {
        callMachine(state, grunt);
        return;
    }
    note(state, grunt.at,
         at(Text::tr("%3 took this at %1, %2: %4"), grunt.at).arg(nameOf(state, grunt)).arg(nameOfItem(id)));
    if (item::isTool(id)) {
        grunt.tool = id;
        grunt.toolSpell = gift.detail;
        grunt.stoneHome = gift.home;
        grunt.brick = grunt.recharge = 0;
        grunt.flightLeft = flightTime;
    } else if (item::isToy(id)) {
        grunt.toy = id;
        grunt.toySpell = gift.detail;
    } else if (item::isColouredBrick(id)) {
        grunt.brick = id;
    } else if (item::isCola(id)) {
        grunt.health = std::min(fullHealth,
                                grunt.health + figures::cola[static_cast<std::size_t>(id - item::firstCola)]);
    } else if (item::isPowerup(id)) {
        grunt.powerup = id;
        grunt.powerupLeft = durationOf(grunt, gift);
    } else if (item::isCurse(id)) {
        state.curse = id;
        state.curseLeft =
            state.stage->reading == Reading::AsDocumented && gift.detail > 0 ? gift.detail : curseTime;
    } else if (id == item::stopwatch && state.timeLeft) {
        *state.timeLeft += figures::stopwatch;
    }
}

void drop(State& state, Cell cell, const Gift& gift, int respawn, bool isCounted) {
    if (state.lying.try_emplace(cell, state.pickups.size()).second) {
        state.pickups.push_back({cell, gift, gift.id == item::toyBox ? 0 : respawn, 0, isCounted});
    }
}

Result<void> handOver(State& state, Grunt& grunt, int id) {
    std::vector<int>& shelf = machineOf(state, grunt.team).shelf;
    const auto found = std::ranges::find(shelf, id);
    auto why = grunt.isAlive() ? refusalOf(state, grunt, id) : Text::tr("he is dead");
    if (why = why || found != shelf.end() ? why : Text::tr("that is not on the shelf"); why) {
        const Text refusal = Text::tr("%1 refuses: %2").arg(nameOf(state, grunt)).arg(*why);
        note(state, grunt.at, refusal, Event::Kind::Refusal);
        return fail(refusal);
    }
    shelf.erase(found);
    grunt.gifts.push_back({id});
    return {};
}

void runItems(State& state) {
    respawn(state);
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        runMachine(state, team);
    }
    state.curseLeft = std::max(0, state.curseLeft - figures::tick);
    state.curse = state.curseLeft > 0 ? state.curse : 0;
    for (Pickup& pickup : state.pickups) {
        if (pickup.gift.id == item::toyBox && pickup.absentFor == 0 &&
            (isBlocked(state.attributeAt(pickup.cell)) || isDeadly(state.attributeAt(pickup.cell)))) {
            pickup.absentFor = -1;
            state.lying.erase(pickup.cell);
            note(state, pickup.cell,
                 at(Text::tr("The toy box at %1, %2 vanished with its ground"), pickup.cell));
        }
    }
}

} // namespace maze::gruntz
