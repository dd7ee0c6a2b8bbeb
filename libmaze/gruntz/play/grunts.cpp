#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

constexpr int spikeDamage = 10;
constexpr int spikePulse = 1000;

int timePerTile(const State& state, const Grunt& grunt, Activity how) {
    const int tool = grunt.activeTool();
    int time = tool == item::spyGear ? figures::walkWithSpyGear : figures::walk;
    if (how == Activity::Running || how == Activity::KnockedBack) {
        return how == Activity::Running ? figures::runWithBomb : figures::knockBack;
    }
    if (how == Activity::Riding) {
        return figures::toys[static_cast<std::size_t>(grunt.plaything.id - item::firstToy)].pace;
    }
    if (isSwimming(state, grunt)) {
        time = figures::swim;
    } else if (tool == item::warpstone || tool == item::spring || grunt.powerup == item::deathTouch) {
        time = figures::walkLaden;
    }
    return grunt.powerup == item::superSpeed ? time / 2 : time;
}

void loseTool(State& state, Grunt& grunt) {
    note(state, grunt.at,
         at(Text::tr("%3 lost his tool at %1, %2: %4"), grunt.at)
             .arg(nameOf(state, grunt))
             .arg(nameOfItem(std::exchange(grunt.tool, 0))));
}

/// What the tile does to a grunt who stands on it.
void sufferGround(State& state, Grunt& grunt) {
    const Attribute ground = state.attributeAt(grunt.at);
    if (isFlying(state, grunt)) {
        return;
    }
    if (isBlocked(ground, grunt.activeTool()) || isDeadly(ground)) {
        const Text crushed = isWater(ground) || ground == Attribute::Shore ? Text::tr("he drowned")
                                                                           : Text::tr("he was crushed");
        kill(state, grunt, isDeadly(ground) ? Text::tr("he fell in") : crushed);
        return;
    }
    if (ground != Attribute::Spikes) {
        grunt.onSpikesFor = 0;
        return;
    }
    if (grunt.activeTool() == item::toob || grunt.activeTool() == item::spring) {
        loseTool(state, grunt);
    }
    if (grunt.onSpikesFor == 0 && grunt.activeTool() != item::gravityBoots && !isInvulnerable(state, grunt)) {
        hurt(state, grunt, spikeDamage, Text::tr("the spikes wore him down"));
    }
    grunt.onSpikesFor = (grunt.onSpikesFor + figures::tick) % spikePulse;
}

void followArrow(State& state, Grunt& grunt) {
    grunt.order = {};
    const Cell next = grunt.at + headingOf(state.attributeAt(grunt.at), grunt.heading);
    Grunt* const other = state.gruntAt(next);
    if (!state.tiles.contains(next)) {
        kill(state, grunt, Text::tr("an arrow sent him off the map"));
    } else if (other == nullptr || !isArrow(state.attributeAt(next))) {
        if (other != nullptr) {
            squash(state, *other, Text::tr("he was squashed"));
        }
        // His victim may have carried a bomb.
        if (grunt.isAlive()) {
            beginStep(state, grunt, next, Activity::Pushed);
        }
    }
}

void runOn(State& state, Grunt& grunt) {
    const Cell next = grunt.at + grunt.heading;
    if (endsRun(state.attributeAt(next)) || state.gruntAt(next) != nullptr) {
        kill(state, grunt, Text::tr("his bomb went off"));
    } else {
        beginStep(state, grunt, next, Activity::Running);
    }
}

void arrive(State& state, Grunt& grunt) {
    const bool running = std::exchange(grunt.activity, Activity::Resting) == Activity::Running;
    grunt.from = grunt.at;
    grunt.onSpikesFor = 0;
    press(state, grunt);
    grunt.ground = state.attributeAt(grunt.at);
    startCrumbling(state, grunt.at);
    if (grunt.activeTool() == item::toob && state.stage->toobSpikes.contains(grunt.at)) {
        loseTool(state, grunt);
    }
    if (const auto book = state.helpBooks.find(grunt.at);
        book != state.helpBooks.end() && state.isPlayers(grunt)) {
        note(state, grunt.at,
             at(Text::tr("The help book at %1, %2 shows text %3, and the game pauses"), grunt.at)
                 .arg(book->second));
    }
    if (isArrow(grunt.ground)) {
        grunt.order = {};
    } else if (!running && (grunt.isPlaying() || !pickUp(state, grunt))) {
        enterTeleporter(state, grunt);
    }
    sufferGround(state, grunt);
    if (running && grunt.isAlive()) {
        begin(grunt, Activity::Running, 0);
    }
}

