#pragma once

#include "libmaze/gruntz/format/object.h"
#include "libmaze/gruntz/play/path.h"

#include <vector>

namespace maze::gruntz {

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
    /// Each of a UFO's beams rests by itself.
    int secondRestLeft = 0;
    int waitLeft = 0;
    std::optional<std::size_t> lastVictim = {};

    /// None for an object that is no hazard, or that the game deletes.
    static std::optional<Hazard> of(const Object& object);

    bool isBursting() const;
    /// Where a spotlight or a UFO shines.
    std::vector<Point> beams() const;

    friend bool operator==(const Hazard&, const Hazard&) = default;
};

} // namespace maze::gruntz
