#pragma once

#include "libmaze/core/files.h"

/// What Windows makes of the names of files. Levels travel there, so its rules matter on every system.
namespace maze {

/// Why Windows cannot have a file or folder of this name, if it cannot. `name` may have several parts, with
/// `/` between them.
std::optional<Text> whyNoNameOnWindows(std::string_view name);

/// The same for the last part of a path, and only when running on Windows.
std::optional<Text> whyNoNameHere(const std::filesystem::path& path);

/// Whether `name` is in `folder` with just this letter case in each of its parts.
bool existsAsSpelled(const std::filesystem::path& folder, std::string_view name);

/// On Windows, whether a folder's path leaves no room for the names that go in it. MinGW's library cannot
/// list a folder beyond 256 characters, even where long paths are switched on.
bool isTooDeepHere(const std::filesystem::path& folder);
tl::unexpected<Error> cannotList(const std::filesystem::path& folder, std::error_code why);

/// Why a file could not be used, for the designer.
Text wordsFor(std::error_code error);

} // namespace maze