void finishActivity(State& state, Grunt& grunt) {
    const Activity done = grunt.activity;
    if (grunt.isMoving()) {
        arrive(state, grunt);
        return;
    }
    grunt.activity = Activity::Resting;
    if (done == Activity::PickingUp) {
        receive(state, grunt, grunt.inHand);
    } else if (done == Activity::UsingTool) {
        useTool(state, grunt);
    } else if (done == Activity::Attacking) {
        landAttack(state, grunt);
    } else if (done == Activity::Playing) {
        finishPlaying(state, grunt);
    } else if (done == Activity::Teleporting && isSafeGround(state.attributeAt(grunt.aim))) {
        transport(state, grunt, grunt.aim);
    } else if (done == Activity::Teleporting) {
        note(state, grunt.aim, at(Text::tr("The teleporter could not deliver to %1, %2"), grunt.aim),
             Event::Kind::Refusal);
    }
    // An item that is back already is taken again before any order can get through.
    if (grunt.activity == Activity::Resting && done == Activity::PickingUp && !pickUp(state, grunt)) {
        enterTeleporter(state, grunt);
    }
}

void runClocks(State& state, Grunt& grunt) {
    for (int* const clock : {&grunt.frozenFor, &grunt.protectedFor, &grunt.rideLeft, &grunt.mind.thinkIn,
                             &grunt.mind.strollIn}) {
        *clock = std::max(0, *clock - figures::tick);
    }
    grunt.recharge = grunt.powerup == item::roids ? 0 : std::max(0, grunt.recharge - figures::tick);
    if (isFlying(state, grunt) && runsOut(grunt.flightLeft)) {
        loseTool(state, grunt);
    }
    if (grunt.powerup == 0) {
        return;
    }
    grunt.powerupLeft = std::max(0, grunt.powerupLeft - figures::tick);
    if (grunt.powerup == item::conversion && grunt.powerupLeft % figures::conversionPulse == 0) {
        hurt(state, grunt, figures::conversionCost, Text::tr("conversion drained him"));
        // He may have gained health since it began.
        grunt.powerupLeft = conversionTimeOf(grunt);
    } else if (grunt.powerupLeft == 0) {
        note(state, grunt.at,
             Text::tr("%1 has worn off for %2")
                 .arg(nameOfItem(std::exchange(grunt.powerup, 0)))
                 .arg(nameOf(state, grunt)));
    }
}

void rest(State& state, Grunt& grunt) {
    const Attribute ground = state.attributeAt(grunt.at);
    // A switch that has appeared under him, or a checkpoint whose item he has been handed.
    if (const Attribute before = std::exchange(grunt.ground, ground);
        (ground != before && !switchKind(before)) || ground == Attribute::CheckpointSwitch) {
        press(state, grunt);
    }
    if (isArrow(ground)) {
        followArrow(state, grunt);
    } else if (grunt.isPlaying()) {
        rideOn(state, grunt);
    } else if (!grunt.gifts.empty()) {
        grunt.inHand = grunt.gifts.front();
        grunt.gifts.erase(grunt.gifts.begin());
        if (grunt.inHand.id == item::toyBox) {
            play(state, grunt, {grunt.inHand.toy, grunt.inHand.detail});
        } else {
            begin(grunt, Activity::PickingUp, figures::pickUp);
        }
    } else if (!pickUp(state, grunt)) {
        think(state, grunt);
        followOrder(state, grunt);
    }
}

} // namespace

