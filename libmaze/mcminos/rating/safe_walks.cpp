#include "libmaze/mcminos/rating/safe_walks.h"

#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {

bool SafeWalks::mayEnter(const State& state, const Stop& stop, Ground ground) const {
    const Square& square = state.board.values()[stop.cell];
    const bool harms = square.armedMines > 0 || square.ground == Tile::Skull ||
                       square.ground == Tile::SkullField || square.ground == Tile::Poison ||
                       (square.ground == Tile::OpenHole && state.effects.umbrella < ticksPerSecond);
    if (square.rock || harms || (ground == Ground::Plain && !solver::isPlain(square))) {
        return false;
    }
    return isReckless || stop.steps * unitsPerCell / playerStep(state) < threats_.soonestAt(stop.cell);
}

std::optional<SafeWalks::Stop> SafeWalks::find(const State& state, Index start, int steps, Ground ground,
                                               const std::function<bool(const Stop&)>& visit) {
    stops_.clear();
    ++search_;
    const auto add = [&](const Stop& stop) {
        if (seen_[stop.cell] != search_) {
            seen_[stop.cell] = search_;
            stops_.push_back(stop);
        }
    };
    add({start, steps, std::nullopt});
    for (std::size_t next = 0; next != stops_.size();) {
        const Stop stop = stops_[next++];
        if (visit(stop)) {
            return stop;
        }
        if (stop.firstStep && state.board.values()[stop.cell].ground == Tile::WarpHole) {
            // He hopes to come out of the right one.
            for (const Cell exit : state.setup->warpHoles) {
                add({layout_.indexOf(exit), stop.steps, stop.firstStep});
            }
        }
        for (const Direction direction : allDirections) {
            const Stop further{layout_.next(stop.cell, direction), stop.steps + 1,
                               stop.firstStep.value_or(direction)};
            if (further.cell != solver::nowhere && seen_[further.cell] != search_ &&
                mayEnter(state, further, ground) &&
                openNeighbour(state, layout_.cellOf(stop.cell), direction, Walker::Player)) {
                add(further);
            }
        }
    }
    return std::nullopt;
}

} // namespace maze::mcminos
