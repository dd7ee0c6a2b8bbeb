#pragma once

#include "libmaze/core/files.h"

/// The steps of replacing a file: its new contents are staged beside it, and then take its name.
namespace maze {

/// Keeps other Mazewrights out of a folder, so that what a save leaves there is known to be a dead one's. On
/// Windows an open file cannot be removed, which has to do instead.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Makes renames in the folder outlast a power cut.
    void flush() const;

private:
    std::filesystem::path folder_;
    int descriptor_ = -1;
    bool isFirst_ = false;
};

/// The file that a chain of symbolic links ends at, whether or not it exists yet.
std::filesystem::path linkTarget(std::filesystem::path path);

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

} // namespace maze
