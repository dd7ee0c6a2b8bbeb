#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"

#include <cmath>

namespace maze::gruntz {
namespace {

void knockBack(State& state, Grunt& victim, Cell way) {
    const Cell next = victim.at + way;
    if (victim.activeTool() == item::gravityBoots || victim.activity == Activity::Teleporting ||
        way == Cell{} || isBlocked(state.attributeAt(next), victim.activeTool()) ||
        state.gruntAt(next) != nullptr || cutsCorner(state, victim.at, way)) {
        return;
    }
    if (victim.activity == Activity::PickingUp) {
        victim.gifts.insert(victim.gifts.begin(), victim.inHand);
    }
    beginStep(state, victim, next, Activity::KnockedBack);
}

void convert(State& state, Grunt& converter, Grunt& victim) {
    if (!hasRoomFor(state, converter.team)) {
        return;
    }
    logEvent(state, victim.at,
             withPlace(Text::tr("%3 converted %4 at %1, %2"), victim.at)
                 .arg(nameOf(state, converter))
                 .arg(nameOf(state, victim)));
    if (victim.tool == item::warpstone && victim.team == 0 && !state.stage->isBattlez) {
        finish(state, Outcome::Lost, Text::tr("The warpstone's carrier has changed sides."));
    }
    victim.team = converter.team;
    victim.colour = converter.colour;
    victim.order = {};
    victim.mind = {.post = victim.at};
    victim.duty = {};
    victim.health = fullHealth;
    victim.powerup = 0;
    victim.powerupLeft = 0;
    converter.health = std::min(fullHealth, converter.health + figures::conversionGain);
}

void fightBack(const State& state, Grunt& victim, const Grunt& attacker) {
    const bool sleeps = state.stage->enemiesSleep && !state.isPlayers(victim);
    if (victim.order.kind == Order::Kind::None && attacker.isAlive() && attacker.team != victim.team &&
        !sleeps && !whyNoAttack(victim) && victim.activeTool() != item::timeBombs) {
        victim.order = {.kind = Order::Kind::Attack,
                        .target = attacker.at,
                        .foe = state.indexOf(attacker),
                        .holdsGround = true};
    }
}

int damageTo(const Grunt& victim, const Weapon& weapon) {
    switch (victim.activeTool()) {
    case item::shield: return weapon.toShield;
    case item::gunHat: return weapon.toGunHat;
    default: return weapon.damage;
    }
}

int easedDamage(int damage) {
    switch (damage) {
    case 5: return 4;
    case 15: return 9;
    case 25: return 14;
    default: return damage / 2;
    }
}

void wound(State& state, Grunt& attacker, const Weapon& weapon, Grunt& victim, const Text& cause) {
    const bool isDeathTouch = weapon.tool == item::deathTouch;
    int damage = damageTo(victim, weapon);
    if (state.stage->easy && victim.team == 0 && !isDeathTouch) {
        damage = easedDamage(damage);
    }
    const bool isArmored = victim.powerup == item::reactiveArmor && !isDeathTouch;
    const int taken = isArmored ? damage / 4 : damage;
    logEvent(state, victim.at,
             Text::tr("%1 hit %2 for %3").arg(nameOf(state, attacker)).arg(nameOf(state, victim)).arg(taken));
    hurt(state, victim, taken, cause);
    if (isArmored && weapon.flight == Weapon::Flight::None && !isInvulnerable(state, attacker)) {
        hurt(state, attacker, 3 * taken, Text::tr("reactive armor threw his blow back"));
    }
}

/// `way` is where the blow drives him.
void strike(State& state, Grunt& attacker, const Weapon& weapon, Grunt& victim, Cell way) {
    if (isUntouchable(state, victim)) {
        return;
    }
    showEffect(state, Effect::Kind::Hit, victim.at);
    const Text cause = Text::tr("%1 struck him down").arg(nameOf(state, attacker));
    const bool carriesBomb = victim.activeTool() == item::bomb;
    if (victim.frozenFor > 0 || carriesBomb) {
        kill(state, victim, victim.frozenFor > 0 ? Text::tr("he was shattered") : cause);
        if (carriesBomb && weapon.flight == Weapon::Flight::None && !isInvulnerable(state, attacker)) {
            kill(state, attacker, Text::tr("he was blown up"));
        }
        return;
    }
    stopPlaying(victim);
    if (victim.activity == Activity::UsingTool) {
        victim.activity = Activity::Resting;
        victim.order = {};
    }
    if (isInvulnerable(state, victim)) {
        return;
    }
    if (weapon.tool == item::conversion) {
        convert(state, attacker, victim);
        return;
    }
    wound(state, attacker, weapon, victim, cause);
    if (victim.isAlive() && weapon.knocksBack) {
        knockBack(state, victim, way);
    }
    if (victim.isAlive()) {
        fightBack(state, victim, attacker);
    }
}

bool touches(Point shot, Point grunt) {
    constexpr int pixelsPerTile = 32;
    constexpr int reach = figures::shotTouch * pointsPerTile / pixelsPerTile;
    return std::abs(shot.x - grunt.x) <= reach && std::abs(shot.y - grunt.y) <= reach;
}

void strikeAllTouched(State& state, Shot& shot, const Weapon& weapon) {
    const Point place = shot.place();
    for (Grunt& victim : state.grunts) {
        const std::size_t index = state.indexOf(victim);
        if (!victim.isAlive() || index == shot.thrower || !touches(place, victim.place()) ||
            std::ranges::find(shot.struck, index) != shot.struck.end()) {
            continue;
        }
        shot.struck.push_back(index);
        const Cell way = weapon.flight == Weapon::Flight::Sweeping
                             ? eightWays[state.random.below(eightWays.size())]
                             : towards(shot.path.from, shot.path.to);
        strike(state, state.grunts[shot.thrower], weapon, victim, way);
    }
}

/// False once it has landed.
bool fly(State& state, Shot& shot) {
    const Weapon& weapon = *weaponFor(shot.tool);
    const bool lands = runsOut(shot.path.timeLeft);
    if (lands || weapon.flight != Weapon::Flight::Lobbed) {
        strikeAllTouched(state, shot, weapon);
    }
    if (!lands || weapon.flight != Weapon::Flight::Returning) {
        return !lands;
    }
    if (!shot.isReturning) {
        shot.isReturning = true;
        shot.path = {shot.path.to, shot.path.from, shot.path.timeInAll, shot.path.timeInAll};
        return true;
    }
    Grunt& thrower = state.grunts[shot.thrower];
    if (thrower.isAlive() && thrower.at == shot.path.to && thrower.tool == 0) {
        thrower.tool = shot.tool;
    } else {
        logEvent(state, shot.path.to,
                 withPlace(Text::tr("Nobody caught the boomerang at %1, %2"), shot.path.to));
    }
    return false;
}

int timeOfFlight(const Weapon& weapon, Cell from, Cell to) {
    if (weapon.flight == Weapon::Flight::Lobbed) {
        return weapon.flightTime;
    }
    if (weapon.flight == Weapon::Flight::Returning) {
        return static_cast<int>(weapon.flightTime * std::sqrt(squaredDistance(from, to)));
    }
    return weapon.flightTime * distanceBetween(from, to);
}

} // namespace

int weaponOf(const Grunt& grunt) {
    return grunt.powerup == item::conversion || grunt.powerup == item::deathTouch ? grunt.powerup
                                                                                  : grunt.tool;
}

std::optional<Text> whyNoAttack(const Grunt& grunt) {
    if (weaponOf(grunt) == item::wand || weaponOf(grunt) == item::warpstone) {
        return Text::tr("he cannot fight with this: %1").arg(nameOfItem(grunt.tool));
    }
    return std::nullopt;
}

bool awaitsBoomerang(const State& state, const Grunt& grunt) {
    return std::ranges::any_of(state.shots, [&](const Shot& shot) {
        return shot.tool == item::boomerang && shot.thrower == state.indexOf(grunt);
    });
}

void hurt(State& state, Grunt& grunt, int damage, const Text& cause) {
    grunt.health = std::max(0, grunt.health - damage);
    if (grunt.isAlive() && grunt.health == 0) {
        squash(state, grunt, cause);
    }
}

void landAttack(State& state, Grunt& grunt) {
    const Weapon* const weapon = weaponFor(weaponOf(grunt));
    Grunt& foe = state.grunts[grunt.foe];
    if (weapon == nullptr) {
        return;
    }
    grunt.recharge = weapon->recharge;
    if (weapon->flight == Weapon::Flight::None) {
        if (foe.isAlive()) {
            strike(state, grunt, *weapon, foe, towards(grunt.at, foe.at));
        }
        return;
    }
    const int time = timeOfFlight(*weapon, grunt.at, grunt.aim);
    state.shots.push_back(
        {.tool = weapon->tool, .thrower = state.indexOf(grunt), .path = {grunt.at, grunt.aim, time, time}});
    if (weapon->flight == Weapon::Flight::Returning) {
        grunt.tool = 0;
    }
}

void runShots(State& state) {
    std::erase_if(state.shots, [&](Shot& shot) { return !fly(state, shot); });
}

} // namespace maze::gruntz
