#pragma once

#include "libmaze/gruntz/play/rules.h"

/// The teams that the computer plays in Battlez. Times are in milliseconds.
namespace maze::gruntz::computer {

// The shares of what a team draws. The rest is bricks.
inline constexpr std::size_t toolPercent = 65;
inline constexpr std::size_t toyPercent = 25;
/// How often a draw is instead the tool that a grunt is waiting for.
inline constexpr std::size_t awaitedToolPercent = 16;
/// An attacker this many tiles from his opponent's fort is not called home.
inline constexpr int nearFort = 5;

/// What a strength comes to, from the game's tuning file.
struct Pace {
    int newGrunt = 0;
    int itemDraw = 0;
    /// One in so many, each second.
    int casting = 0;
};

inline Pace paceOf(const State& state, int team) {
    switch (state.stage->leaders[static_cast<std::size_t>(team)]) {
    case Leader::EasyComputer: return {60'000, 7000, 20};
    case Leader::HardComputer: return {19'800, 2300, 5};
    default: return {30'000, 3500, 10};
    }
}

template <typename T>
T anyOf(State& state, const std::vector<T>& all) {
    return all[state.random.below(all.size())];
}

inline bool isVisibleFoe(const Grunt& grunt, int team) {
    return grunt.isAlive() && grunt.team != team && grunt.powerup != item::invisibility;
}

/// False, and no order, if there is no route within that area.
bool setOut(const State& state, Grunt& grunt, Order order, std::optional<Area> within = std::nullopt);

/// For an attacker who has no route: deals with the first thing that is in the way.
void clearWay(State& state, Grunt& grunt, Cell goal);

} // namespace maze::gruntz::computer
