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

void walk(State& state, Ghost& ghost) {
    ghost.glide = {};
    if (ghost.position.aligned()) {
        chooseWay(state, ghost);
    }
    if (ghost.direction) {
        const int step = state.setup->ghostSteps[ghost.kind] * ghost.powerFactor;
        advance(state, ghost, *ghost.direction, step);
        planGlide(ghost, step);
    }
    if (ghost.position.aligned()) {
        arrive(state, ghost);
    }
}

/// A ghost or a rock.
struct Actor {
    std::uint32_t serial = 0;
    Ghost* ghost = nullptr;
    Rock* rock = nullptr;
};

/// Oldest first.
std::vector<Actor> actorsOf(State& state) {
    std::vector<Actor> actors;
    for (Ghost& ghost : state.ghosts) {
        if (!ghost.removed) {
            actors.push_back({.serial = ghost.serial, .ghost = &ghost});
        }
    }
    for (Rock& rock : state.rocks) {
        if (!rock.removed) {
            actors.push_back({.serial = rock.serial, .rock = &rock});
        }
    }
    std::ranges::sort(actors, {}, &Actor::serial);
    return actors;
}

/// Moves the actor `first` and all older ones. The game counts down through one list, which closes up when a
/// mine takes some out of it. So newer ones may come to stand where it has yet to count, and step twice.
void moveByPlaceInList(State& state, std::uint32_t first) {
    std::vector<Actor> actors = actorsOf(state);
    auto place = std::ranges::upper_bound(actors, first, {}, &Actor::serial) - actors.begin();
    while (place-- > 0) {
        if (place >= std::ssize(actors)) {
            continue;
        }
        const std::size_t blasts = state.blasts.size();
        if (const Actor actor = actors[static_cast<std::size_t>(place)]; actor.ghost != nullptr) {
            walk(state, *actor.ghost);
        } else {
            slide(state, *actor.rock);
        }
        if (state.blasts.size() != blasts) {
            actors = actorsOf(state);
        }
    }
}

/// Whether this tick's step may bring it onto a mine, with what follows from that in the game.
bool mayUpsetList(const State& state, const Mover& mover) {
    return state.board[mover.cell].armedMines > 0 && state.setup->rules.copiesSlips;
}

/// Newest first. False if it has had to move all older ghosts and rocks too.
bool moveGhosts(State& state, std::span<Ghost> ghosts) {
    for (Ghost& ghost : std::views::reverse(ghosts)) {
        if (ghost.glide.steps > 0) [[likely]] {
            ghost.position = {ghost.position.x + ghost.glide.x, ghost.position.y + ghost.glide.y};
            --ghost.glide.steps;
        } else if (mayUpsetList(state, ghost)) {
            moveByPlaceInList(state, ghost.serial);
            return false;
        } else if (!ghost.removed) {
            walk(state, ghost);
        }
    }
    return true;
}

/// Newest first, which decides who finds a mine or an arrow as it was.
void moveGhostsAndRocks(State& state) {
    std::span<Ghost> waiting = state.ghosts;
    for (Rock& rock : std::views::reverse(state.rocks)) {
        if (!rock.direction) {
            continue;
        }
        const auto newer = std::ranges::upper_bound(waiting, rock.serial, {}, &Ghost::serial);
        if (!moveGhosts(state, {newer, waiting.end()})) {
            return;
        }
        waiting = {waiting.begin(), newer};
        if (mayUpsetList(state, rock)) {
            moveByPlaceInList(state, rock.serial);
            return;
        }
        slide(state, rock);
    }
    moveGhosts(state, waiting);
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
    if (state.over()) {
        // All stays as it was at the end, the time left on the fuses too.
        for (Fuse& fuse : state.fuses) {
            ++fuse.due;
        }
        return;
    }
    runPhases(state);
    forgetRemoved(state);
    if (state.status == Status::Won && !state.fuses.empty()) {
        foreseeCheering(state);
    } else if (state.status != Status::Playing && state.isAllDone()) {
        win(state);
    }
}

} // namespace maze::mcminos
