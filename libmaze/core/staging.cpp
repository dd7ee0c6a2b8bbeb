#include "libmaze/core/staging.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <set>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace fs = std::filesystem;

namespace maze {
namespace {

tl::unexpected<Error> cannotWriteBecause(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be written: %1").arg(std::move(why)), 0, {}});
}

std::error_code errorOfLastCall() {
    return {errno, std::generic_category()};
}

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code writeNewFile(const fs::path& path, std::string_view bytes, const fs::file_status& replaced) {
    const File file = openFile(path, "wbx");
    if (!file) {
        return errorOfLastCall();
    }
    if (fs::exists(replaced)) {
        // Some file systems have no permissions; that must not stop the save.
        std::error_code ignored;
        fs::permissions(path, replaced.permissions(), ignored);
    }
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || !flushToDisk(file.get())) {
        return errorOfLastCall();
    }
    return {};
}

} // namespace

#ifdef _WIN32

FolderLock::FolderLock(const fs::path& /*folder*/) {}
FolderLock::~FolderLock() = default;
void FolderLock::flush() const {}

#else

namespace {

/// One thread may come back to a folder that it holds.
std::set<fs::path>& foldersHeld() {
    thread_local std::set<fs::path> folders;
    return folders;
}

} // namespace

FolderLock::FolderLock(const fs::path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(folder.empty() ? "." : folder, ignored);
    descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    isFirst_ = foldersHeld().insert(folder_).second;
    if (descriptor_ >= 0 && isFirst_) {
        flock(descriptor_, LOCK_EX);
    }
}

FolderLock::~FolderLock() {
    if (isFirst_) {
        foldersHeld().erase(folder_);
    }
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

void FolderLock::flush() const {
    fsync(descriptor_);
}

#endif

tl::unexpected<Error> cannotWrite(const fs::path& path, std::error_code why) {
    return cannotWriteBecause(path, Text::verbatim(why.message()));
}

fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code error;
    for (int i = 0; i < longestChain && fs::is_symlink(path, error); ++i) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::string digestOf(std::string_view bytes) {
    // FNV-1a.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return fmt::format("{:016x}", hash);
}

fs::path stagedPathOf(const fs::path& path) {
    const fs::path target = linkTarget(path);
    return target.parent_path() / fmt::format(".mazewright-{}.tmp", digestOf(utf8Of(target.filename())));
}

Result<void> stageFile(const fs::path& path, std::string_view bytes) {
    const fs::path target = linkTarget(path);
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (error && old.type() != fs::file_type::not_found) {
        return cannotWrite(path, error);
    }
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return cannotWriteBecause(path, Text::tr("it is not a plain file"));
    }
    // Renaming would get round the protection of a read-only file.
    if (fs::exists(old) && !openFile(target, "ab")) {
        return cannotWrite(path, errorOfLastCall());
    }
    const fs::path staged = stagedPathOf(target);
    std::error_code ignored;
    fs::remove(staged, ignored);
    error = writeNewFile(staged, bytes, old);
    if (error) {
        fs::remove(staged, ignored);
        return cannotWrite(path, error);
    }
    return {};
}

Result<void> commitFile(const fs::path& path) {
    std::error_code error;
    fs::rename(stagedPathOf(path), linkTarget(path), error);
    if (error) {
        std::error_code ignored;
        fs::remove(stagedPathOf(path), ignored);
        return cannotWrite(path, error);
    }
    return {};
}

Result<void> removeFile(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    if (error && error != std::errc::not_a_directory) {
        return cannotWrite(path, error);
    }
    return {};
}

} // namespace maze
