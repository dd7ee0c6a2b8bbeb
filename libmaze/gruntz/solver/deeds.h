#pragma once

#include "libmaze/gruntz/solver/facts.h"
#include "libmaze/gruntz/solver/walks.h"

namespace maze::gruntz::solver {

/// One meaningful order, with the walk that goes before it.
struct Deed {
    enum class Kind : std::uint8_t {
        Go,
        /// Tours the switches round a field of crumbling bridges.
        Tour,
        /// Uses his tool on `cell`.
        Work,
        Fight,
        /// All who can, against one.
        GangUp,
        /// Walks towards the enemy until that one comes for him.
        Lure,
        /// Gives it to the grunt `foe`, who may be himself, or else puts it down on `cell`.
        Toy,
        /// Hands him `item` from the shelf, once it is there.
        Give,
        /// Drops a baked grunt on `cell`, once there is one.
        Drop,
        Wait
    };

    Kind kind = Kind::Wait;
    std::size_t grunt = 0;
    Cell cell = {};
    std::optional<std::size_t> foe = {};
    int item = 0;
    /// Ticks to wait first.
    int delay = 0;
    /// How far he has to go, and how unlikely it is to help.
    int cost = 0;
    /// It is part of the plan that the outlook has found.
    bool isHelpful = false;
};

/// `walks` is used as scratch.
std::vector<Deed> deedsIn(const State& state, const Goal& goal, const Needs& needs, Walks& walks);

} // namespace maze::gruntz::solver
