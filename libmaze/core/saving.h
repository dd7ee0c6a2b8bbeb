#pragma once

#include "libmaze/core/files.h"

#include <functional>

/// Writing so that neither a failure nor a kill leaves anything half done.
namespace maze {

/// Writes beside the file and then renames, so that a failure leaves the old file whole. A symbolic link
/// is followed, and permissions are kept.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Removes what a write of this file left beside it when it was killed.
void tidyBeside(const std::filesystem::path& path);

/// New contents by names within a folder; none removes the file.
using FileChanges = std::map<std::string, std::optional<Bytes>>;

inline constexpr std::string_view journalName = ".mazewright-journal";

/// Says which names a journal may touch. A journal can come with a folder from anywhere.
using NameFilter = std::function<bool(std::string_view name)>;

/// Makes all the changes or none. A journal in the folder holds the old contents until the last is made.
Result<void> writeFiles(const std::filesystem::path& folder, const FileChanges& changes);

/// Takes back a `writeFiles` that was killed. If the folder cannot be written, returns the old contents for
/// the caller to read in the place of what is there.
Result<FileChanges> recoverFolder(const std::filesystem::path& folder, const NameFilter& allowed);

/// For a program to call once: a write past the limit on file sizes then fails, rather than ending it.
void survivePastFileSizeLimit();

/// Whether a name stays within its folder, on any system.
bool isInnerName(std::string_view name);

} // namespace maze
