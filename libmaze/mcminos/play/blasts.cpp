#include "libmaze/mcminos/play/notices.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

/// A blast centred on a cell, or its force on one of the cells that it covers.
struct Explosion {
    Cell cell;
    Charge charge = Charge::Light;
};

/// A list instead of recursion, since a chain of mines can be as long as the level is large.
using Chain = std::vector<Explosion>;

void breakOneThing(State& state, Cell cell) {
    Square& square = state.board[cell];
    if (isBreakableWall(square.ground)) {
        square.ground = Tile::Floor;
        square.rubble = true;
    } else if (isDoor(square.ground)) {
        square.ground = Tile::Floor;
    } else if (square.rock) {
        destroyRock(state, cell);
    }
}

/// One pass over the ghosts for a whole chain, however many cells it covers.
void hitGhosts(State& state, std::vector<Explosion> covered) {
    const auto heaviestFirst = [](const Explosion& each) {
        return std::pair(each.cell, each.charge != Charge::Heavy);
    };
    std::ranges::sort(covered, {}, heaviestFirst);
    for (Ghost& ghost : state.ghosts) {
        const auto hit = std::ranges::lower_bound(covered, ghost.cell, {}, &Explosion::cell);
        const bool tough = ghost.kind == GhostKind::Zarathustra && state.setup->rules.toughZarathustra;
        if (hit != covered.end() && hit->cell == ghost.cell && (!tough || hit->charge == Charge::Heavy)) {
            removeGhost(state, ghost, points::ghost);
        }
    }
}

void hit(State& state, Cell cell, Charge charge, Chain& chain) {
    Square& square = state.board[cell];
    takePea(state, square);
    growHole(square);
    turnArrow(square);
    if (state.player.cell == cell) {
        kill(state);
    }
    if (square.ground == Tile::Bomb || square.ground == Tile::Dynamite) {
        lightFuse(state, cell, square.ground == Tile::Bomb ? Charge::Light : Charge::Heavy);
        square.ground = Tile::Floor;
    } else if (square.ground == Tile::Mine) {
        chain.push_back({cell});
        square.ground = Tile::Floor;
    }
    chain.insert(chain.end(), static_cast<std::size_t>(std::exchange(square.armedMines, 0)), {cell});
    if (charge == Charge::Heavy) {
        breakOneThing(state, cell);
    }
}

void explode(State& state, Chain chain) {
    std::vector<Explosion> covered;
    while (!chain.empty()) {
        const Explosion explosion = chain.back();
        chain.pop_back();
        state.blasts.push_back({explosion.cell, state.tick});
        for (const Cell neighbour : Area{explosion.cell, {1, 1}}.grown(1)) {
            if (const auto cell = state.topology().resolve(neighbour)) {
                hit(state, *cell, explosion.charge, chain);
                covered.push_back({*cell, explosion.charge});
            } else {
                notice(state, Oddity::BlastOnEdge, explosion.cell);
            }
        }
    }
    if (!covered.empty()) {
        hitGhosts(state, std::move(covered));
    }
}

} // namespace

void lightFuse(State& state, Cell cell, Charge charge) {
    state.fuses.push_back({cell, charge, state.tick + duration::fuse});
}

void burnFuses(State& state) {
    std::erase_if(state.blasts,
                  [&](const Blast& blast) { return state.tick - blast.tick >= duration::blast; });
    // All fuses are equally long, so the oldest are due first.
    while (!state.fuses.empty() && state.fuses.front().due <= state.tick) {
        const Fuse fuse = state.fuses.front();
        state.fuses.erase(state.fuses.begin());
        explode(state, {{fuse.cell, fuse.charge}});
    }
}

void setOffMines(State& state, Cell cell) {
    explode(state, Chain(static_cast<std::size_t>(std::exchange(state.board[cell].armedMines, 0)), {cell}));
}

} // namespace maze::mcminos
