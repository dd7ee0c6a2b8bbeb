#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

constexpr int flightTime = 10'000;
constexpr int curseTime = 30'000;

int durationOf(const State& state, const Grunt& grunt, const Gift& gift) {
    if (gift.id == item::conversion) {
        return conversionTimeOf(grunt);
    }
    const bool isUndisputed = gift.id == item::invulnerability || gift.id == item::roids;
    const int usual = isUndisputed ? figures::powerup : state.stage->rules.fourPowerups;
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
    if (item::isTool(id) && id != item::warpstone) {
        return Prize::Tools;
    }
    if (item::isToy(id)) {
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
    // A megaphone counts as what it calls.
    const int countsAs = id == item::megaphone ? callMachine(state, grunt) : gift.id;
    if (const auto prize = prizeOf(countsAs); prize && gift.counts) {
        ++state.found[static_cast<std::size_t>(*prize)];
    }
    if (id == item::megaphone) {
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
        grunt.powerupLeft = durationOf(state, grunt, gift);
    } else if (item::isCurse(id)) {
        state.curse = id;
        state.curseLeft = state.stage->rules.cursesHaveDurations && gift.detail > 0 ? gift.detail : curseTime;
    } else if (id == item::stopwatch && state.timeLeft) {
        *state.timeLeft += state.stage->timeGranted(figures::stopwatch);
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

void runItems(State& state) {
    respawn(state);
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
