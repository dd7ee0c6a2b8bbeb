#include "libmaze/core/saving.h"

#include "libmaze/core/strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <set>

#ifdef _WIN32
#include <io.h>
#else
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace fs = std::filesystem;

namespace maze {
namespace {

constexpr std::string_view journalHeading = "mazewright journal 1\n";

std::error_code lastError() {
    return {errno, std::generic_category()};
}

tl::unexpected<Error> cannotWrite(const fs::path& path, Text why) {
    return failIn(path, {Text::tr("cannot be written: %1").arg(std::move(why)), 0, {}});
}

tl::unexpected<Error> cannotWrite(const fs::path& path, std::error_code why) {
    return cannotWrite(path, Text::verbatim(why.message()));
}

/// Keeps other Mazewrights out of a folder, so that what a save leaves there is known to be a dead one's. On
/// Windows an open file cannot be removed, which has to do instead.
class FolderLock {
public:
#ifdef _WIN32
    explicit FolderLock(const fs::path& /*folder*/) {}
    void flush() const {}
#else
    explicit FolderLock(const fs::path& folder) {
        // One thread may come back to a folder that it holds.
        std::error_code ignored;
        folder_ = fs::weakly_canonical(folder.empty() ? "." : folder, ignored);
        descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        isFirst_ = held().insert(folder_).second;
        if (descriptor_ >= 0 && isFirst_) {
            flock(descriptor_, LOCK_EX);
        }
    }
    ~FolderLock() {
        if (isFirst_) {
            held().erase(folder_);
        }
        if (descriptor_ >= 0) {
            close(descriptor_);
        }
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Makes renames in the folder outlast a power cut.
    void flush() const { fsync(descriptor_); }

private:
    static std::set<fs::path>& held() {
        thread_local std::set<fs::path> folders;
        return folders;
    }

    fs::path folder_;
    int descriptor_ = -1;
    bool isFirst_ = false;
#endif
};

bool flushToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

/// The file that a chain of symbolic links ends at, whether or not it exists yet.
fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code error;
    for (int i = 0; i < longestChain && fs::is_symlink(path, error); ++i) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

/// Always the same for one file, so that it can be found again, and short whatever that file's name.
fs::path asideOf(const fs::path& target) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : utf8Of(target.filename())) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return target.parent_path() / fmt::format(".mazewright-{:016x}.tmp", hash);
}

bool fill(std::FILE* file, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && flushToDisk(file);
}

/// Where the system can, the file gets its name only once it is whole. None if it cannot.
std::optional<std::error_code> writeNameless([[maybe_unused]] const fs::path& path,
                                             [[maybe_unused]] std::string_view bytes,
                                             [[maybe_unused]] fs::perms permissions) {
#ifdef O_TMPFILE
    const int descriptor =
        open((path.has_parent_path() ? path.parent_path() : ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC,
             static_cast<mode_t>(permissions & fs::perms::all));
    const File file(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
    if (file && !fill(file.get(), bytes)) {
        return lastError();
    }
    if (file && linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", descriptor).c_str(), AT_FDCWD, path.c_str(),
                       AT_SYMLINK_FOLLOW) == 0) {
        return std::error_code();
    }
#endif
    return std::nullopt;
}

/// Writes the new contents beside the file.
Result<void> prepare(const fs::path& path, std::string_view bytes) {
    const fs::path target = linkTarget(path);
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (error && old.type() != fs::file_type::not_found) {
        return cannotWrite(path, error);
    }
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return cannotWrite(path, Text::tr("it is not a plain file"));
    }
    // Renaming would get round the protection of a read-only file.
    if (fs::exists(old) && !openFile(target, "ab")) {
        return cannotWrite(path, lastError());
    }
    const fs::path aside = asideOf(target);
    fs::remove(aside, error);
    constexpr auto usualPermissions = static_cast<fs::perms>(0666);
    if (const auto outcome =
            writeNameless(aside, bytes, fs::exists(old) ? old.permissions() : usualPermissions)) {
        error = *outcome;
    } else {
        const File file = openFile(aside, "wbx");
        error = file && fill(file.get(), bytes) ? std::error_code() : lastError();
    }
    std::error_code ignored;
    if (error) {
        fs::remove(aside, ignored);
        return cannotWrite(path, error);
    }
    if (fs::exists(old)) {
        // Some file systems have no permissions; that must not stop the save.
        fs::permissions(aside, old.permissions(), ignored);
    }
    return {};
}

Result<void> commit(const fs::path& path) {
    const fs::path target = linkTarget(path);
    std::error_code error;
    fs::rename(asideOf(target), target, error);
    if (std::error_code ignored; error) {
        fs::remove(asideOf(target), ignored);
        return cannotWrite(path, error);
    }
    return {};
}

Result<void> removeFile(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    return error && error != std::errc::not_a_directory ? cannotWrite(path, error) : Result<void>();
}

/// Each entry is a line with the length of the contents, or "-", and the name; then the contents.
Bytes journalOf(const FileChanges& old) {
    Bytes journal(journalHeading);
    for (const auto& [name, bytes] : old) {
        journal += fmt::format("{} {}\n{}", bytes ? std::to_string(bytes->size()) : "-", toHex(name),
                               bytes.value_or(""));
    }
    return journal;
}

std::optional<FileChanges> parseJournal(std::string_view rest, const NameFilter& allowed) {
    if (!rest.starts_with(journalHeading)) {
        return std::nullopt;
    }
    FileChanges old;
    for (rest.remove_prefix(journalHeading.size()); !rest.empty();) {
        const std::size_t end = rest.find('\n');
        const std::vector<std::string_view> words = split(rest.substr(0, end), ' ');
        const auto name =
            words.size() == 2 && end != std::string_view::npos ? fromHex(words[1]) : std::nullopt;
        const auto size = static_cast<std::size_t>(words[0] == "-" ? 0 : parseInteger(words[0]).value_or(-1));
        if (!name || !allowed(*name) || size > rest.size() - end - 1) {
            return std::nullopt;
        }
        old[*name] = words[0] == "-" ? std::nullopt : std::optional<Bytes>(rest.substr(end + 1, size));
        rest.remove_prefix(end + 1 + size);
    }
    return old;
}

Result<void> rollBack(const fs::path& folder, const FileChanges& old) {
    for (const auto& [name, bytes] : old) {
        std::error_code ignored;
        fs::remove(asideOf(linkTarget(folder / pathFromUtf8(name))), ignored);
    }
    for (const auto& [name, bytes] : old) {
        const fs::path path = folder / pathFromUtf8(name);
        if (auto restored = !bytes                     ? removeFile(path)
                            : readFile(path) == *bytes ? Result<void>()
                                                       : writeFile(path, *bytes);
            !restored) {
            return restored;
        }
    }
    return removeFile(folder / journalName);
}

Result<void> makeChanges(const fs::path& folder, const FileChanges& changes,
                         std::vector<fs::path>& newFolders) {
    for (const auto& [name, bytes] : changes) {
        const fs::path path = folder / pathFromUtf8(name);
        std::error_code ignored;
        if (bytes && fs::create_directories(path.parent_path(), ignored)) {
            newFolders.push_back(path.parent_path());
        }
        if (auto prepared = bytes ? prepare(path, *bytes) : Result<void>(); !prepared) {
            return prepared;
        }
    }
    // Removals come first: a new name may differ from an old one only in its letter case.
    for (const bool writes : {false, true}) {
        for (const auto& [name, bytes] : changes) {
            const fs::path path = folder / pathFromUtf8(name);
            if (auto made = bytes.has_value() != writes ? Result<void>()
                            : writes                    ? commit(path)
                                                        : removeFile(path);
                !made) {
                return made;
            }
        }
    }
    return {};
}

} // namespace

