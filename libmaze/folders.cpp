#include "libmaze/folders.h"

#include "libmaze/core/level_folders.h"
#include "libmaze/core/system/system.h"
#include "libmaze/games.h"

namespace fs = std::filesystem;

namespace maze {

std::vector<Text> rollBackInterruptedSave(const fs::path& path) {
    const fs::path whole = levelPathOf(path);
    std::error_code ignored;
    if (!fs::is_directory(whole, ignored)) {
        return {};
    }
    for (const Game* const game : games()) {
        if (game->capability<LevelFolders>() != nullptr && game->folderOf(whole)) {
            return game->capability<LevelFolders>()->rollBackSave(whole);
        }
    }
    return {};
}

std::vector<std::string> filesLeftOutOfCopy(const Level& level, const fs::path& source) {
    const fs::path folder = levelPathOf(source);
    std::error_code error;
    if (!fs::is_directory(folder, error)) {
        return {};
    }
    // A stored file of the level's own that it lacks was deleted by the designer.
    FileSet known = level.files();
    known.merge(storedFiles(folder).value_or(FileSet()));
    const auto isKnown = [&](const std::string& name) {
        const auto inside = known.lower_bound(name + '/');
        return known.contains(name) || (inside != known.end() && inside->first.starts_with(name + '/'));
    };

    std::vector<std::string> leftOut;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        const bool isHidden = utf8Of(entry->path().filename()).starts_with('.');
        if (entry->is_directory(ignored) && !isLink(entry->path()) && !isHidden) {
            continue;
        }
        entry.disable_recursion_pending();
        const std::u8string relative = entry->path().lexically_relative(folder).generic_u8string();
        std::string name(relative.begin(), relative.end());
        if (!isKnown(name)) {
            leftOut.push_back(std::move(name));
        }
    }
    std::ranges::sort(leftOut);
    return leftOut;
}

} // namespace maze
