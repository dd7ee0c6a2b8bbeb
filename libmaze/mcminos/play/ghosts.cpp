#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

/// Whether going this way leads towards McMinos for a hunter, or away from him otherwise.
bool suits(const State& state, const Ghost& ghost, Direction direction) {
    Position target = state.player.position;
    // Part-way across the top and bottom seam he counts as above the first row.
    if (const int height = state.board.height() * unitsPerCell; target.y > height - unitsPerCell) {
        target.y -= height;
    }
    const Cell way = offsetOf(direction);
    const int towards = (way.x * (target.x - ghost.position.x)) + (way.y * (target.y - ghost.position.y));
    return hunts(state, ghost) ? towards > 0 : towards < 0;
}

struct Way {
    Direction direction = Direction::Up;
    Cell cell;
};

Way pickAmong(State& state, const Ghost& ghost, std::span<const Way> ways) {
    if (ways.size() == 1) {
        return ways.front();
    }
    const int agility = state.setup->settings.ghosts[ghost.kind].agility;
    if (agility < 0) {
        notice(state, Oddity::NegativeAgility, ghost.cell);
    }
    if (!state.random.oneIn(agility)) {
        for (const Way& way : ways) {
            if (suits(state, ghost, way.direction)) {
                return way;
            }
        }
    }
    return ways[state.random.below(ways.size())];
}

bool canTakePea(const State& state, Cell cell) {
    const Square& square = state.board[cell];
    const bool plain = square.ground == Tile::Floor || square.ground == Tile::RockTarget ||
                       isDoor(square.ground) || isWall(square.ground);
    const bool isStart = cell == state.setup->start && !(state.wasRebuilt && state.setup->rules.copiesSlips);
    const bool isDeathbed = cell == state.player.cell && state.status == Status::Dying;
    return plain && !square.pea && square.armedMines == 0 && !square.rubble && !isStart && !isDeathbed &&
           std::ranges::find(state.fuses, cell, &Fuse::cell) == state.fuses.end() &&
           std::ranges::find(state.blasts, cell, &Blast::cell) == state.blasts.end();
}

void layPea(State& state, Cell cell) {
    if (state.peaStock <= 0 || !canTakePea(state, cell)) {
        return;
    }
    const int frequency = state.setup->settings.peaFrequency;
    if (frequency <= 0) {
        notice(state, Oddity::PeaFrequencyZero, cell);
    }
    if (state.random.oneIn(std::max(frequency, 1))) {
        state.board[cell].pea = true;
        ++state.peasOnBoard;
        --state.peaStock;
    }
}

void touch(State& state, Ghost& ghost) {
    if (!hunts(state, ghost)) {
        removeGhost(state, ghost, points::ghost);
    } else if (ghost.kind == GhostKind::Hanky || ghost.kind == GhostKind::Zarathustra) {
        kill(state);
    } else {
        poisonPlayer(state);
    }
}

} // namespace

void addGhost(State& state, GhostKind kind, Cell cell) {
    state.ghosts.push_back({Mover::at(cell), kind, 1, false, state.nextSerial++});
    ++state.ghostCounts[kind];
    state.clearOfGhosts.reset();
}

void removeGhost(State& state, Ghost& ghost, int points) {
    if (!std::exchange(ghost.removed, true)) {
        --state.ghostCounts[ghost.kind];
        state.score += points;
    }
}

void releaseGhosts(State& state) {
    const Setup& setup = *state.setup;
    for (const GhostKind kind : allGhostKinds) {
        if (setup.releaseTicks[kind] > 0 && state.ghostCounts[kind] < setup.settings.ghosts[kind].most &&
            --state.castleClocks[kind] == 0) {
            addGhost(state, kind, setup.castles[state.random.below(setup.castles.size())]);
            state.castleClocks[kind] = setup.releaseTicks[kind] + 1;
        }
    }
}

void chooseWay(State& state, Ghost& ghost) {
    const bool throughWalls = state.random.oneIn(state.setup->settings.ghosts[ghost.kind].wallCrossing);
    const Walker walker = throughWalls ? Walker::GhostThroughWalls : Walker::Ghost;
    std::array<Way, allDirections.size()> ways;
    std::size_t count = 0;
    std::optional<Way> back;
    for (const Direction direction : allDirections) {
        if (const auto next = openNeighbour(state, ghost.cell, direction, walker)) {
            if (ghost.direction == opposite(direction)) {
                back = Way{direction, *next};
            } else {
                ways[count++] = {direction, *next};
            }
        }
    }
    const std::optional<Way> way = count > 0 ? pickAmong(state, ghost, std::span(ways).first(count)) : back;
    ghost.direction.reset();
    if (way) {
        ghost.direction = way->direction;
        ghost.cell = way->cell;
        if (state.clearOfGhosts && movesBetween(state.topology(), ghost.cell, *state.clearOfGhosts) <= 1) {
            state.clearOfGhosts.reset();
        }
        if (state.setup->ghostSteps[ghost.kind] * ghost.powerFactor >= brokenStep) {
            notice(state, Oddity::StepTooLong, ghost.cell);
        }
    }
}

void arrive(State& state, Ghost& ghost) {
    if (ghost.cell != ghost.lastCell) {
        turnArrow(state.board[ghost.lastCell]);
        ghost.lastCell = ghost.cell;
    }
    if (ghost.kind == GhostKind::Perry) {
        layPea(state, ghost.cell);
    }
    const Square& square = state.board[ghost.cell];
    if (square.ground == Tile::OpenHole) {
        removeGhost(state, ghost, 0);
    } else if (square.armedMines > 0) {
        if (square.ground == Tile::WarpHole) {
            notice(state, Oddity::MineOnWarpHole, ghost.cell);
        }
        setOffMines(state, ghost.cell);
    } else if (square.ground == Tile::WarpHole && ghost.direction) {
        warp(state, ghost);
        state.clearOfGhosts.reset();
    }
}

void meetGhosts(State& state) {
    const Mover& player = state.player;
    if (state.clearOfGhosts == player.cell) {
        return;
    }
    state.clearOfGhosts = player.cell;
    const Topology topology = state.topology();
    const Position span = Position::of({topology.size.width, topology.size.height});
    for (Ghost& ghost : state.ghosts) {
        if (movesBetween(topology, ghost.cell, player.cell) > 1 || ghost.removed) {
            continue;
        }
        state.clearOfGhosts.reset();
        if (separation(ghost.position.x, player.position.x, span.x, topology.wrapX) +
                separation(ghost.position.y, player.position.y, span.y, topology.wrapY) <
            unitsPerCell) {
            touch(state, ghost);
        }
    }
}

} // namespace maze::mcminos
