#pragma once

#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/journal.h"

/// A maze on disk.
namespace maze::challenge {

inline constexpr std::size_t mostRooms = 10'000;

/// Adds up a maze's own files while they are read.
class Allowance {
public:
    /// Fails once they are more than we handle.
    Result<void> take(std::string_view name, std::string_view bytes);

private:
    std::size_t rooms_ = 0;
    std::size_t lines_ = 0;
    std::size_t bytes_ = 0;
};

/// Whether a folder has a room file directly in it.
bool holdsRooms(const std::filesystem::path& folder);

/// The maze's folder, if `path` is that or one of its own files.
std::optional<std::filesystem::path> mazeFolderOf(const std::filesystem::path& path);

/// Whether it is a player's copy under Game State or Saves, whose Persistent Info is in the folder above.
bool isPlayerFolder(const std::filesystem::path& folder);

Result<Rollback> rollBackMazeSave(const std::filesystem::path& folder);

/// An empty folder has its name with a slash at the end. Other files than the maze's own are left out where
/// they are too large.
Result<FileSet> readMazeFiles(const std::filesystem::path& folder, bool withOthers = true);

/// The files that writing `maze` with its others would replace or remove, though they are no part of a maze.
Result<std::vector<std::string>> foreignFilesAtRisk(const std::filesystem::path& folder, const Maze& maze);

/// Writes the own files that differ and removes the rooms that are gone, all or nothing. The other files are
/// written only with `withOthers`.
Result<void> writeMazeFiles(const std::filesystem::path& folder, const Maze& maze, bool withOthers);

} // namespace maze::challenge
