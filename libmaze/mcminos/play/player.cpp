#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

DirectionSet wantedDirections(State& state) {
    const Effects& effects = state.effects;
    constexpr Tick soberOdds = 30;
    if (effects.drunk > 0 && state.random.oneIn(static_cast<int>(
                                 std::max<Tick>(1, soberOdds - (effects.drunk / ticksPerSecond))))) {
        constexpr std::size_t nonEmptySets = 15;
        return DirectionSet(static_cast<unsigned>(1 + state.random.below(nonEmptySets)));
    }
    DirectionSet wanted;
    for (const Direction direction : allDirections) {
        wanted.set(effects.mirrored ? opposite(direction) : direction, state.held.contains(direction));
    }
    return wanted;
}

void chooseWay(State& state) {
    Mover& player = state.player;
    player.direction.reset();
    if (state.effects.poison > 0) {
        return;
    }
    const DirectionSet wanted = wantedDirections(state);
    for (const Direction direction : allDirections) {
        const auto next = wanted.contains(direction)
                              ? openNeighbour(state, player.cell, direction, Walker::Player)
                              : std::nullopt;
        if (next) {
            if (state.board[*next].rock) {
                pushRock(state, player.cell, direction);
            }
            player.direction = direction;
            player.cell = *next;
            return;
        }
    }
}

void removeAllGhosts(State& state) {
    for (Ghost& ghost : state.ghosts) {
        removeGhost(state, ghost, points::ghost);
    }
}

/// False if the tile is no item.
bool takeItem(State& state, Tile tile) {
    for (const Tool tool : allTools) {
        if (tile == toolTiles[tool]) {
            ++state.inventory[tool];
            state.score +=
                tool == Tool::Chocolate || tool == Tool::Key || tool == Tool::Umbrella ? points::item : 0;
            return true;
        }
    }
    switch (tile) {
    case Tile::Cookie:
    case Tile::Milk:
    case Tile::Mushroom:
        givePower(state, tile == Tile::Cookie ? 2 : 1, tile == Tile::Milk ? 2 : 1);
        state.score += points::item;
        break;
    case Tile::Life:
        ++state.lives;
        state.score += points::item;
        break;
    case Tile::Whisky:
        state.effects.drunk += duration::effect;
        state.score += points::whisky;
        break;
    case Tile::KillAllPill: removeAllGhosts(state); break;
    case Tile::Mirror: state.effects.mirrored = !state.effects.mirrored; break;
    case Tile::Poison: poisonPlayer(state); break;
    case Tile::Skull: kill(state); break;
    default: return false;
    }
    return true;
}

void enterField(State& state, Tile tile) {
    switch (tile) {
    case Tile::KillAllField: removeAllGhosts(state); break;
    case Tile::SpeedUp: state.effects.boosted = true; break;
    case Tile::SpeedDown: state.effects.boosted = false; break;
    case Tile::SkullField: kill(state); break;
    case Tile::Exit: win(state); break;
    case Tile::WarpHole:
        if (state.player.direction) {
            warp(state, state.player);
        }
        break;
    default: break;
    }
}

void arrive(State& state) {
    Mover& player = state.player;
    const Cell entered = player.cell;
    Square& square = state.board[entered];
    takePea(state, square);
    if (entered != player.lastCell) {
        if (state.effects.umbrella == 0) {
            growHole(state.board[player.lastCell]);
            turnArrow(state.board[player.lastCell]);
            if (square.ground == Tile::OpenHole) {
                fall(state);
            }
        }
        setOffMines(state, entered);
        if (takeItem(state, square.ground)) {
            ++state.pickUps;
            square.ground = Tile::Floor;
        } else {
            enterField(state, square.ground);
        }
    }
    // After a warp this is the entrance.
    player.lastCell = entered;
    if (state.isAllDone()) {
        win(state);
    }
}

} // namespace

int playerStep(const State& state) {
    return state.setup->playerStep * state.effects.powerFactor * (state.effects.boosted ? 2 : 1);
}

void movePlayer(State& state) {
    Mover& player = state.player;
    if (player.position.aligned()) {
        chooseWay(state);
    }
    if (player.direction) {
        const int step = playerStep(state);
        if (step >= brokenStep) {
            notice(state, Oddity::StepTooLong, player.cell);
        } else if (const int speed = state.setup->settings.playerSpeed; speed != roundedSpeed(speed)) {
            notice(state, Oddity::UnevenSpeed, player.cell);
        }
        advance(state, player, *player.direction, step);
    }
    if (player.position.aligned()) {
        arrive(state);
    }
}

void givePower(State& state, int playerFactor, std::uint8_t ghostFactor) {
    state.effects.power += duration::effect;
    state.effects.powerFactor = playerFactor;
    for (Ghost& ghost : state.ghosts) {
        ghost.powerFactor = ghostFactor;
        ghost.glide = {};
    }
}

void endPower(State& state) {
    givePower(state, 1, 1);
    state.effects.power = 0;
}

void poisonPlayer(State& state) {
    if (state.effects.poison == 0) {
        state.effects.poison = duration::effect;
    }
}

} // namespace maze::mcminos
