#pragma once

#include "libmaze/gruntz/play/state.h"

/// The last tile of a route is its first step.
namespace maze::gruntz {

/// The way that the game finds to `goal`, which is not always the cheapest. It ends short of a goal that he
/// cannot or will not enter, and with `beside` on its first tile next to the goal. It never leaves `within`.
std::optional<std::vector<Cell>> findRoute(const State& state, const Grunt& grunt, Cell goal, bool beside,
                                           bool throughRocks = false,
                                           std::optional<Area> within = std::nullopt);

/// Where a player's grunt goes if there is no route: to the last tile of the straight line to `goal` before
/// the first blocked one. Empty if that gets him nowhere.
std::vector<Cell> routeTowards(const State& state, const Grunt& grunt, Cell goal);

/// Whether a route ends neither on the goal nor next to it.
bool endsFarFrom(std::span<const Cell> route, Cell goal);

} // namespace maze::gruntz
