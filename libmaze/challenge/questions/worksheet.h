#pragma once

#include "libmaze/challenge/level.h"

namespace maze::challenge {

/// What a teacher prints. The numbers of each sum are drawn once, so that the sheet and its key agree.
struct Worksheet {
    struct Item {
        RoomNumber room{};
        std::string question;
        std::vector<std::string> answers;
        std::int64_t points = 0;
        /// Whether play has other numbers each time.
        bool isDrawn = false;
    };
    struct Step {
        Direction wall = Direction::Up;
        RoomNumber room{};
        /// The secret that is found on coming in or on answering, if any.
        std::string secret = {};
    };

    std::vector<Item> items;
    /// From the entrance to an exit. Empty if no walk was found.
    std::vector<Step> walk;
    /// The solver's words on it.
    Text verdict;
};

/// `solution` is the solver's for that level.
Worksheet worksheetOf(const Level& level, const Solution& solution);

} // namespace maze::challenge
