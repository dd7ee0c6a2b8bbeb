#pragma once

#include "libmaze/core/level.h"

/// The registry of games, and levels on disk.
namespace maze {

std::span<const Game* const> games();

/// Reads a level in a game's own format or in the JSON form. Content alone decides which.
Result<std::unique_ptr<Level>> readLevel(Bytes bytes);
Result<std::unique_ptr<Level>> openLevel(const std::filesystem::path& path);

/// The level's folder if `path` is one of a folder's files, and else `path`.
std::filesystem::path levelPathOf(const std::filesystem::path& path);

/// What saving a level at `path` might replace, as it is stored now.
Result<FileSet> storedFiles(const std::filesystem::path& path);

/// The JSON form, which `readLevel` turns back into the same level.
Bytes jsonFormOf(const Level& level);

/// Writes the JSON form if `path` ends in .json, else the game's own format.
Result<void> saveLevel(const Level& level, const std::filesystem::path& path);

/// Writes a level back to where it was opened, in the form that the file has, whatever its name.
Result<void> saveInPlace(const Level& level, const std::filesystem::path& path);

/// The levels in a folder and below it, sorted: files with a game's extension, JSON forms and mazes.
Result<std::vector<std::filesystem::path>> findLevels(const std::filesystem::path& folder);

} // namespace maze
