#pragma once

#include "libmaze/challenge/level.h"

#include <map>

/// Levels that have any number of the same thing.
namespace testing {

/// The files of a maze, room by room. Rooms count from 1.
struct MazePlan {
    /// A passage on one wall only.
    MazePlan& passage(int from, maze::Direction wall, int to, const std::string& door = "Open");
    /// With an open way back.
    MazePlan& join(int from, maze::Direction wall, int to, const std::string& door = "Open");
    MazePlan& set(int room, maze::challenge::Entry entry, const std::string& value);
    MazePlan& riddle(int room);
    /// Defines a secret and puts it in a room.
    MazePlan& secret(int room, const std::string& name, const std::string& challenges = {});

    maze::FileSet files() const;
    maze::challenge::Level level() const { return maze::challenge::Level(maze::challenge::Maze(files())); }

    std::map<int, maze::challenge::RoomFile::Values> rooms;
    /// The name and the challenges of each.
    std::vector<std::pair<std::string, std::string>> secrets;
    int exit = 0;
};

enum class Keys : std::uint8_t { None, InTheRoom, ForARiddle, InASideRoom, AddingThePassage };

/// Rooms in a row from west to east. Each but the first and the last needs a key of its own to go on. The
/// side room of room `n` is `length + n`.
MazePlan corridor(int length, Keys keys);

/// The codes for which `levelWithMany` has a level.
std::span<const char* const> codesOfMany();
std::unique_ptr<maze::Level> levelWithMany(std::string_view code, int count);

} // namespace testing
