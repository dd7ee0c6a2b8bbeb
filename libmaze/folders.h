#pragma once

#include "libmaze/core/level.h"

/// What a designer is told about a level that is a folder. For a single file there is nothing to tell.
namespace maze {

/// Takes back a save of the level at `path` that did not finish, and reports that in sentences. Opening the
/// level does the same without a word, so call this first.
std::vector<Text> rollBackInterruptedSave(const std::filesystem::path& path);

/// The files at `source`, where `level` was opened, that a copy of it lacks. A hidden folder counts as one.
std::vector<std::string> filesLeftOutOfCopy(const Level& level, const std::filesystem::path& source);

} // namespace maze
