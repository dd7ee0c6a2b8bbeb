#pragma once

#include "libmaze/challenge/format/maze.h"

namespace maze::challenge {

/// Which passages lead away from the entrance, whatever their doors.
class Onward {
public:
    /// It holds while no room or passage is added or removed.
    explicit Onward(const Maze& maze);

    /// In passages from the entrance. None if none leads there. An exit is walked through like any room.
    std::optional<int> distanceOf(const Room& room) const { return distances_[maze_.indexOf(room)]; }
    bool leadsOn(const Room& room, Direction wall) const;
    /// The values that close a room's open passages that lead on.
    RoomFile::Values closing(const Room& room) const;

private:
    const Maze& maze_;
    std::vector<std::optional<int>> distances_;
};

} // namespace maze::challenge
