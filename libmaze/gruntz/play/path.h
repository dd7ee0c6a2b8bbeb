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

/// In thousandths, by Bhaskara's formula, since whole numbers come out the same on every system.
constexpr int sine(std::int64_t tenthsOfDegree) {
    constexpr std::int64_t half = 1800;
    const std::int64_t product = tenthsOfDegree % half * (half - (tenthsOfDegree % half));
    const auto value = static_cast<int>(product * pointsPerTile * 4 / (4'050'000 - product));
    return tenthsOfDegree / half % 2 == 0 ? value : -value;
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

    /// For what goes round the way's middle instead, clockwise.
    constexpr Point placeOnHalfCircle() const {
        constexpr std::int64_t halfTurn = 1800;
        const std::int64_t angle = halfTurn - (halfTurn * std::max(0, timeLeft) / std::max(1, timeInAll));
        const int along = sine(angle + (halfTurn / 2));
        const int across = sine(angle);
        const Cell back = from - to;
        return {(((from.x + to.x) * pointsPerTile) + (back.x * along) - (back.y * across)) / 2,
                (((from.y + to.y) * pointsPerTile) + (back.y * along) + (back.x * across)) / 2};
    }

    friend bool operator==(const Path&, const Path&) = default;
};

} // namespace maze::gruntz
