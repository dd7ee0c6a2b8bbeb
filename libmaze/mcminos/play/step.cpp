#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

#include <ranges>

namespace maze::mcminos {
namespace {

/// True at the tick in which the timer reaches zero.
bool runsOut(Tick& timer) {
    return std::exchange(timer, std::max<Tick>(timer - 1, 0)) == 1;
}

void runTimers(State& state) {
    Effects& effects = state.effects;
    if (runsOut(effects.power)) {
        endPower(state);
    }
    runsOut(effects.umbrella);
    runsOut(effects.drunk);
    if (runsOut(effects.poison)) {
        kill(state);
    }
    if (state.status == Status::Playing && state.timeLeft && runsOut(*state.timeLeft)) {
        kill(state);
    }
}

void slide(State& state, Rock& rock) {
    if (rock.direction && !rock.removed) {
        advance(state, rock, *rock.direction, rock.step);
        if (rock.position.aligned()) {
            landRock(state, rock);
        }
    }
}

/// Newest first, which decides who finds a mine or an arrow as it was.
void moveGhostsAndRocks(State& state) {
    const PerGhost<int> steps = state.setup->ghostSteps;
    auto rock = state.rocks.rbegin();
    const auto noMoreRocks = state.rocks.rend();
    for (Ghost& ghost : std::views::reverse(state.ghosts)) {
        for (; rock != noMoreRocks && rock->serial > ghost.serial; ++rock) {
            slide(state, *rock);
        }
        if (ghost.glide.steps > 0) [[likely]] {
            ghost.position = {ghost.position.x + ghost.glide.x, ghost.position.y + ghost.glide.y};
            --ghost.glide.steps;
            continue;
        }
        if (ghost.removed) {
            continue;
        }
        if (ghost.position.aligned()) {
            chooseWay(state, ghost);
        }
        if (ghost.direction) {
            advance(state, ghost, *ghost.direction, steps[ghost.kind] * ghost.powerFactor);
            planGlide(ghost, steps[ghost.kind] * ghost.powerFactor);
        }
        if (ghost.position.aligned()) {
            arrive(state, ghost);
        }
    }
    for (; rock != noMoreRocks; ++rock) {
        slide(state, *rock);
    }
}

void runPhases(State& state) {
    burnFuses(state);
    if (state.status != Status::Playing && state.tick >= state.restartAt) {
        restart(state);
        if (state.over()) {
            return;
        }
    }
    runTimers(state);
    if (state.status == Status::Dying) {
        return;
    }
    releaseGhosts(state);
    if (state.status != Status::Falling) {
        movePlayer(state);
    }
    if (state.status != Status::Falling) {
        meetGhosts(state);
    }
    moveGhostsAndRocks(state);
}

void forgetRemoved(State& state) {
    const auto& counts = state.ghostCounts.values;
    if (std::ssize(state.ghosts) != counts[0] + counts[1] + counts[2] + counts[3]) {
        std::erase_if(state.ghosts, [](const Ghost& ghost) { return ghost.removed; });
    }
    std::erase_if(state.rocks, [](const Rock& rock) { return rock.removed; });
}

} // namespace

void step(State& state) {
    ++state.tick;
    if (!state.over()) {
        runPhases(state);
        forgetRemoved(state);
    }
}

} // namespace maze::mcminos
