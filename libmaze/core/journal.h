#pragma once

#include "libmaze/core/files.h"

#include <functional>

/// Changing several files of a folder, all or nothing. The journal's format is in docs/safety.md.
namespace maze {

/// New contents by names within a folder; none removes the file.
using FileChanges = std::map<std::string, std::optional<Bytes>>;

inline constexpr std::string_view journalName = ".mazewright-journal";

/// Makes all the changes or none. A journal in the folder holds the old contents until the last is made.
Result<void> writeFiles(const std::filesystem::path& folder, const FileChanges& changes);

/// What became of a `writeFiles` that was killed.
struct Rollback {
    /// Sentences for the designer. Empty if there was nothing to take back.
    std::vector<Text> report;
    /// If the folder cannot be written: the old contents, to read in the place of what is there.
    FileChanges unwritten;
};

/// Says which names a journal may touch. A journal can come with a folder from anywhere.
using NameFilter = std::function<bool(std::string_view name)>;

/// Takes back a `writeFiles` that was killed. A file that somebody has changed since stays as it is, and its
/// old contents are kept beside it.
Result<Rollback> recoverFolder(const std::filesystem::path& folder, const NameFilter& allowed);

} // namespace maze
