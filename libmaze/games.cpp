#include "libmaze/games.h"

#include "libmaze/challenge/game.h"
#include "libmaze/core/file_names.h"
#include "libmaze/core/json.h"
#include "libmaze/core/level_folders.h"
#include "libmaze/core/names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/system/system.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/mcminos/game.h"
#include "libmaze/sets.h"

#include <set>

namespace fs = std::filesystem;

namespace maze {
namespace {

constexpr std::string_view formatName = "mazewright-level";
constexpr std::int64_t formatVersion = 1;

bool isJsonForm(const Json& json) {
    return sameName(stringMember(json, "format").value_or(""), formatName);
}

Result<std::unique_ptr<Level>> readJsonForm(const Json& json) {
    if (!isJsonForm(json)) {
        return fail(Text::tr("not a level: the JSON has no \"format\": \"%1\"").arg(formatName));
    }
    if (!integerMember(json, "version", 1, formatVersion)) {
        return fail(Text::tr("this Mazewright reads only levels whose \"version\" is the number %1")
                        .arg(formatVersion));
    }
    const std::string id = stringMember(json, "game").value_or("");
    const auto game = std::ranges::find(games(), asciiLower(trimmed(id)), &Game::id);
    if (game == games().end()) {
        return fail(Text::tr("there is no game \"%1\"").arg(excerpt(id)));
    }
    return (*game)->fromJson(json);
}

bool holdsLevel(const fs::path& path) {
    if (hasExtension(path, ".json")) {
        const auto json = readFile(path).and_then(parseJson);
        return json && isJsonForm(*json);
    }
    return std::ranges::any_of(games(), [&](const Game* game) {
        return !game->extension().empty() && hasExtension(path, game->extension());
    });
}

std::pair<const Game*, fs::path> folderLevelAt(const fs::path& path) {
    for (const Game* const game : games()) {
        if (auto folder = game->folderOf(path)) {
            return {game, std::move(*folder)};
        }
    }
    return {nullptr, path};
}

/// Edits can take a level past the limits, and a file that does not open must never replace one that does.
Result<void> writeIfItReads(const fs::path& path, const Bytes& bytes) {
    const auto reread = checkFileSize(bytes).and_then([&] { return readLevel(bytes); });
    return reread ? writeFile(path, bytes) : wouldNotOpenAgain(path, reread.error().cause);
}

Result<void> writeOwnFormat(const Level& level, const fs::path& path, bool isCopy) {
    if (level.game().extension().empty()) {
        return level.writeFolder(levelPathOf(path), isCopy);
    }
    return writeIfItReads(path, level.files().at(""));
}

/// Visits the folder and all that is in it, but for hidden names. Level sets share folders through symbolic
/// links, so those are followed, but each folder only once.
Result<void> search(const fs::path& folder, std::set<fs::path>& visited,
                    const std::function<void(const fs::path&, bool isFolder)>& visit) {
    std::error_code error;
    if (!visited.insert(realPathOf(folder)).second) {
        return {};
    }
    visit(folder, true);
    std::set<fs::path> children;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        children.insert(entry->path());
    }
    if (error) {
        return cannotList(folder, error);
    }
    for (const fs::path& child : children) {
        if (utf8Of(child.filename()).starts_with('.')) {
            continue;
        }
        if (fs::is_directory(child, error)) {
            if (auto searched = search(child, visited, visit); !searched) {
                return searched;
            }
        } else if (!fs::is_other(child, error)) {
            visit(child, false);
        }
    }
    return {};
}

Text whyFolderIsNoLevel() {
    for (const Game* const game : games()) {
        if (const auto* const folders = game->capability<LevelFolders>()) {
            return folders->whyNoLevel();
        }
    }
    return Text::tr("not a level of any game that Mazewright knows");
}

} // namespace

std::span<const Game* const> games() {
    static const std::array all{&mcminos::game(), &gruntz::game(), &challenge::game()};
    return all;
}

