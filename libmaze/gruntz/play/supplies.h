#pragma once

#include "libmaze/gruntz/objects/items.h"

#include <vector>

/// Where a team gets new grunts and items from.
namespace maze::gruntz {

inline constexpr int fullWell = 100;
inline constexpr std::size_t ovenCount = 5;
/// How many items a column of the shelf holds.
inline constexpr std::size_t shelfColumn = 4;

/// Tools, toys or bricks.
constexpr int shelfColumnOf(int id) {
    if (item::isTool(id)) {
        return 0;
    }
    return item::isToy(id) ? 1 : 2;
}

struct Bakery {
    int well = 0;
    /// The time left in each that is in use, oldest first; 0 for a grunt who is baked.
    std::vector<int> ovens;

    bool isBaked(std::size_t oven) const { return oven < ovens.size() && ovens[oven] == 0; }

    friend bool operator==(const Bakery&, const Bakery&) = default;
};

/// A computer's team has these instead of a well and a machine: the time since its last new grunt and item.
struct ComputerClocks {
    int sinceGrunt = 0;
    int sinceItem = 0;

    friend bool operator==(const ComputerClocks&, const ComputerClocks&) = default;
};

struct Machine {
    int callsWaiting = 0;
    /// The item on its way, and the time that it would still take into an empty column.
    int coming = 0;
    int timeLeft = 0;
    std::size_t delivered = 0;
    std::vector<int> shelf;

    friend bool operator==(const Machine&, const Machine&) = default;
};

} // namespace maze::gruntz
