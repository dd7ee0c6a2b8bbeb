#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

bool takesRock(const State& state, Cell cell) {
    const Square& square = state.board[cell];
    return !isWall(square.ground) && square.ground != Tile::ClosedDoor && !square.rock &&
           std::ranges::none_of(state.ghosts,
                                [&](const Ghost& ghost) { return !ghost.removed && ghost.cell == cell; });
}

} // namespace

Cell twoAway(const State& state, Cell from, Direction direction) {
    return state.topology().wrapped(from + offsetOf(direction) + offsetOf(direction));
}

std::optional<Cell> openNeighbour(const State& state, Cell from, Direction direction, Walker walker) {
    const auto next = state.topology().neighbour(from, direction);
    if (!next) {
        return std::nullopt;
    }
    const Square& square = state.board[*next];
    const bool solid = square.ground == Tile::IndestructibleWall || square.ground == Tile::ClosedDoor ||
                       (isBreakableWall(square.ground) && walker != Walker::GhostThroughWalls);
    if (solid || arrowOf(state.board[from].ground).value_or(direction) != direction) {
        return std::nullopt;
    }
    if (square.rock && (walker != Walker::Player || !takesRock(state, twoAway(state, from, direction)))) {
        return std::nullopt;
    }
    return next;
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