Result<std::unique_ptr<Level>> readLevel(Bytes bytes) {
    if (bytes.empty()) {
        return fail(Text::tr("not a level: the file is empty"));
    }
    FileSet files{{"", std::move(bytes)}};
    for (const Game* const game : games()) {
        if (game->recognises(files)) {
            return game->read(std::move(files));
        }
    }
    if (looksLikeJson(files[""])) {
        return parseJson(files[""]).and_then(readJsonForm);
    }
    if (const std::size_t zero = files[""].find('\0');
        zero != Bytes::npos && !files[""].starts_with(byteOrderMarkOf(Encoding::Utf16LittleEndian)) &&
        !files[""].starts_with(byteOrderMarkOf(Encoding::Utf16BigEndian))) {
        return fail(Text::tr("not a level of any game that Mazewright knows: it is no map, and no text "
                             "either, having a zero byte at offset %1")
                        .arg(zero));
    }
    return fail(Text::tr("not a level of any game that Mazewright knows"));
}

Result<std::unique_ptr<Level>> openLevel(const fs::path& path) {
    const fs::path whole = levelPathOf(path);
    std::error_code ignored;
    const Game* const game = fs::is_directory(whole, ignored) ? folderLevelAt(whole).first : nullptr;
    if (game == nullptr && fs::is_directory(whole, ignored)) {
        std::error_code error;
        const fs::directory_iterator listing(whole, error);
        return error ? cannotList(path, error) : failIn(path, {whyFolderIsNoLevel(), 0, {}});
    }
    tidyBeside(path);
    auto level = game != nullptr ? game->readFolder(whole) : readFile(path).and_then(readLevel);
    if (!level && level.error().file.empty()) {
        return failIn(path, level.error());
    }
    return level;
}

fs::path levelPathOf(const fs::path& path) {
    const fs::path folder = folderLevelAt(path).second;
    // Content comes before the name: a level of one file may be called 1.txt.
    return folder != path && readFile(path).and_then(readLevel) ? path : folder;
}

Result<FileSet> storedFiles(const fs::path& path) {
    std::error_code ignored;
    const Game* const game = fs::is_directory(path, ignored) ? folderLevelAt(path).first : nullptr;
    return game != nullptr ? game->ownFilesIn(path)
                           : readFile(path).map([](Bytes bytes) { return FileSet{{"", std::move(bytes)}}; });
}

Bytes jsonFormOf(const Level& level) {
    Json json{{"format", formatName}, {"version", formatVersion}, {"game", level.game().id()}};
    json.update(level.toJson());
    return formatJson(json);
}

Result<void> saveLevel(const Level& level, const fs::path& path) {
    return hasExtension(path, ".json") ? writeIfItReads(path, jsonFormOf(level))
                                       : writeOwnFormat(level, path, true);
}

Result<void> saveInPlace(const Level& level, const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        return saveLevel(level, path);
    }
    const auto json = readFile(path).and_then(parseJson);
    return json && isJsonForm(*json) ? writeIfItReads(path, jsonFormOf(level))
                                     : writeOwnFormat(level, path, false);
}

Result<std::vector<fs::path>> findLevels(const fs::path& folder) {
    std::set<fs::path> visited;
    std::vector<fs::path> found;
    const auto visit = [&](const fs::path& path, bool isFolder) {
        const bool isLevel = isFolder ? folderLevelAt(path).first != nullptr : holdsLevel(path);
        if (isLevel) {
            found.push_back(path);
        }
    };
    return search(folder, visited, visit).map([&] { return std::move(found); });
}

std::optional<FoundSet> setAt(const fs::path& path) {
    for (const Game* const game : games()) {
        const auto* const sets = game->capability<LevelSets>();
        if (sets == nullptr) {
            continue;
        }
        if (const auto folder = sets->setAt(path)) {
            return FoundSet{game, *folder};
        }
    }
    return std::nullopt;
}

std::vector<FoundSet> findSets(const fs::path& folder) {
    std::set<fs::path> visited;
    std::vector<FoundSet> found;
    // A folder that cannot be read is reported by the search for levels.
    static_cast<void>(search(folder, visited, [&](const fs::path& path, bool isFolder) {
        if (!isFolder) {
            return;
        }
        if (const auto set = setAt(path)) {
            found.push_back(*set);
        }
    }));
    return found;
}

} // namespace maze
