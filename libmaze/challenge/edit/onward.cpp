#include "libmaze/challenge/edit/onward.h"

namespace maze::challenge {

Onward::Onward(const Maze& maze) : maze_(maze), distances_(maze.rooms().size()) {
    std::vector<const Room*> queue;
    const auto reach = [&](const Room* room, int distance) {
        if (room != nullptr && !distanceOf(*room)) {
            distances_[maze.indexOf(*room)] = distance;
            queue.push_back(room);
        }
    };
    reach(maze.find(entrance), 0);
    std::size_t next = 0;
    while (next < queue.size()) {
        const Room& room = *queue[next++];
        for (const Direction wall : allDirections) {
            reach(maze.find(room->target(wall)), *distanceOf(room) + 1);
        }
    }
}

bool Onward::leadsOn(const Room& room, Direction wall) const {
    const Room* const target = maze_.find(room->target(wall));
    return target != nullptr && (distanceOf(*target) > distanceOf(room) || maze_.isExit(target->number));
}

RoomFile::Values Onward::closing(const Room& room) const {
    RoomFile::Values values;
    for (const Direction wall : allDirections) {
        if (room->door(wall) == Door::Open && leadsOn(room, wall)) {
            values.emplace_back(onWall(Entry::Passage, wall), wordOf(Door::Closed));
        }
    }
    return values;
}

} // namespace maze::challenge
