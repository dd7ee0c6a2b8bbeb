#ifndef _WIN32

#include "libmaze/core/files.h"
#include "libmaze/core/system/system.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <set>

namespace fs = std::filesystem;

namespace maze {
namespace {

std::set<fs::path>& foldersHeld() {
    thread_local std::set<fs::path> folders;
    return folders;
}

} // namespace

struct FolderLock::Hold {
    fs::path folder;
    int descriptor = -1;
    bool isFirst = false;
};

FolderLock::FolderLock(const fs::path& folder) : hold_(std::make_unique<Hold>()) {
    hold_->folder = realPathOf(folder.empty() ? "." : folder);
    hold_->descriptor = open(hold_->folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    hold_->isFirst = foldersHeld().insert(hold_->folder).second;
    if (hold_->descriptor >= 0 && hold_->isFirst) {
        flock(hold_->descriptor, LOCK_EX);
    }
}

FolderLock::~FolderLock() {
    if (hold_->isFirst) {
        foldersHeld().erase(hold_->folder);
    }
    if (hold_->descriptor >= 0) {
        close(hold_->descriptor);
    }
}

void FolderLock::flush() const {
    fsync(hold_->descriptor);
}

std::string utf8Of(const fs::path& path) {
    return path.native();
}

fs::path pathFromUtf8(std::string_view text) {
    return text;
}

std::FILE* openStream(const fs::path& path, const char* mode, std::error_code& error) {
    std::FILE* const file = std::fopen(path.c_str(), mode);
    error.assign(file == nullptr ? errno : 0, std::generic_category());
    return file;
}

std::error_code renameEntry(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

std::error_code removeEntry(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    return error == std::errc::not_a_directory ? std::error_code() : error;
}

bool flushToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    std::error_code error;
    const fs::file_status status = fs::status(from, error);
    if (!error) {
        fs::permissions(to, status.permissions(), error);
    }
}

bool existsInThisCase(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool isLink(const fs::path& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code ignored;
    for (int i = 0; i < longestChain && isLink(path); ++i) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

fs::path absolutePathOf(const fs::path& path) {
    std::error_code ignored;
    return fs::absolute(path, ignored).lexically_normal();
}

fs::path realPathOf(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? absolutePathOf(path) : real;
}

} // namespace maze

#endif
