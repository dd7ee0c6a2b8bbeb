#include "libmaze/challenge/format/folder.h"

#include "libmaze/core/file_names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"
#include "libmaze/core/strings.h"

namespace fs = std::filesystem;

namespace maze::challenge {
namespace {

constexpr std::string_view infoFolder = "Persistent Info";
constexpr std::uintmax_t largestOwnFile = std::uintmax_t{1} << 20U;
constexpr std::uintmax_t largestOtherFile = std::uintmax_t{8} << 20U;
constexpr std::uintmax_t mostBytes = std::uintmax_t{32} << 20U;
constexpr std::size_t mostLines = 2'000'000;
constexpr std::size_t mostEntries = 4 * mostRooms;
constexpr int deepest = 5;

std::vector<fs::path> childrenOf(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> children;
    for (fs::directory_iterator entry(folder, error);
         !error && entry != fs::directory_iterator() && children.size() < mostEntries;
         entry.increment(error)) {
        children.push_back(entry->path());
    }
    std::ranges::sort(children);
    return children;
}

fs::path whole(const fs::path& path) {
    const fs::path normal = absolutePathOf(path);
    return normal.has_filename() ? normal : normal.parent_path();
}

/// A player's files keep their usual names, though some are in the folder above.
std::string nameOnDisk(const std::string& name, bool isPlayers) {
    return isPlayers && sameWord(name.substr(0, name.find('/')), infoFolder) ? "../" + name : name;
}

bool holdsOwnFiles(std::string_view folderName) {
    return sameWord(folderName, infoFolder) || sameWord(folderName, ",Maze Maker Files");
}

class Reader {
public:
    explicit Reader(bool withOthers) : withOthers_(withOthers) {}

    FileSet files;

    Result<void> readFolder(const fs::path& folder, const std::string& prefix, int depth) {
        std::error_code error;
        const std::vector<fs::path> children = childrenOf(folder, error);
        // Without its own files, the maze would open with its exits missing.
        if (error && (depth == 0 || holdsOwnFiles(prefix.substr(0, prefix.size() - 1)))) {
            return cannotList(folder, error);
        }
        if (children.empty() && depth > 0 && withOthers_) {
            files[prefix];
        }
        for (const fs::path& child : children) {
            const std::string name = prefix + utf8Of(child.filename());
            if (!isInnerName(name) || !isUtf8(name)) {
                continue;
            }
            ++entries_;
            // The rooms are at the top, and are never left out.
            if (entries_ >= mostEntries && depth > 0) {
                continue;
            }
            if (auto read = readEntry(child, name, depth); !read) {
                return read;
            }
        }
        return {};
    }

private:
    Result<void> readEntry(const fs::path& path, const std::string& name, int depth) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            // A link could lead round in a circle, or to half of the disk.
            return holdsOwnFiles(name) || (withOthers_ && depth < deepest && !isLink(path))
                       ? readFolder(path, name + '/', depth + 1)
                       : Result<void>();
        }
        const std::uintmax_t size =
            fs::is_regular_file(path, error) ? fs::file_size(path, error) : largestFile;
        if (!isOwnFile(name)) {
            if (withOthers_ && size <= largestOtherFile && otherBytes_ + size <= mostBytes && !isLink(path)) {
                otherBytes_ += size;
                static_cast<void>(readFile(path).map([&](Bytes bytes) { files[name] = std::move(bytes); }));
            }
            return {};
        }
        if (size > largestOwnFile) {
            return failIn(
                path,
                {Text::tr("cannot be read: it is no plain file of up to %1 MB").arg(largestOwnFile >> 20U),
                 0,
                 {}});
        }
        return readFile(path)
            .map([&](Bytes bytes) { files[name] = std::move(bytes); })
            .and_then([&]() -> Result<void> {
                const auto allowed = allowance_.take(name, files[name]);
                return allowed ? allowed : failIn(path.parent_path(), allowed.error());
            });
    }