void survivePastFileSizeLimit() {
#ifdef SIGXFSZ
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

bool isInnerName(std::string_view name) {
    return name.find_first_of(std::string_view("\\:\0", 3)) == std::string_view::npos &&
           std::ranges::none_of(split(name, '/'),
                                [](std::string_view part) { return part.empty() || part.starts_with('.'); });
}

Result<void> writeFile(const fs::path& path, std::string_view bytes) {
    const FolderLock lock(linkTarget(path).parent_path());
    return prepare(path, bytes).and_then([&] { return commit(path); }).map([&] { lock.flush(); });
}

void tidyBeside(const fs::path& path) {
    std::error_code ignored;
    if (const fs::path aside = asideOf(linkTarget(path)); fs::exists(aside, ignored)) {
        const FolderLock lock(aside.parent_path());
        fs::remove(aside, ignored);
    }
}

Result<void> writeFiles(const fs::path& folder, const FileChanges& changes) {
    if (changes.empty()) {
        return {};
    }
    const FolderLock lock(folder);
    FileChanges old;
    for (const auto& [name, bytes] : changes) {
        std::error_code ignored;
        old[name] = std::nullopt;
        if (const fs::path path = folder / pathFromUtf8(name); fs::exists(path, ignored)) {
            auto present = readFile(path);
            if (!present) {
                return fail(present.error());
            }
            old[name] = std::move(*present);
        }
    }
    if (auto begun = writeFile(folder / journalName, journalOf(old)); !begun) {
        return failIn(folder, begun.error());
    }
    std::vector<fs::path> newFolders;
    auto made = makeChanges(folder, changes, newFolders).and_then([&] {
        lock.flush();
        return removeFile(folder / journalName);
    });
    if (!made) {
        // If this fails too, the journal stays, and the next reader sees the old files all the same.
        static_cast<void>(rollBack(folder, old));
        std::ranges::for_each(newFolders.rbegin(), newFolders.rend(), removeFile);
    }
    return made;
}

Result<FileChanges> recoverFolder(const fs::path& folder, const NameFilter& allowed) {
    const fs::path path = folder / journalName;
    tidyBeside(path);
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        return FileChanges();
    }
    // A save that is still under way ends before the lock is ours.
    const FolderLock lock(folder);
    if (!fs::exists(path, ignored)) {
        return FileChanges();
    }
    return readFile(path).and_then([&](const Bytes& journal) -> Result<FileChanges> {
        auto old = parseJournal(journal, allowed);
        if (!old) {
            return failIn(
                path,
                {Text::tr(
                     "this record of an interrupted save is damaged; remove it to open the folder as it is"),
                 0,
                 {}});
        }
        return rollBack(folder, *old) ? FileChanges() : std::move(*old);
    });
}

} // namespace maze
