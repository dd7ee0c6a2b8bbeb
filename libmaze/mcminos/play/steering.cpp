#include "libmaze/mcminos/play/steering.h"

#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {

namespace {

/// The game looks for a route within this many cells of him.
constexpr int routeRadius = 5;

std::optional<Direction> firstStepTowards(const State& state, Cell aim, bool pushes) {
    const Topology& topology = state.topology();
    const Cell middle{routeRadius, routeRadius};
    const auto onBoard = [&](Cell near) { return topology.wrapped(state.player.cell + near - middle); };

    Grid<std::optional<Direction>> firstSteps({(2 * routeRadius) + 1, (2 * routeRadius) + 1});
    const std::vector<Cell> reached = flood(firstSteps.size(), middle, [&](Cell near, const auto& reach) {
        for (const Direction direction : allDirections) {
            const Cell next = near + offsetOf(direction);
            const auto open = openNeighbour(state, onBoard(near), direction, Walker::Player);
            if (!open || !firstSteps.contains(next) || next == middle || firstSteps[next] ||
                (state.board[*open].rock && !(pushes && *open == aim && near == middle))) {
                continue;
            }
            firstSteps[next] = firstSteps[near].value_or(direction);
            reach(next);
        }
    });
    const auto distanceLeft = [&](Cell near) { return movesBetween(topology, onBoard(near), aim); };
    return firstSteps[std::ranges::min(reached, {}, distanceLeft)];
}

} // namespace

Destination::Destination(const State& state, Cell clicked) : cell_(clicked) {
    const Topology& topology = state.topology();
    if (state.effects.mirrored) {
        cell_ = state.player.cell + state.player.cell - clicked;
    }
    const Cell round = topology.wrapped(cell_);
    cell_ = {topology.wrapX ? round.x : std::clamp(cell_.x, 0, topology.size.width - 1),
             topology.wrapY ? round.y : std::clamp(cell_.y, 0, topology.size.height - 1)};
    pushes_ = movesBetween(topology, state.player.cell, cell_) == 1;
}

DirectionSet Destination::held(const State& state) const {
    DirectionSet held;
    if (const auto direction = firstStepTowards(state, cell_, pushes_)) {
        held.set(state.effects.mirrored ? opposite(*direction) : *direction);
    }
    return held;
}

} // namespace maze::mcminos
