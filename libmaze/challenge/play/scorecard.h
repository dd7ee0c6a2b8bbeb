#pragma once

#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/replay.h"

#include <chrono>

namespace maze::challenge {

/// How one pupil did.
struct Scorecard {
    struct Line {
        RoomNumber room{};
        /// As it was last asked.
        std::string question;
        int tries = 0;
        bool isSolved = false;
    };

    std::string name = {};
    std::chrono::seconds time = {};
    std::int64_t points = 0;
    bool hasFinished = false;
    /// The questions that he has met, in that order.
    std::vector<Line> lines = {};
};

/// Of a walk from the entrance, which the maze must have. The name and the time are left to the caller.
Scorecard scorecardOf(const Maze& maze, const Replay& walked);

/// A row for each question, each with the name and the totals, so that a class's files can be put together.
std::string formatScorecard(const Scorecard& card, char separator, const Text::Translator& translate);

} // namespace maze::challenge
