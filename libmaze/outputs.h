#pragma once

#include "libmaze/core/level.h"

/// The one rule for all that Mazewright writes: it replaces only what is, by content, the same kind of thing.
/// Each check fails with the reason if something else is at `path`. The designer may then insist.
namespace maze {

Result<void> checkLevelOutput(const Level& level, const std::filesystem::path& path);
Result<void> checkPictureOutput(const std::filesystem::path& path);
Result<void> checkPdfOutput(const std::filesystem::path& path);
/// Any text could be a table, so here the name decides too.
Result<void> checkTableOutput(const std::filesystem::path& path);
Result<void> checkReplayOutput(const std::filesystem::path& path);

/// As `saveLevel`, but a level that is a folder also takes the place of a plain file.
Result<void> saveLevelOver(const Level& level, const std::filesystem::path& path);

} // namespace maze
