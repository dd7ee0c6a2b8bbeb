#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"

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
    victim.mind = {.behaviour = converter.mind.behaviour, .sense = converter.mind.sense, .post = victim.at};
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

/// `way` is where the blow drives him.
void strike(State& state, Grunt& attacker, const Weapon& weapon, Grunt& victim, Cell way) {
    if (isInvulnerable(state, victim)) {
        return;
    }
    showEffect(state, Effect::Kind::Hit, victim.at);
    const Text cause = Text::tr("%1 struck him down").arg(nameOf(state, attacker));
    if (victim.frozenFor > 0 || victim.activeTool() == item::bomb) {
        kill(state, victim, victim.frozenFor > 0 ? Text::tr("he was shattered") : cause);
        return;
    }
    stopPlaying(victim);
    if (weapon.tool == item::conversion) {
        convert(state, attacker, victim);
        return;
    }
    const int damage = damageTo(victim, weapon);
    const int taken = victim.powerup == item::reactiveArmor ? damage / 4 : damage;
    logEvent(state, victim.at,
             Text::tr("%1 hit %2 for %3").arg(nameOf(state, attacker)).arg(nameOf(state, victim)).arg(taken));
    hurt(state, victim, taken, cause);
    if (weapon.flight == Weapon::Flight::None && taken < damage && !isInvulnerable(state, attacker)) {
        hurt(state, attacker, damage - taken, Text::tr("reactive armor threw his blow back"));
    }
    if (victim.isAlive() && weapon.knocksBack) {
        knockBack(state, victim, way);
    }
    if (victim.isAlive()) {
        fightBack(state, victim, attacker);
    }
}

/// False once it has landed.
bool fly(State& state, Shot& shot) {
    const Weapon& weapon = *weaponFor(shot.tool);
    Grunt& thrower = state.grunts[shot.thrower];
    const bool lands = runsOut(shot.path.timeLeft);
    Grunt* const victim =
        lands || weapon.flight != Weapon::Flight::Lobbed ? state.gruntAt(cellOf(shot.path.place())) : nullptr;
    const bool passesThrower = victim == &thrower && weapon.flight != Weapon::Flight::Lobbed;
    if (victim != nullptr && !passesThrower &&
        std::ranges::find(shot.struck, state.indexOf(*victim)) == shot.struck.end()) {
        shot.struck.push_back(state.indexOf(*victim));
        strike(state, thrower, weapon, *victim,
               weapon.flight == Weapon::Flight::Sweeping ? eightWays[state.random.below(eightWays.size())]
                                                         : towards(shot.path.from, shot.path.to));
    }
    if (!lands || weapon.flight != Weapon::Flight::Returning) {
        return !lands;
    }
    if (!shot.isReturning) {
        shot.isReturning = true;
        shot.path = {shot.path.to, shot.path.from, shot.path.timeInAll, shot.path.timeInAll};
        // Whoever it turned round on is hit once.
        std::erase_if(shot.struck, [&](std::size_t index) {
            return victim == nullptr || index != state.indexOf(*victim);
        });
        return true;
    }
    if (thrower.isAlive() && thrower.at == shot.path.to && thrower.tool == 0) {
        thrower.tool = shot.tool;
    } else {
        logEvent(state, shot.path.to,
                 withPlace(Text::tr("Nobody caught the boomerang at %1, %2"), shot.path.to));
    }
    return false;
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
        if (foe.isAlive() && distanceBetween(grunt.at, foe.at) <= 1) {
            strike(state, grunt, *weapon, foe, towards(grunt.at, foe.at));
        }
        return;
    }
    const int time = weapon->flightTime *
                     (weapon->flight == Weapon::Flight::Lobbed ? 1 : distanceBetween(grunt.at, grunt.aim));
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
