#include "libmaze/challenge/edit/new_maze.h"

#include "libmaze/challenge/edit/rooms.h"

namespace maze::challenge {

Result<Maze> mazeOfOneRoom(const std::string& roomType) {
    Maze maze(
        FileSet{{std::string(nameOf(SideFile::Secrets)), Settings(SideFile::Secrets, {}).file().bytes()}});
    return defaultRoom()
        .with({{Entry::RoomType, roomType}})
        .and_then([&](const RoomFile& room) {
            maze.add(entrance, room, {});
            return setSetting(maze, SideFile::Scoring, "showHint", "Yes");
        })
        .map([&] { return std::move(maze); });
}

Result<Maze> starterMaze(const std::string& roomType) {
    return mazeOfOneRoom(roomType).and_then([](Maze maze) {
        return addRoom(maze, {0, -1})
            .and_then([&](std::size_t exit) { return join(maze, 0, Direction::Up, exit); })
            .and_then([&] { return setExit(maze, 1, exitKeys.front()); })
            .map([&] { return std::move(maze); });
    });
}

} // namespace maze::challenge
