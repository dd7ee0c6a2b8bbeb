#pragma once

#include "libmaze/mcminos/sets/level_set.h"

/// A set as the game wants it: its list, the categories' infos and the listed levels, and nothing of ours.
namespace maze::mcminos {

/// The game reads its set from a folder of this name, in the folder where it is started.
inline constexpr const char* gameSetFolder = "levels";

/// By their names within the set's folder. Fails for a set with which the game would not start.
Result<FileSet> filesForGame(const LevelSet& set);
/// A set of just this level.
FileSet filesForGame(const Level& level);

/// Makes the folders that it needs, replaces files of the same names and removes none.
Result<void> writeForGame(const FileSet& files, const std::filesystem::path& folder);

} // namespace maze::mcminos
