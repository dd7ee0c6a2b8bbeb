#pragma once

#include "libmaze/core/files.h"
#include "libmaze/core/system/system.h"

/// The steps of replacing a file: its new contents are staged beside it, and then take its name.
namespace maze {

/// Sixteen hexadecimal digits. Journals and staged names hold them, so they must stay the same from release
/// to release.
std::string digestOf(std::string_view bytes);

/// Always the same for one file, so that it can be found again, and short whatever that file's name.
std::filesystem::path stagedPathOf(const std::filesystem::path& path);

/// Writes the bytes to `stagedPathOf(path)`.
Result<void> stageFile(const std::filesystem::path& path, std::string_view bytes);
/// Gives the staged file the name `path`.
Result<void> commitFile(const std::filesystem::path& path);
/// It is no failure if there is no such file.
Result<void> removeFile(const std::filesystem::path& path);

tl::unexpected<Error> cannotWrite(const std::filesystem::path& path, std::error_code why);
tl::unexpected<Error> cannotWrite(const std::filesystem::path& path, Text why);

} // namespace maze
