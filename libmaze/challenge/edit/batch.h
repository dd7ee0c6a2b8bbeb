#pragma once

#include "libmaze/challenge/format/maze.h"

#include <set>

namespace maze::challenge {

/// Many edits of one maze. What takes a look at every room is found out once, and each side file is written
/// once, by `finish`. Until then the maze shows its old settings and secrets. An edit that fails changes
/// nothing.
class Batch {
public:
    explicit Batch(Maze& maze) : maze_(maze) {}

    /// For edits of single rooms' files and names.
    Maze& maze() { return maze_; }
    const RoomFile& newRoomFile();
    std::size_t valueWidth();

    /// These do what their namesakes in rooms.h do.
    Result<std::size_t> addRoom(Cell position, std::optional<RoomNumber> number = {});
    Result<void> join(std::size_t from, Direction wall, std::size_t to, std::optional<Direction> back = {});
    Result<void> setSetting(SideFile file, std::string_view key, std::string_view value);
    /// Returns the new secret's index.
    Result<std::size_t> addSecret(std::string_view name);
    /// The name must not be empty.
    Result<void> renameSecret(std::size_t index, std::string_view name);

    /// Whether the maze has a secret of this name, or is about to.
    bool hasSecret(std::string_view name) const;

    Result<void> finish();

private:
    Result<void> checkSecretName(std::string_view name);
    Result<void> write(SideFile file);
    Result<void> renameInRooms();

    Maze& maze_;
    std::optional<RoomFile> newRoomFile_;
    std::optional<std::size_t> valueWidth_;
    std::optional<std::set<Cell>> taken_;
    std::map<SideFile, Settings::Values> values_;
    /// The names in these three are folded, but for the new names of `renamed_`.
    std::optional<std::set<std::string>> secretLines_;
    std::set<std::string> added_;
    std::map<std::string, std::string> renamed_;
};

} // namespace maze::challenge
