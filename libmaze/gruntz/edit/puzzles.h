#pragma once

#include "libmaze/gruntz/edit/wiring.h"

/// Links, many at a time.
namespace maze::gruntz {

/// The links from one object to a block of neighbouring targets, which one arrow can stand for.
struct Bundle {
    /// The link to the nearest of them.
    Link arrow;
    /// In reading order.
    std::vector<Cell> cells;
    std::vector<std::size_t> targets;
};

std::vector<Bundle> bundlesOf(std::span<const Link> links);

/// The objects, and all that is wired to them by way of any number of links.
std::vector<std::size_t> puzzleAround(const Survey& survey, std::span<const std::size_t> objects);

/// The tiles in `box` that the switch could move.
std::vector<Cell> linkableIn(const Survey& survey, Cell switchTile, Area box);
/// Links all of those. If they are all linked already, it unlinks them.
Result<void> linkBox(Draft& draft, Cell switchTile, Area box);

} // namespace maze::gruntz
