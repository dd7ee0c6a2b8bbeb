#pragma once

#include "app/mazetool/commands.h"
#include "libmaze/core/level.h"

/// How the commands open and write files. What they have to say goes to standard error.
namespace mazetool {

/// Says so if an interrupted save had to be taken back first.
maze::Result<std::unique_ptr<maze::Level>> openInput(const std::filesystem::path& path);

/// Saves the level that was opened from `input` at `output`, and names the files that the copy lacks.
Exit saveCopy(const maze::Level& level, const std::filesystem::path& input,
              const std::filesystem::path& output, bool force);

/// Complains of an output that holds another kind of thing.
Exit refuseOutput(maze::Error reason);

} // namespace mazetool
