#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
bool takesRock(const State& state, Cell cell) {
    const Square& square = state.board[cell];
    return !isWall(square.ground) && square.ground != Tile::ClosedDoor && !square.rock &&
           std::ranges::none_of(state.ghosts,
                                [&](const Ghost& ghost) { return !ghost.removed && ghost.cell == cell; });
}

Cell twoAway(const State& state, Cell from, Direction direction) {
    return state.topology().wrapped(from + offsetOf(direction) + offsetOf(direction));
}

void growHole(Square& square) {
    if (square.ground == Tile::Hole4) {
        square.ground = Tile::OpenHole;
    } else if (isHole(square.ground) && square.ground != Tile::OpenHole) {
        square.ground = static_cast<Tile>(characterOf(square.ground) + 1);
    }
}

void turnArrow(Square& square) {
    if (const auto arrow = arrowOf(square.ground); arrow && isRotating(square.ground)) {
        square.ground = rotatingOneWays[turnedClockwise(*arrow)];
    }
}

void takePea(State& state, Square& square) {
    if (std::exchange(square.pea, false)) {
        --state.peasOnBoard;
        state.score += points::pea;
    }
}

void warp(State& state, Mover& mover) {
    std::vector<Cell> exits = state.setup->warpHoles;
    std::erase_if(exits, [&](Cell exit) { return exit == mover.cell || state.board[exit].rock; });
    if (!exits.empty()) {
        mover.putOn(exits[state.random.below(exits.size())]);
    }
}

} // namespace maze::mcminos
