#pragma once

#include "libmaze/mcminos/play/step.h"

/// The parts of a tick, for one another's use.
namespace maze::mcminos {

// board.cpp
/// Counted round the edge, even one that does not wrap.
Cell twoAway(const State& state, Cell from, Direction direction);

enum class Walker : std::uint8_t { Player, Ghost, GhostThroughWalls };
bool takesRock(const State& state, Cell cell);

/// The cell that a move leads to, if that way is open. Ghosts ask this more than anything else.
[[gnu::always_inline]] inline std::optional<Cell> openNeighbour(const State& state, Cell from,
                                                                Direction direction, Walker walker) {
    Cell next = from + offsetOf(direction);
    if (!state.board.contains(next)) [[unlikely]] {
        if (!state.topology().resolve(next)) {
            return std::nullopt;
        }
        next = state.topology().wrapped(next);
    }
    const Square& square = state.board[next];
    const bool solid = square.ground == Tile::IndestructibleWall || square.ground == Tile::ClosedDoor ||
                       (isBreakableWall(square.ground) && walker != Walker::GhostThroughWalls);
    if (solid ||
        (square.rock && (walker != Walker::Player || !takesRock(state, twoAway(state, from, direction))))) {
        return std::nullopt;
    }
    const Tile underfoot = state.board[from].ground;
    if (underfoot != Tile::Floor && arrowOf(underfoot).value_or(direction) != direction) {
        return std::nullopt;
    }
    return next;
}

void growHole(Square& square);
void turnArrow(Square& square);
void takePea(State& state, Square& square);
void warp(State& state, Mover& mover);

// player.cpp
int playerStep(const State& state);
void movePlayer(State& state);
void givePower(State& state, int playerFactor, std::uint8_t ghostFactor);
void endPower(State& state);
void poisonPlayer(State& state);

// ghosts.cpp
/// Whether he comes for McMinos now, and his touch harms.
inline bool hunts(const State& state, const Ghost& ghost) {
    return (ghost.kind == GhostKind::JumpingPea) == (state.effects.power > 0);
}
void addGhost(State& state, GhostKind kind, Cell cell);
void removeGhost(State& state, Ghost& ghost, int points);
void releaseGhosts(State& state);
/// `ghost` must be aligned.
void chooseWay(State& state, Ghost& ghost);
void arrive(State& state, Ghost& ghost);
void meetGhosts(State& state);

// rocks.cpp
void pushRock(State& state, Cell from, Direction direction);
void landRock(State& state, Rock& rock);
void destroyRock(State& state, Cell cell);

// blasts.cpp
void lightFuse(State& state, Cell cell, Charge charge);
void burnFuses(State& state);
void setOffMines(State& state, Cell cell);

// fate.cpp
void kill(State& state);
void fall(State& state);
void win(State& state);
/// Fuses burn on while the game cheers. This notices what they will do, and changes nothing else.
void foreseeCheering(State& state);
/// Ends dying or falling.
void restart(State& state);

} // namespace maze::mcminos
