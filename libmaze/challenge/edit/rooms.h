#pragma once

#include "libmaze/challenge/format/maze.h"

/// Operations on a maze. One that fails may leave it half edited, so they are given a copy. For many of
/// them at once there is `Batch`.
namespace maze::challenge {

Result<void> setValues(Maze& maze, std::size_t room, const RoomFile::Values& values);
Result<void> setSetting(Maze& maze, SideFile file, std::string_view key, std::string_view value);

/// A room's number as this maze writes it within values.
std::string valueFor(const Maze& maze, RoomNumber number);

std::set<Cell> takenCells(const Maze& maze);

/// A clone with the next number, or with `number`, on the free cell nearest to `position`.
Result<std::size_t> addRoom(Maze& maze, Cell position, std::optional<RoomNumber> number = {});

/// The wall of `to` that leads back to `from`; the opposite of `wall` if several do.
std::optional<Direction> wayBack(const Room& from, Direction wall, const Room& to);

/// Opens a passage, and the way back through `back` or else the opposite wall, if there is none and that is
/// free.
Result<void> join(Maze& maze, std::size_t from, Direction wall, std::size_t to,
                  std::optional<Direction> back = {});

/// Makes it plain wall.
Result<void> clearPassage(Maze& maze, std::size_t room, Direction wall);

/// Rooms that are in the way take the places that were left.
Result<void> moveRooms(Maze& maze, std::span<const std::size_t> rooms, Cell offset);
/// Lays all out afresh from their passages.
void rearrange(Maze& maze);

/// These two mend every passage, exit and secret that names the rooms. If the number is taken, the rooms
/// swap.
Result<void> deleteRooms(Maze& maze, std::span<const std::size_t> rooms);
Result<void> renumber(Maze& maze, std::size_t room, RoomNumber number);

/// The best exit that is a room; null if there is none.
const Room* firstExit(const Maze& maze);
/// Makes a room the exit of that key, or with an empty key no exit.
Result<void> setExit(Maze& maze, std::size_t room, std::string_view key);

Result<void> addSecret(Maze& maze, std::string_view name);
/// Everywhere. The empty name deletes the secret.
Result<void> renameSecret(Maze& maze, std::size_t index, std::string_view name);
/// Lists a further chest content.
Result<void> addChestContents(Maze& maze, std::string_view name, std::string_view points);

/// A small maze of just these rooms, with the secrets and chest contents that they name.
Maze excerptOf(const Maze& maze, std::span<const std::size_t> rooms);
/// Adds clones with the values of an excerpt's rooms. Passages among those lead to the copies, and others go.
Result<void> paste(Maze& maze, const Maze& excerpt, Cell offset);

} // namespace maze::challenge
