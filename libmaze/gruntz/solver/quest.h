#pragma once

#include "libmaze/gruntz/play/commands.h"
#include "libmaze/gruntz/play/ground.h"

namespace maze::gruntz::solver {

/// What a search is after.
struct Goal {
    /// For any of the player's grunts to stand on. None means winning the map.
    std::optional<Cell> cell;

    bool isReachedIn(const State& state) const {
        const Grunt* const there = cell ? state.gruntAt(*cell) : nullptr;
        return cell ? there != nullptr && there->team == 0 && !there->isMoving()
                    : state.outcome == Outcome::Won;
    }
};

inline bool isOwn(const Grunt& grunt) {
    return grunt.isAlive() && grunt.team == 0;
}

inline bool isEnemy(const Grunt& grunt) {
    return grunt.isAlive() && grunt.team != 0;
}

struct TimedCommand {
    Tick tick = 0;
    Command command;
};

using Commands = std::vector<TimedCommand>;

/// Where some commands led.
struct Leg {
    State state;
    Commands commands = {};
};

inline std::size_t tileCountOf(const State& state) {
    const Size size = state.tiles.size();
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

/// The place of a tile in reading order.
inline std::size_t indexIn(Size size, Cell cell) {
    return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size.width)) +
           static_cast<std::size_t>(cell.x);
}

} // namespace maze::gruntz::solver
