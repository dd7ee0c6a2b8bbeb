#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

bool turnDoor(Square& door) {
    if (!door.rock) {
        door.ground = door.ground == Tile::ClosedDoor ? Tile::OpenDoor : Tile::ClosedDoor;
    }
    return !door.rock;
}

bool turnKey(State& state, std::optional<Direction> named) {
    const auto doors = doorsOnOffer(state);
    std::optional<Cell> door;
    int offered = 0;
    for (const auto& candidate : doors.values) {
        offered += candidate ? 1 : 0;
        door = candidate ? candidate : door;
    }
    if (offered > 1) {
        door = named ? doors[*named] : std::nullopt;
    }
    return door && turnDoor(state.board[*door]);
}

/// False if the tool is refused.
bool takeEffect(State& state, Tool tool, std::optional<Direction> door) {
    Effects& effects = state.effects;
    switch (tool) {
    case Tool::Key: return turnKey(state, door);
    case Tool::Bomb: lightFuse(state, state.player.lastCell, Charge::Light); return true;
    case Tool::Dynamite: lightFuse(state, state.player.lastCell, Charge::Heavy); return true;
    case Tool::Mine: ++state.board[state.player.lastCell].armedMines; return true;
    case Tool::Umbrella: effects.umbrella += duration::effect; break;
    case Tool::Chocolate:
        if (effects.poison > 0) {
            return false;
        }
        givePower(state, 2, 1);
        break;
    case Tool::Medicine:
        if (effects.poison == 0 && effects.drunk == 0) {
            return false;
        }
        effects.poison = 0;
        effects.drunk = 0;
        break;
    }
    state.score += points::item;
    return true;
}

} // namespace

PerDirection<std::optional<Cell>> doorsOnOffer(const State& state) {
    PerDirection<std::optional<Cell>> doors;
    const Cell here = state.player.cell;
    for (const Direction direction : allDirections) {
        if (const auto next = state.topology().neighbour(here, direction)) {
            const Cell cell = isDoor(state.board[*next].ground) ? *next : twoAway(state, here, direction);
            if (cell != here && isDoor(state.board[cell].ground)) {
                doors[direction] = cell;
            }
        }
    }
    return doors;
}

bool useTool(State& state, Tool tool, std::optional<Direction> door) {
    if (state.status != Status::Playing || state.inventory[tool] == 0 || !takeEffect(state, tool, door)) {
        return false;
    }
    --state.inventory[tool];
    return true;
}

bool isDoorInReach(const State& state, Cell cell) {
    if (!state.board.contains(cell) || !isDoor(state.board[cell].ground)) {
        return false;
    }
    const int moves = movesBetween(state.topology(), state.player.cell, cell);
    return moves == 1 || moves == 2;
}

bool useKeyOn(State& state, Cell door) {
    if (state.status != Status::Playing || state.inventory[Tool::Key] == 0 || !isDoorInReach(state, door) ||
        !turnDoor(state.board[door])) {
        return false;
    }
    --state.inventory[Tool::Key];
    return true;
}

void commandRestart(State& state) {
    if (state.status == Status::Playing) {
        kill(state);
        state.restartCommanded = true;
    }
}

} // namespace maze::mcminos
