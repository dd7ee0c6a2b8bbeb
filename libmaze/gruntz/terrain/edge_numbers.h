#pragma once

#include "libmaze/gruntz/terrain/edges.h"

namespace maze::gruntz {

struct ShapeNumbers {
    unsigned shape = 0;
    /// The first is the one to write, and the others are read too. -1 is the empty tile.
    std::vector<int> numbers;
};

/// Where a number stands under several shapes, the first of them is its likeliest.
std::vector<ShapeNumbers> numbersOf(Family family, int area);

} // namespace maze::gruntz
