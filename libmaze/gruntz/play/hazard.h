#pragma once

#include "libmaze/gruntz/format/object.h"

#include <vector>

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
};

/// Times are in milliseconds. Each kind uses only some of the members.
struct Hazard {
    enum class Kind : std::uint8_t { Ball, Static, Dropper, Spotlight, Slime, Cloud, Ufo, OnPath };

    Kind kind = Kind::Ball;
    Path path;
    Cell heading = {};
    /// For each tile.
    int pace = 0;
    /// 0 for no end.
    int lifetime = 0;
    /// Before the first burst, or how far round the beams start.
    int delay = 0;
    /// Between bursts, or at a waypoint.
    int pause = 0;
    int radius = 0;
    int halfTurn = 1;
    bool isClockwise = true;
    Area bounds = {};
    /// The first is the one that it is making for.
    std::vector<Cell> waypoints = {};

    std::int64_t clock = 0;
    int restLeft = 0;
    int waitLeft = 0;
    std::optional<std::size_t> lastVictim = {};

    /// None for an object that is no hazard, or that the game deletes.
    static std::optional<Hazard> of(const Object& object);

    bool isBursting() const;
    /// Where a spotlight or a UFO shines.
    std::vector<Point> beams() const;
};

} // namespace maze::gruntz
