#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

Rock* pushedRockOn(State& state, Cell cell) {
    const auto found = std::ranges::find_if(
        state.rocks, [&](const Rock& rock) { return !rock.removed && rock.cell == cell; });
    return found == state.rocks.end() ? nullptr : &*found;
}

void markRock(State& state, Cell cell, bool present) {
    Square& square = state.board[cell];
    square.rock = present;
    if (square.ground == Tile::RockTarget) {
        state.openTargets += present ? -1 : 1;
    }
}

} // namespace

void pushRock(State& state, Cell from, Direction direction) {
    const Cell old = state.topology().wrapped(from + offsetOf(direction));
    Rock* rock = pushedRockOn(state, old);
    if (rock == nullptr) {
        rock = &state.rocks.emplace_back(Rock{Mover::at(old), 0, false, state.nextSerial++});
    }
    // A rock that is still sliding this way goes on from where it is.
    if (rock->direction != direction) {
        rock->putOn(old);
    }
    rock->cell = twoAway(state, from, direction);
    rock->direction = direction;
    rock->step = playerStep(state);
    markRock(state, old, false);
    markRock(state, rock->cell, true);
}

void landRock(State& state, Rock& rock) {
    rock.direction.reset();
    Square& square = state.board[rock.cell];
    if (isHole(square.ground)) {
        square.ground = Tile::OpenHole;
        square.rock = false;
        rock.removed = true;
    } else {
        setOffMines(state, rock.cell);
    }
}

void destroyRock(State& state, Cell cell) {
    if (Rock* const rock = pushedRockOn(state, cell)) {
        rock->removed = true;
    }
    markRock(state, cell, false);
    // The game counts the uncovered target twice. That decides whether a level can be won, so we do too.
    if (state.board[cell].ground == Tile::RockTarget) {
        ++state.openTargets;
    }
}

} // namespace maze::mcminos
