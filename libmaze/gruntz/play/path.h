#pragma once

#include "libmaze/core/geometry.h"

namespace maze::gruntz {

inline constexpr int pointsPerTile = 1000;

/// A place between tiles. The middle of tile 0, 0 is at 0, 0.
struct Point {
    int x = 0;
    int y = 0;
};

constexpr Cell cellOf(Point point) {
    return {floorDiv(point.x + (pointsPerTile / 2), pointsPerTile),
            floorDiv(point.y + (pointsPerTile / 2), pointsPerTile)};
}

/// A straight way from one tile to another.
struct Path {
    Cell from;
    Cell to;
    int timeLeft = 0;
    int timeInAll = 0;

    constexpr Point place() const {
        const auto between = [this](std::int64_t start, std::int64_t end) {
            return static_cast<int>((end * pointsPerTile) + ((start - end) * pointsPerTile *
                                                             std::max(0, timeLeft) / std::max(1, timeInAll)));
        };
        return {between(from.x, to.x), between(from.y, to.y)};
    }

    friend bool operator==(const Path&, const Path&) = default;
};

} // namespace maze::gruntz
