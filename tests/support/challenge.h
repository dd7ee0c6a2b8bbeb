#pragma once

#include "libmaze/challenge/level.h"

namespace testing {

/// The files of the example in tests/data: six rooms, a word and a number challenge, and a key for a locked
/// door.
maze::FileSet exampleFiles();

/// The example, to edit.
struct Example {
    explicit Example(maze::FileSet files = exampleFiles()) : level(maze::challenge::Maze(std::move(files))) {}

    /// Writes a value as it is, even one that the editor would refuse.
    Example& with(int room, std::string_view key, const std::string& value);
    std::string get(int room, std::string_view key) {
        return level.room(room).value()->value(key).value_or("");
    }
    /// Each code once.
    std::string codes() const;

    maze::challenge::Level level;
};

} // namespace testing
