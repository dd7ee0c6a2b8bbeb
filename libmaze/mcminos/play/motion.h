#pragma once

#include "libmaze/mcminos/play/notices.h"

#include <cstdlib>

namespace maze::mcminos {

/// From this step on the real game misses the cells.
inline constexpr int brokenStep = 16;

/// Moves one step in `direction`. `step` is a power of two.
inline void advance(State& state, Mover& mover, Direction direction, int step) {
    // Nearly always there is nothing to round or to wrap. With a table, no branch hangs on the direction.
    static constexpr std::array<Position, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Position way = ways[static_cast<std::size_t>(direction)];
    const Position next{mover.position.x + (way.x * step), mover.position.y + (way.y * step)};
    if (((next.x | next.y) & (step - 1)) == 0 && (next.x | next.y) >= 0 &&
        next.x < state.board.width() * unitsPerCell && next.y < state.board.height() * unitsPerCell)
        [[likely]] {
        mover.position = next;
        return;
    }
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
