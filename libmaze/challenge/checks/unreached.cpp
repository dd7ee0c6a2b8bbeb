#include "libmaze/challenge/checks/report.h"
#include "libmaze/challenge/edit/joining.h"

namespace maze::challenge {
namespace {

using RoomList = std::vector<const Room*>;

/// All that lies behind `first` and is not accounted for yet, nearest first.
RoomList claimFrom(const Maze& maze, const Room* first, std::vector<bool>& accounted) {
    RoomList rooms;
    const auto claim = [&](const Room* room) {
        if (room != nullptr && !accounted[maze.indexOf(*room)]) {
            accounted[maze.indexOf(*room)] = true;
            rooms.push_back(room);
        }
    };
    claim(first);
    std::size_t next = 0;
    while (next < rooms.size()) {
        const Room& room = *rooms[next++];
        for (const Direction wall : allDirections) {
            claim(maze.find(room->target(wall)));
        }
    }
    return rooms;
}

Text causeAt(const Maze& maze, const Room& room, Direction wall) {
    if (maze.isExit(room.number)) {
        return Text::tr("the way leads through the exit, room %1, where the maze ends").arg(room.name());
    }
    return (room->door(wall) == Door::Locked
                ? Text::tr("the way leads through a locked door in room %1, whose key cannot be had")
                : Text::tr("the way leads through a door in room %1, which has no challenge to open it"))
        .arg(room.name());
}

void reportRooms(Report& report, const RoomList& rooms, const Text& cause, std::vector<Fix> fixes = {}) {
    constexpr std::size_t mostNamed = 6;
    Place place = report.placeOf(*rooms.front());
    std::string names;
    for (const Room* const room : rooms) {
        place.cells.push_back(room->position);
        if (place.cells.size() <= mostNamed) {
            names.append(names.empty() ? "" : ", ").append(padded(room->number, 1));
        }
    }
    std::ranges::sort(place.cells);
    names += rooms.size() > mostNamed ? ", …" : "";
    const Text message =
        rooms.size() == 1
            ? Text::tr("The room cannot be reached: %1").arg(cause)
            : Text::tr("%1 rooms cannot be reached (%2): %3").arg(rooms.size()).arg(names).arg(cause);
    report.add(kinds::roomUnreachable, message, std::move(place), std::move(fixes));
}

std::vector<Fix> exitFixes(const Maze& maze, const Room& border, const Room& furthest) {
    if (!maze.isExit(border.number) || maze.isExit(furthest.number) ||
        furthest->challenge() != ChallengeKind::None || !furthest[Entry::SecretName].empty()) {
        return {};
    }
    const auto move = [from = maze.indexOf(border), to = maze.indexOf(furthest)](maze::Level& level) {
        return Level::of(level).edit([&](Maze& edited) { return moveExit(edited, from, to); });
    };
    return {{Text::tr("Move the exit to room %1").arg(furthest.name()), Fix::When::OnRequest, move}};
}

} // namespace

void reportUnreached(Report& report, const std::vector<bool>& reached) {
    const Maze& maze = report.maze;
    std::vector<bool> accounted = reached;
    for (const Room& border : maze.rooms()) {
        for (const Direction wall : allDirections) {
            const Room* const behind =
                reached[maze.indexOf(border)] ? maze.find(border->target(wall)) : nullptr;
            if (const RoomList rooms = claimFrom(maze, behind, accounted); !rooms.empty()) {
                reportRooms(report, rooms, causeAt(maze, border, wall),
                            exitFixes(maze, border, *rooms.back()));
            }
        }
    }
    RoomList rest;
    for (const Room& room : maze.rooms()) {
        if (!accounted[maze.indexOf(room)]) {
            rest.push_back(&room);
        }
    }
    if (!rest.empty()) {
        reportRooms(report, rest, Text::tr("no passage leads there from the entrance"));
    }
}

} // namespace maze::challenge
