#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

constexpr int spikeDamage = 10;
constexpr int easySpikeDamage = 5;
constexpr int spikePulse = 1000;

int timePerTile(const State& state, const Grunt& grunt, Activity how) {
    if (how == Activity::Running || how == Activity::KnockedBack) {
        return how == Activity::Running ? figures::runWithBomb : figures::knockBack;
    }
    if (how == Activity::Riding) {
        return figures::toys[static_cast<std::size_t>(grunt.plaything.id - item::firstToy)].pace;
    }
    const int tool = grunt.activeTool();
    int time = tool == item::spyGear ? figures::walkWithSpyGear : figures::walk;
    if (isSwimming(state, grunt)) {
        time = figures::swim;
    } else if (tool == item::warpstone || tool == item::spring || grunt.powerup == item::deathTouch) {
        time = figures::walkLaden;
    }
    return grunt.powerup == item::superSpeed ? time / 2 : time;
}

void loseTool(State& state, Grunt& grunt) {
    logEvent(state, grunt.at,
             withPlace(Text::tr("%3 lost his tool at %1, %2: %4"), grunt.at)
                 .arg(nameOf(state, grunt))
                 .arg(nameOfItem(grunt.tool)));
    grunt.tool = 0;
}

/// What the tile does to a grunt who stands on it.
void applyGround(State& state, Grunt& grunt) {
    const Attribute ground = state.attributeAt(grunt.at);
    if (isFlying(state, grunt)) {
        return;
    }
    if (isDeadly(ground)) {
        kill(state, grunt, Text::tr("he fell in"));
        return;
    }
    if (isBlocked(ground, grunt.activeTool())) {
        const bool drowns = isWater(ground) || ground == Attribute::Shore;
        kill(state, grunt, drowns ? Text::tr("he drowned") : Text::tr("he was crushed"));
        return;
    }
    if (ground != Attribute::Spikes) {
        return;
    }
    if (grunt.activeTool() == item::toob || grunt.activeTool() == item::spring) {
        loseTool(state, grunt);
    }
    if (grunt.spikeRest == 0 && grunt.activeTool() != item::gravityBoots && !isInvulnerable(state, grunt)) {
        grunt.spikeRest = spikePulse;
        const int damage = state.stage->easy && state.isPlayers(grunt) ? easySpikeDamage : spikeDamage;
        hurt(state, grunt, damage, Text::tr("the spikes wore him down"));
    }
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
    const bool running = grunt.activity == Activity::Running;
    grunt.activity = Activity::Resting;
    grunt.from = grunt.at;
    if (state.stage->rules.spikesHurtAtEveryStep) {
        grunt.spikeRest = 0;
    }
    press(state, grunt);
    grunt.ground = state.attributeAt(grunt.at);
    startCrumbling(state, grunt.at);
    if (grunt.activeTool() == item::toob && state.stage->toobSpikes.contains(grunt.at)) {
        loseTool(state, grunt);
    }
    const int* const helpText = state.helpBooks.find(grunt.at);
    if (helpText != nullptr && state.isPlayers(grunt)) {
        logEvent(state, grunt.at,
                 withPlace(Text::tr("The help book at %1, %2 shows text %3, and the game pauses"), grunt.at)
                     .arg(*helpText));
    }
    if (isTakenByArrow(state, grunt)) {
        grunt.order = {};
    } else if (!running && (grunt.isPlaying() || !pickUp(state, grunt))) {
        enterTeleporter(state, grunt);
    }
    applyGround(state, grunt);
    if (running && grunt.isAlive()) {
        beginActivity(grunt, Activity::Running, 0);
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
        logEvent(state, grunt.aim,
                 withPlace(Text::tr("The teleporter could not deliver to %1, %2"), grunt.aim),
                 Event::Kind::Refusal);
    }
    // An item that is back already is taken again before any order can get through.
    if (grunt.activity == Activity::Resting && done == Activity::PickingUp && !pickUp(state, grunt)) {
        enterTeleporter(state, grunt);
    }
}

void runClocks(State& state, Grunt& grunt) {
    for (int* const clock : {&grunt.frozenFor, &grunt.protectedFor, &grunt.rideLeft, &grunt.mind.thinkIn,
                             &grunt.duty.restFor, &grunt.duty.planIn}) {
        *clock = std::max(0, *clock - figures::tick);
    }
    grunt.spikeRest = std::max(0, grunt.spikeRest - figures::tick);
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
        logEvent(state, grunt.at,
                 Text::tr("%1 has worn off for %2").arg(nameOfItem(grunt.powerup)).arg(nameOf(state, grunt)));
        grunt.powerup = 0;
    }
}