bool isInvulnerable(const State& state, const Grunt& grunt) {
    return grunt.powerup == item::invulnerability || grunt.protectedFor > 0 ||
           (state.stage->gruntsAreSafe && state.isPlayers(grunt));
}

void begin(Grunt& grunt, Activity activity, int time) {
    grunt.activity = activity;
    grunt.timeLeft = grunt.timeInAll = time;
}

void beginStep(State& state, Grunt& grunt, Cell to, Activity how) {
    grunt.from = std::exchange(grunt.at, to);
    grunt.heading = towards(grunt.from, to);
    state.holders[to] = std::exchange(state.holders[grunt.from], 0);
    begin(grunt, how, timePerTile(state, grunt, how));
    release(state, grunt.from);
}

void transport(State& state, Grunt& grunt, Cell to) {
    if (Grunt* const other = state.gruntAt(to); other != nullptr && other != &grunt) {
        squash(state, *other, Text::tr("he was squashed"));
    }
    if (grunt.isAlive() && to != grunt.at) {
        const bool hadArrived = !grunt.isMoving();
        const Cell old = std::exchange(grunt.at, to);
        state.holders[to] = std::exchange(state.holders[old], 0);
        if (hadArrived) {
            release(state, old);
        }
        if (grunt.activity == Activity::PickingUp) {
            grunt.gifts.insert(grunt.gifts.begin(), grunt.inHand);
        }
        stopPlaying(grunt);
        grunt.order = {};
        grunt.activity = Activity::Walking;
        arrive(state, grunt);
    }
}

void leaveMap(State& state, Grunt& grunt) {
    const bool hadArrived = !grunt.isMoving() || grunt.from == grunt.at;
    stopPlaying(grunt);
    begin(grunt, Activity::Dead, 0);
    grunt.health = grunt.powerup = grunt.powerupLeft = 0;
    grunt.order = {};
    state.holders[grunt.at] = 0;
    if (hadArrived) {
        release(state, grunt.at);
    }
    if (grunt.tool == item::warpstone && state.stage->isBattlez) {
        dropWarpstone(state, grunt, grunt.at);
    }
}

void squash(State& state, Grunt& grunt, const Text& cause) {
    if (grunt.isAlive() && grunt.tool != item::bomb) {
        state.puddles[grunt.at] = {figures::puddle, grunt.team, grunt.colour};
    }
    kill(state, grunt, cause);
}

void kill(State& state, Grunt& grunt, const Text& cause) {
    if (!grunt.isAlive()) {
        return;
    }
    state.gruntsLost += state.isPlayers(grunt) ? 1 : 0;
    note(state, grunt.at,
         at(Text::tr("%3 died at %1, %2: %4"), grunt.at).arg(nameOf(state, grunt)).arg(cause),
         state.isPlayers(grunt) ? Event::Kind::Loss : Event::Kind::Plain);
    leaveMap(state, grunt);
    if (grunt.mind.hasStolen && grunt.tool != 0 && grunt.tool != item::bomb) {
        drop(state, grunt.at, {grunt.tool, grunt.toolSpell}, 0, true);
    }
    if (grunt.tool == item::warpstone && grunt.team == 0) {
        finish(state, Outcome::Lost, Text::tr("The grunt who carried the warpstone has died."));
    } else if (grunt.tool == item::bomb) {
        explode(state, grunt.at);
    }
}

void runGrunt(State& state, Grunt& grunt) {
    runClocks(state, grunt);
    if (grunt.isAlive() && !grunt.isMoving()) {
        sufferGround(state, grunt);
    }
    // He ends the step that he is in, but no more.
    if (grunt.frozenFor > 0 && (!grunt.isMoving() || grunt.timeInAll == 0)) {
        return;
    }
    if (grunt.activity == Activity::Resting) {
        rest(state, grunt);
    }
    if (grunt.activity == Activity::Running && grunt.timeInAll == 0) {
        runOn(state, grunt);
    }
    if (grunt.isAlive() && grunt.activity != Activity::Resting && runsOut(grunt.timeLeft)) {
        finishActivity(state, grunt);
    }
}

} // namespace maze::gruntz
