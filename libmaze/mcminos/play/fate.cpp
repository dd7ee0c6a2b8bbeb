#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"
#include "libmaze/mcminos/play/start.h"

namespace maze::mcminos {
namespace {

void beginToDie(State& state, Status how, Tick duration) {
    if (state.status == Status::Playing) {
        state.status = how;
        ++state.deaths;
        state.restartAt = state.tick + duration;
    }
}

/// The bits of RSTRT that count under this reading, with those that override others resolved.
RestartMode effectiveMode(const Setup& setup) {
    const RestartMode mode = RestartMode::of(setup.settings.restartMode);
    if (mode.afresh) {
        return {.afresh = true};
    }
    if (!setup.rules.allRestartModes) {
        return {.ghostsCleared = mode.ghostsCleared, .ghostsStay = mode.ghostsCleared && mode.ghostsStay};
    }
    if (mode.bonusLevel) {
        return {.bonusLevel = true};
    }
    return mode.ghostsStay ? RestartMode{.playerStays = true, .ghostsStay = true} : mode;
}

void noticeRestartMode(State& state) {
    const RestartMode typed = RestartMode::of(state.setup->settings.restartMode);
    if (!typed.afresh && (typed.playerStays || typed.bonusLevel || typed.ghostsStay)) {
        notice(state,
               state.setup->rules.allRestartModes ? Oddity::RestartModeApplied : Oddity::RestartModeIgnored,
               state.player.cell);
    }
}

void restartOnSameBoard(State& state, RestartMode mode) {
    Mover& player = state.player;
    player.direction.reset();
    if (mode.playerStays) {
        player = Mover::at(player.cell);
    } else {
        // His last cell is not reset, as in the game.
        player.putOn(state.setup->start);
    }
    for (Ghost& ghost : state.ghosts) {
        constexpr int safeDistance = 2;
        const bool tooClose = mode.playerStays && ghost.kind != GhostKind::JumpingPea &&
                              movesBetween(state.topology(), ghost.cell, player.cell) <= safeDistance;
        if (!mode.ghostsStay || tooClose) {
            removeGhost(state, ghost, 0);
        }
    }
    if (!mode.ghostsStay && !mode.ghostsCleared) {
        addPlacedGhosts(state);
    }
}

} // namespace

void kill(State& state) {
    // The restart after a kill cancels a win that is still being cheered.
    if (state.status == Status::Won && state.tick + duration::dying <= state.finishAt) {
        notice(state, Oddity::KilledWhileWinning, state.player.cell);
    }
    beginToDie(state, Status::Dying, duration::dying);
}

void fall(State& state) {
    beginToDie(state, Status::Falling, duration::falling);
}

void win(State& state) {
    if (state.status == Status::Playing) {
        state.status = Status::Won;
        state.finishAt = state.tick + duration::cheering;
    } else if (!state.over()) {
        notice(state, Oddity::KilledWhileWinning, state.player.cell);
    }
}

void foreseeCheering(State& state) {
    State ahead = state;
    while (!ahead.fuses.empty() && ahead.fuses.front().due <= ahead.finishAt) {
        ahead.tick = ahead.fuses.front().due;
        burnFuses(ahead);
    }
    state.notices = std::move(ahead.notices);
    state.spoiledBy = ahead.spoiledBy;
}

void restart(State& state) {
    const RestartMode mode = effectiveMode(*state.setup);
    const bool commanded = std::exchange(state.restartCommanded, false);
    if (mode.bonusLevel && !commanded) {
        noticeRestartMode(state);
        state.status = Status::Won;
        return;
    }
    if (--state.lives == 0) {
        state.status = Status::Lost;
        return;
    }
    if (commanded || mode.afresh || state.status == Status::Falling) {
        if (isRotating(state.board[state.player.lastCell].ground)) {
            notice(state, Oddity::RestartFromRotatingArrow, state.player.lastCell);
        }
        buildLevel(state);
        state.wasRebuilt = true;
    } else {
        noticeRestartMode(state);
        restartOnSameBoard(state, mode);
    }
    beginLife(state);
}

} // namespace maze::mcminos
