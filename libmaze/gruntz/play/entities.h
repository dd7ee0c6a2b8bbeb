#pragma once

#include "libmaze/gruntz/play/grunt.h"

/// What lies on the map or moves over it during a run, besides grunts and hazards. Times are in milliseconds.
namespace maze::gruntz {

struct Pickup {
    static constexpr int forGood = -1;

    Cell cell;
    Gift gift;
    int respawn = 0;
    /// Until it is back; 0 while it lies there, and `forGood` if it never comes back.
    int absentFor = 0;
    bool isCounted = false;

    friend bool operator==(const Pickup&, const Pickup&) = default;
};

/// A rock, mound or giant rock that still hides something.
struct Hider {
    /// An index into `Stage::hidden`.
    std::uint32_t contents = 0;
    bool isSpied = false;

    friend bool operator==(const Hider&, const Hider&) = default;
};

/// A trigger that is counting down to its next flip.
struct Timer {
    std::size_t trigger = 0;
    int left = 0;
    bool isFlipped = false;
    bool repeats = false;
    TileId replaced{};

    friend bool operator==(const Timer&, const Timer&) = default;
};

/// A secret trigger that a switch without a timer has flipped.
struct Swap {
    std::size_t trigger = 0;
    /// What its next flip puts down.
    TileId tile{};

    friend bool operator==(const Swap&, const Swap&) = default;
};

struct Teleporter {
    enum class Kind : std::uint8_t { Reusable, SingleUse, Secret };
    Cell cell;
    Cell destination;
    Kind kind = Kind::Reusable;
    /// 0 for never.
    int closesIn = 0;
    int busyFor = 0;
    std::optional<Cell> wayBack = {};

    friend bool operator==(const Teleporter&, const Teleporter&) = default;
};

/// Something that happens to a tile after a while.
struct Fuse {
    Cell cell;
    int left = 0;

    friend bool operator==(const Fuse&, const Fuse&) = default;
};

struct Shot {
    int tool = 0;
    std::size_t thrower = 0;
    Path path;
    bool isReturning = false;
    /// It hits each grunt once at most.
    std::vector<std::size_t> struck = {};

    Point place() const { return tool == item::boomerang ? path.placeOnHalfCircle() : path.place(); }

    friend bool operator==(const Shot&, const Shot&) = default;
};

struct Puddle {
    int goo = 0;
    int team = 0;
    int colour = 0;

    friend bool operator==(const Puddle&, const Puddle&) = default;
};

} // namespace maze::gruntz