void rest(State& state, Grunt& grunt) {
    const Attribute ground = state.attributeAt(grunt.at);
    const bool isNewGround = ground != grunt.ground && !switchKind(grunt.ground);
    grunt.ground = ground;
    // A switch may have appeared under him, or he may have been handed the item for his checkpoint.
    if (isNewGround || ground == Attribute::CheckpointSwitch) {
        press(state, grunt);
    }
    if (isTakenByArrow(state, grunt)) {
        followArrow(state, grunt);
    } else if (grunt.isPlaying()) {
        rideOn(state, grunt);
    } else if (!grunt.gifts.empty()) {
        grunt.inHand = grunt.gifts.front();
        grunt.gifts.erase(grunt.gifts.begin());
        if (grunt.inHand.id == item::toyBox) {
            play(state, grunt, {.id = grunt.inHand.toy, .detail = grunt.inHand.detail});
        } else {
            beginActivity(grunt, Activity::PickingUp, figures::pickUp);
        }
    } else if (!pickUp(state, grunt)) {
        think(state, grunt);
        followOrder(state, grunt);
    }
}

} // namespace

bool isUntouchable(const State& state, const Grunt& grunt) {
    return grunt.protectedFor > 0 || (state.stage->gruntsAreSafe && state.isPlayers(grunt));
}

bool isInvulnerable(const State& state, const Grunt& grunt) {
    return grunt.powerup == item::invulnerability || isUntouchable(state, grunt);
}

void beginActivity(Grunt& grunt, Activity activity, int time) {
    grunt.activity = activity;
    grunt.timeLeft = grunt.timeInAll = time;
}

void moveTo(State& state, Grunt& grunt, Cell to) {
    if (const auto holder = state.holders.take(grunt.at)) {
        state.holders[to] = *holder;
    } else {
        state.holders.erase(to);
    }
    grunt.at = to;
}

void beginStep(State& state, Grunt& grunt, Cell to, Activity how) {
    grunt.from = grunt.at;
    grunt.heading = towards(grunt.from, to);
    grunt.cameStraight = grunt.heading.x == 0 || grunt.heading.y == 0;
    moveTo(state, grunt, to);
    beginActivity(grunt, how, timePerTile(state, grunt, how));
    release(state, grunt.from);
}

void transport(State& state, Grunt& grunt, Cell to) {
    if (Grunt* const other = state.gruntAt(to); other != nullptr && other != &grunt) {
        squash(state, *other, Text::tr("he was squashed"));
    }
    if (grunt.isAlive() && to != grunt.at) {
        const bool hadArrived = !grunt.isMoving();
        const Cell old = grunt.at;
        moveTo(state, grunt, to);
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
    beginActivity(grunt, Activity::Dead, 0);
    grunt.health = grunt.powerup = grunt.powerupLeft = 0;
    grunt.order = {};
    state.holders.erase(grunt.at);
    if (hadArrived) {
        release(state, grunt.at);
    }
    if (grunt.tool == item::warpstone && state.stage->isBattlez) {
        dropWarpstone(state, grunt, grunt.at);
    }
}

void squash(State& state, Grunt& grunt, const Text& cause) {
    if (grunt.isAlive() && grunt.tool != item::bomb) {
        state.puddles[grunt.at] = {.goo = figures::puddle, .team = grunt.team, .colour = grunt.colour};
    }
    kill(state, grunt, cause);
}

void kill(State& state, Grunt& grunt, const Text& cause) {
    if (!grunt.isAlive()) {
        return;
    }
    const bool isLoss = state.isPlayers(grunt) && !state.isComputers(grunt.team);
    if (isLoss) {
        ++state.gruntsLost;
    }
    logEvent(state, grunt.at,
             withPlace(Text::tr("%3 died at %1, %2: %4"), grunt.at).arg(nameOf(state, grunt)).arg(cause),
             isLoss ? Event::Kind::Loss : Event::Kind::Plain);
    leaveMap(state, grunt);
    if (grunt.mind.hasStolen && grunt.tool != 0 && grunt.tool != item::bomb) {
        drop(state, grunt.at, {.id = grunt.tool, .detail = grunt.toolSpell}, 0, true);
    }
    if (grunt.tool == item::warpstone && grunt.team == 0) {
        finish(state, Outcome::Lost, Text::tr("The grunt who carried the warpstone has died."));
    } else if (grunt.tool == item::bomb) {
        explode(state, grunt.at);
    }
}

void runGrunt(State& state, Grunt& grunt) {
    runClocks(state, grunt);
    // One who starts in a fort, which is an error of the map, may walk out of it.
    if (grunt.isAlive() && !grunt.isMoving() && !isFort(state.attributeAt(grunt.at))) {
        applyGround(state, grunt);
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