    bool withOthers_;
    std::size_t entries_ = 0;
    Allowance allowance_;
    std::uintmax_t otherBytes_ = 0;
};

/// The name that a maze has for a file of its folder.
std::string nameInMaze(std::string_view onDisk, bool isPlayers) {
    return std::string(isPlayers && onDisk.starts_with("../") ? onDisk.substr(3) : onDisk);
}

/// What turns a folder with the files `present` into one with `wanted`. Of the files that are not wanted, it
/// removes only a maze's own.
FileChanges changesFor(const FileSet& present, const FileSet& wanted, bool isPlayers) {
    FileChanges changes;
    for (const auto& [name, bytes] : present) {
        if (isOwnFile(name) && !wanted.contains(name)) {
            changes[nameOnDisk(name, isPlayers)] = std::nullopt;
        }
    }
    for (const auto& [name, bytes] : wanted) {
        const auto found = present.find(name);
        const bool differs = found == present.end() || found->second != bytes;
        if (differs && !name.ends_with('/')) {
            changes[nameOnDisk(name, isPlayers)] = bytes;
        }
    }
    return changes;
}

bool readsAsRoom(const std::string& name, const Bytes& bytes) {
    const auto fits = [](const std::optional<Fit>& fit) { return fit.has_value(); };
    return numberOfRoomFile(name) && std::ranges::any_of(fitsOf(LineFile(bytes)), fits);
}

Result<void> checkOpens(const Maze& maze) {
    if (maze.rooms().empty()) {
        return fail(Text::tr("it has no rooms"));
    }
    Allowance allowance;
    for (const auto& [name, bytes] : maze.ownFiles()) {
        if (auto allowed = allowance.take(name, bytes); !allowed) {
            return allowed;
        }
    }
    return {};
}

} // namespace

