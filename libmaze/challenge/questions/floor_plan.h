#pragma once

#include "libmaze/core/geometry.h"
#include "libmaze/core/random.h"

#include <vector>

namespace maze::challenge {

/// Where the rooms of a maze of questions go. It is a tree, so every step can be walked back.
struct PlannedRoom {
    enum class Role : std::uint8_t {
        Entrance,
        Question,
        /// Its door onward is locked.
        Gate,
        Exit,
        /// On the way to a key.
        Corridor,
        Key
    };
    Role role = Role::Question;
    Cell cell;
    /// The room from which it is entered, which comes before it.
    std::size_t parent = 0;
    /// Of a key: the gate that it opens.
    std::size_t gate = 0;
};

/// The way from the entrance to the exit comes first, in order. Each key lies before its gate.
std::vector<PlannedRoom> planFloor(std::size_t questions, bool withKeys, Random& random);

} // namespace maze::challenge
