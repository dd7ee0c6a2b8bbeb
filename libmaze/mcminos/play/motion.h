#pragma once

#include "libmaze/mcminos/play/notices.h"

#include <cstdlib>

namespace maze::mcminos {

/// From this step on the real game misses the cells.
inline constexpr int brokenStep = 16;

/// Moves one step in `direction`. `step` is a power of two.
inline void advance(State& state, Mover& mover, Direction direction, int step) {
    const bool horizontal = direction == Direction::Left || direction == Direction::Right;
    int& coordinate = horizontal ? mover.position.x : mover.position.y;
    // The game first rounds to a multiple of the step: x down, y up. It shows when the step grew in mid-cell.
    const int rounded = (coordinate + (horizontal ? 0 : step - 1)) & -step;
    const bool roundedForwards = direction == Direction::Left || direction == Direction::Down;
    if (rounded != coordinate && roundedForwards && rounded % unitsPerCell == 0) [[unlikely]] {
        coordinate = rounded;
        notice(state, Oddity::Overshoot, mover.cell);
    } else {
        coordinate = rounded + (direction == Direction::Right || direction == Direction::Down ? step : -step);
    }
    const Size size = state.board.size();
    const int span = (horizontal ? size.width : size.height) * unitsPerCell;
    if (coordinate < 0 || coordinate >= span) [[unlikely]] {
        coordinate = floorMod(coordinate, span);
    }
}

/// Works out how many of the ghost's next steps stay within his cell, with nothing to round or to wrap.
inline void planGlide(Ghost& ghost, int step) {
    const int within = (ghost.position.x | ghost.position.y) & (unitsPerCell - 1);
    if (ghost.direction && within != 0 && within % step == 0) {
        const Cell way = offsetOf(*ghost.direction);
        ghost.glide = {way.x * step, way.y * step,
                       ((way.x + way.y > 0 ? unitsPerCell - within : within) / step) - 1};
    }
}

/// The distance between two coordinates, the short way round if the axis wraps.
inline int separation(int a, int b, int span, bool wraps) {
    const int direct = std::abs(a - b);
    return wraps ? std::min(direct, span - direct) : direct;
}

inline int movesBetween(const Topology& topology, Cell a, Cell b) {
    return separation(a.x, b.x, topology.size.width, topology.wrapX) +
           separation(a.y, b.y, topology.size.height, topology.wrapY);
}

} // namespace maze::mcminos
