#pragma once

#include <cstdio>
#include <filesystem>

/// What differs between Unix and Windows where files are concerned. `posix.cpp` and `windows.cpp` implement
/// it.
namespace maze {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Keeps other Mazewrights on this computer out of a folder, so that what a save leaves there is known to be
/// a dead one's. One thread may come back to a folder that it holds.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Makes renames in the folder outlast a power cut.
    void flush() const;

private:
    struct Hold;
    std::unique_ptr<Hold> hold_;
};

// On Windows a file that another program has open cannot be opened, renamed or removed. These three try again
// for a second, and then fail with `device_or_resource_busy`.

/// As `std::fopen`.
std::FILE* openStream(const std::filesystem::path& path, const char* mode, std::error_code& error);
/// Replaces a file at `to`.
std::error_code renameEntry(const std::filesystem::path& from, const std::filesystem::path& to);
/// Removes a file or an empty folder. It is no failure if there is none.
std::error_code removeEntry(const std::filesystem::path& path);

bool flushToDisk(std::FILE* file);
/// As far as the file system has any.
void copyPermissions(const std::filesystem::path& from, const std::filesystem::path& to);

/// Whether the path exists, and its last part has just this letter case.
bool existsInThisCase(const std::filesystem::path& path);
/// A symbolic link, or on Windows also a junction.
bool isLink(const std::filesystem::path& path);
/// The file that a chain of links ends at.
std::filesystem::path linkTarget(std::filesystem::path path);
/// Absolute, and without `.` or `..`. Links stay.
std::filesystem::path absolutePathOf(const std::filesystem::path& path);
/// The same with all links followed, as far as the path exists. On Windows it has the disk's letter case.
std::filesystem::path realPathOf(const std::filesystem::path& path);

} // namespace maze