Result<void> Allowance::take(std::string_view name, std::string_view bytes) {
    if (bytes.size() > largestOwnFile) {
        return fail(Text::tr("%1 is larger than %2 MB").arg(excerpt(name)).arg(largestOwnFile >> 20U));
    }
    bytes_ += bytes.size();
    lines_ +=
        static_cast<std::size_t>(std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r')));
    rooms_ += numberOfRoomFile(name) ? 1U : 0U;
    if (bytes_ > mostBytes || lines_ > mostLines || rooms_ > mostRooms) {
        return fail(Text::tr("a maze can have up to %1 rooms and %2 lines in %3 MB")
                        .arg(mostRooms)
                        .arg(mostLines)
                        .arg(mostBytes >> 20U));
    }
    return {};
}

bool holdsRooms(const fs::path& folder) {
    std::error_code ignored;
    return std::ranges::any_of(childrenOf(folder, ignored), [&](const fs::path& child) {
        // After a kill in the middle of a save, only the journal may be left to tell.
        const std::string name = utf8Of(child.filename());
        return (numberOfRoomFile(name) && !fs::is_directory(child, ignored)) || name == journalName;
    });
}

std::optional<fs::path> mazeFolderOf(const fs::path& path) {
    std::error_code ignored;
    fs::path folder = path;
    if (!fs::is_directory(path, ignored)) {
        const std::string name = utf8Of(path.filename());
        if (!fs::exists(path, ignored) || !hasExtension(path, ".txt")) {
            return std::nullopt;
        }
        if (isOwnFile(utf8Of(whole(path).parent_path().filename()) + '/' + name)) {
            folder = whole(path).parent_path().parent_path();
        } else if (isOwnFile(name)) {
            folder = path.has_parent_path() ? path.parent_path() : ".";
        }
    }
    return holdsRooms(folder) ? std::optional(folder) : std::nullopt;
}

bool isPlayerFolder(const fs::path& folder) {
    const fs::path path = whole(folder);
    const auto isNamed = [](const fs::path& each, std::string_view name) {
        return sameWord(utf8Of(each.filename()), name);
    };
    return roomNumberOf(utf8Of(path.filename())) &&
           (isNamed(path.parent_path(), "Game State") || isNamed(path.parent_path().parent_path(), "Saves"));
}

Result<Rollback> rollBackMazeSave(const fs::path& folder) {
    const bool isPlayers = isPlayerFolder(folder);
    return recoverFolder(folder, [&](std::string_view onDisk) {
        const std::string name = nameInMaze(onDisk, isPlayers);
        return isInnerName(name) && nameOnDisk(name, isPlayers) == onDisk;
    });
}

Result<FileSet> readMazeFiles(const fs::path& folder, bool withOthers) {
    const bool isPlayers = isPlayerFolder(folder);
    const auto rollback = rollBackMazeSave(folder);
    if (!rollback) {
        return fail(rollback.error());
    }
    Reader reader(withOthers);
    Result<void> read = reader.readFolder(folder, "", 0);
    if (read && isPlayers) {
        if (const auto info = findIgnoringCase(whole(folder).parent_path(), infoFolder)) {
            read = reader.readFolder(*info, utf8Of(info->filename()) + '/', 1);
        }
    }
    for (const auto& [name, bytes] : rollback->unwritten) {
        reader.files.erase(nameInMaze(name, isPlayers));
        if (bytes) {
            reader.files[nameInMaze(name, isPlayers)] = *bytes;
        }
    }
    return read.map([&] { return std::move(reader.files); });
}

Result<std::vector<std::string>> foreignFilesAtRisk(const fs::path& folder, const Maze& maze) {
    const auto present = readMazeFiles(folder);
    if (!present) {
        return fail(present.error());
    }
    const bool holdsMaze =
        std::ranges::any_of(*present, [](const auto& file) { return readsAsRoom(file.first, file.second); });
    std::set<std::string> foreign;
    for (const auto& [name, contents] : changesFor(*present, maze.files(), isPlayerFolder(folder))) {
        const auto found = present->find(name);
        // Notes can have the name of a room, even in a maze. Its other files have only their names to go by.
        const bool isFalseRoom =
            found != present->end() && numberOfRoomFile(name) && !readsAsRoom(name, found->second);
        std::error_code ignored;
        const fs::path path = folder / pathFromUtf8(name);
        if (!fs::exists(path, ignored) || (holdsMaze && !isFalseRoom)) {
            continue;
        }
        // On Windows it may be there in another letter case.
        foreign.insert(existsInThisCase(path)
                           ? name
                           : name.substr(0, name.rfind('/') + 1) + utf8Of(realPathOf(path).filename()));
    }
    return std::vector(foreign.begin(), foreign.end());
}

Result<void> writeMazeFiles(const fs::path& folder, const Maze& maze, bool withOthers) {
    if (const auto opens = checkOpens(maze); !opens) {
        return wouldNotOpenAgain(folder, opens.error().cause);
    }
    if (const auto why = whyNoNameHere(folder.has_filename() ? folder : folder.parent_path())) {
        return cannotWrite(folder, *why);
    }
    if (isTooDeepHere(folder)) {
        return cannotWrite(folder, std::make_error_code(std::errc::filename_too_long));
    }
    std::error_code error;
    const bool isNew = fs::create_directory(folder, error);
    if (error) {
        return cannotWrite(folder, error);
    }
    const auto present = readMazeFiles(folder, withOthers || isNew);
    if (!present) {
        return fail(present.error());
    }
    const bool isPlayers = isPlayerFolder(folder);
    const FileSet wanted = withOthers || isNew ? maze.files() : maze.ownFiles();
    auto written = writeFiles(folder, changesFor(*present, wanted, isPlayers));
    if (!written && isNew) {
        fs::remove_all(folder, error);
    }
    for (const auto& [name, bytes] : wanted) {
        if (written && name.ends_with('/')) {
            fs::create_directories(folder / pathFromUtf8(nameOnDisk(name, isPlayers)), error);
        }
    }
    return written;
}

} // namespace maze::challenge
