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
    const auto say = [&](const Text& text, Event::Kind kind) { logEvent(state, grunt.at, text, kind); };
    const auto waiting = std::span(stage.calls).first(std::min(place + 1, stage.calls.size()));
    if (stage.isBattlez) {
        ++machine.callsWaiting;
        say(withPlace(Text::tr("Megaphone at %1, %2 called a random item"), grunt.at), Event::Kind::Plain);
    } else if (stage.megaphonesStopped) {
        say(withPlace(
                Text::tr("Megaphone at %1, %2 did nothing: as documented, one of order 0 stops them all"),
                grunt.at),
            Event::Kind::Refusal);
    } else if (!std::ranges::all_of(waiting, item::isCallable)) {
        say(withPlace(
                Text::tr("Megaphone at %1, %2 did nothing: a call without an item has jammed the machine"),
                grunt.at),
            Event::Kind::Refusal);
    } else if (place >= stage.calls.size()) {
        say(withPlace(Text::tr("Megaphone at %1, %2 did nothing: there is nothing left to call"), grunt.at),
            Event::Kind::Refusal);
    } else {
        ++machine.callsWaiting;
        say(withPlace(Text::tr("Megaphone at %1, %2 called %3, order %4 of %5"), grunt.at)
                .arg(nameOfItem(stage.calls[place]))
                .arg(place + 1)
                .arg(stage.calls.size()),
            Event::Kind::Plain);
    }
}

int randomCall(State& state) {
    int id = 0;
    while (!item::isCallable(id) || id == item::warpstone) {
        id = static_cast<int>(state.random.below(item::blackBrick + 1));
    }
    return id;
}

void runMachine(State& state, int team) {
    Machine& machine = machineOf(state, team);
    if (state.stage->isBattlez && (state.tick + 1) % (figures::freeDelivery / figures::tick) == 0 &&
        std::ranges::any_of(state.forts, [team](const auto& fort) { return fort.value == team; })) {
        ++machine.callsWaiting;
    }
    if (machine.callsWaiting == 0) {
        return;
    }
    if (machine.timeLeft == 0) {
        machine.timeLeft = figures::delivery;
    }
    if (!runsOut(machine.timeLeft)) {
        return;
    }
    const int id = state.stage->isBattlez ? randomCall(state) : nextCall(state, team);
    --machine.callsWaiting;
    ++machine.delivered;
    if (static_cast<std::size_t>(std::ranges::count(machine.shelf, shelfColumnOf(id), shelfColumnOf)) <
        shelfColumn) {
        machine.shelf.push_back(id);
        logEvent(state, std::nullopt, Text::tr("The grunt machine delivered: %1").arg(nameOfItem(id)));
    } else {
        logEvent(state, std::nullopt,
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
        if (const std::size_t* const other = state.lying.find(pickup.cell)) {
            state.pickups[*other].absentFor = Pickup::forGood;
        }
        state.lying[pickup.cell] = index;
        return true;
    });
}

} // namespace

std::optional<Prize> prizeOf(int id) {
    if (item::isTool(id)) {
        return Prize::Tools;
    }
    if (item::isToy(id) || id == item::toyBox) {
        return Prize::Toys;
    }
    if (item::isPowerup(id)) {
        return Prize::Powerups;
    }
    if (item::isLetter(id)) {
        return Prize::Letters;
    }
    if (id == item::coin) {
        return Prize::Coins;
    }
    return std::nullopt;
}

int nextCall(const State& state, int team) {
    const std::size_t place = state.machines[static_cast<std::size_t>(team)].delivered;
    const bool works =
        !state.stage->isBattlez && !state.stage->megaphonesStopped && place < state.stage->calls.size();
    return works && item::isCallable(state.stage->calls[place]) ? state.stage->calls[place] : 0;
}

bool isJammed(const State& state, int team) {
    const bool hasCallsLeft =
        state.machines[static_cast<std::size_t>(team)].delivered < state.stage->calls.size();
    return !state.stage->isBattlez && hasCallsLeft && nextCall(state, team) == 0;
}

std::optional<Text> whyNotTaken(const State& state, const Grunt& grunt, int id) {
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
    const std::size_t* const index = state.lying.find(grunt.at);
    if (index == nullptr || whyNotTaken(state, grunt, state.pickups[*index].gift.id)) {
        return false;
    }
    Pickup& pickup = state.pickups[*index];
    if (pickup.respawn > 0) {
        pickup.absentFor = pickup.respawn;
        state.respawning.push_back(*index);
    } else {
        pickup.absentFor = Pickup::forGood;
    }
    state.lying.erase(grunt.at);
    if (pickup.gift.id == item::toyBox && pickup.gift.owner != grunt.team) {
        play(state, grunt, {.id = pickup.gift.toy, .detail = pickup.gift.detail});
        return true;
    }
    grunt.inHand = pickup.gift;
    grunt.inHand.counts = state.isPlayers(grunt) && !pickup.isCounted;
    if (grunt.inHand.counts) {
        pickup.isCounted = true;
    }
    beginActivity(grunt, Activity::PickingUp, figures::pickUp);
    return true;
}

void receive(State& state, Grunt& grunt, const Gift& gift) {
    const int id = gift.id == item::toyBox ? gift.toy : gift.id;
    if (state.observer != nullptr) {
        state.observer->onPickUp(state.indexOf(grunt));
    }
    if (const auto prize = prizeOf(id); prize && gift.counts) {
        ++state.found[static_cast<std::size_t>(*prize)];
    }
    if (id == item::megaphone) {
        callMachine(state, grunt);
        return;
    }
    logEvent(state, grunt.at,
             withPlace(Text::tr("%3 took this at %1, %2: %4"), grunt.at)
                 .arg(nameOf(state, grunt))
                 .arg(nameOfItem(id)));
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
    if (state.lying.emplace(cell, state.pickups.size())) {
        state.pickups.push_back({.cell = cell,
                                 .gift = gift,
                                 .respawn = gift.id == item::toyBox ? 0 : respawn,
                                 .isCounted = isCounted});
    }
}

Result<void> handOver(State& state, Grunt& grunt, int id) {
    if (!grunt.isAlive()) {
        return fail(Text::tr("he is dead"));
    }
    if (const auto why = whyNotTaken(state, grunt, id)) {
        return fail(*why);
    }
    std::vector<int>& shelf = machineOf(state, grunt.team).shelf;
    const auto found = std::ranges::find(shelf, id);
    if (found == shelf.end()) {
        return fail(Text::tr("that is not on the shelf"));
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
    if (state.curseLeft == 0) {
        state.curse = 0;
    }
    for (Pickup& pickup : state.pickups) {
        if (pickup.gift.id == item::toyBox && pickup.absentFor == 0 &&
            !holdsThings(state.attributeAt(pickup.cell))) {
            pickup.absentFor = Pickup::forGood;
            state.lying.erase(pickup.cell);
            logEvent(state, pickup.cell,
                     withPlace(Text::tr("The toy box at %1, %2 vanished with its ground"), pickup.cell));
        }
    }
}

} // namespace maze::gruntz
