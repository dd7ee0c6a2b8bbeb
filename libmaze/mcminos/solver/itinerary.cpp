#include "libmaze/mcminos/solver/itinerary.h"

#include "libmaze/mcminos/play/start.h"

namespace maze::mcminos::solver {

namespace {

/// Whether it matters when he takes his next step.
bool isAgainstTheClock(const State& state) {
    return !state.fuses.empty() || state.effects.poison > 0 || state.effects.umbrella > 0;
}

bool winsWith(State state, std::span<const Action> actions) {
    for (const Action action : actions) {
        perform(state, action);
        if (state.status != Status::Playing) {
            break;
        }
    }
    return state.isTrulyWon();
}

} // namespace

bool hasPickUp(const Square& square) {
    return square.pea || square.ground == Tile::Exit ||
           std::ranges::find(toolTiles.values, square.ground) != toolTiles.values.end();
}

State withoutGhosts(const State& start) {
    auto setup = std::make_shared<Setup>(*start.setup);
    setup->releaseTicks = {};
    for (const Ghost& ghost : start.ghosts) {
        setup->plane.tiles[ghost.cell] = idOf(ghost.kind == GhostKind::JumpingPea ? Tile::Pea : Tile::Floor);
    }
    State state = start;
    state.setup = std::move(setup);
    state.lives = 1;
    buildLevel(state);
    return state;
}

Actions withoutIdleTools(const State& start, Actions actions, const StopTest& mustStop) {
    State state = start;
    for (std::size_t next = 0; next < actions.size() && !mustStop();) {
        if (actions[next].kind == Action::Kind::Use &&
            winsWith(state, std::span(actions).subspan(next + 1))) {
            actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(next));
        } else {
            perform(state, actions[next++]);
        }
    }
    return actions;
}

Itinerary itineraryOf(State start, const Actions& actions) {
    Itinerary errands;
    State& state = start;
    for (const Action action : actions) {
        const Cell from = state.player.cell;
        const bool walks = action.kind == Action::Kind::Go;
        const Cell aim = walks ? state.topology().neighbour(from, action.direction).value_or(from) : from;
        const Square ahead = state.board[aim];
        const bool isExact = isAgainstTheClock(state) || (!walks && action.kind != Action::Kind::Wait) ||
                             (walks && (ahead.rock || !isPlain(ahead) || !isPlain(state.board[from])));
        perform(state, action);
        if (isExact) {
            errands.push_back({from, action, state.player.cell});
        } else if (hasPickUp(ahead)) {
            errands.push_back({aim, std::nullopt, aim});
        }
    }
    return errands;
}

} // namespace maze::mcminos::solver
