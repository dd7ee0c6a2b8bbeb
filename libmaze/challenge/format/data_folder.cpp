#include "libmaze/challenge/format/data_folder.h"

#include "libmaze/challenge/format/line_file.h"
#include "libmaze/core/files.h"
#include "libmaze/core/system/system.h"

#include <deque>

namespace fs = std::filesystem;

namespace maze::challenge {
namespace {

constexpr std::array<std::string_view, mediaCount> parentNames{
    "rooms", "passages", "challengers", "_contents", "chests", "secrets", "decorations", "lighting"};

bool holdsMazes(const fs::path& folder) {
    const std::string name = folded(utf8Of(folder.filename()));
    return name == "mazes" || name == "game state" || name == "saves";
}

std::vector<fs::path> foldersIn(const fs::path& folder) {
    std::vector<fs::path> folders;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_directory(ignored)) {
            folders.push_back(entry->path());
        }
    }
    std::ranges::sort(folders);
    return folders;
}

} // namespace

std::optional<Media> mediaOf(Entry entry) {
    switch (infoOf(entry).family) {
    case Entry::RoomType: return Media::RoomType;
    case Entry::PassageType: return Media::Passage;
    case Entry::Challenger: return Media::Challenger;
    case Entry::ChestContents: return Media::Contents;
    case Entry::ChestType: return Media::Chest;
    case Entry::SecretName: return Media::Secret;
    case Entry::Decoration1:
    case Entry::Decoration2:
    case Entry::SolvedDecoration: return Media::Decoration;
    case Entry::Lighting: return Media::Lighting;
    default: return std::nullopt;
    }
}

std::optional<fs::path> DataFolder::rootAbove(const fs::path& mazeFolder) {
    fs::path folder = (absolutePathOf(mazeFolder) / "").parent_path();
    for (int level = 0; level < 2; ++level) {
        folder = folder.parent_path();
        if (holdsMazes(folder)) {
            return folder.parent_path();
        }
    }
    return std::nullopt;
}

DataFolder::DataFolder(const fs::path& root) {
    // A folder that merely happens to be above one named Mazes may be a whole home.
    constexpr int deepest = 4;
    constexpr int mostFolders = 5000;
    root_ = realPathOf(root);
    std::deque<std::pair<fs::path, int>> pending{{root_, 0}};
    for (int seen = 0; !pending.empty() && seen < mostFolders; ++seen, pending.pop_front()) {
        const auto [folder, depth] = pending.front();
        const std::string name = folded(utf8Of(folder.filename()));
        const auto kind = std::ranges::find_if(parentNames, [&](std::string_view parent) {
            return parent == "lighting" ? name.find(parent) != std::string::npos : name == parent;
        });
        auto* const known = depth == 0 || kind == parentNames.end()
                                ? nullptr
                                : &folders_[static_cast<std::size_t>(kind - parentNames.begin())];
        auto* const names = known != nullptr && !*known ? &known->emplace() : nullptr;
        for (const fs::path& child : foldersIn(folder)) {
            if (isLink(child) && !isInside(child)) {
                continue;
            }
            const std::string childName = folded(utf8Of(child.filename()));
            if (names != nullptr && childName != "_contents") {
                names->emplace(childName, child);
            }
            if (depth < deepest && !holdsMazes(child)) {
                pending.emplace_back(child, depth + 1);
            }
        }
    }
}

bool DataFolder::isInside(const fs::path& path) const {
    std::error_code ignored;
    const fs::path real = realPathOf(path);
    return fs::exists(real, ignored) && std::ranges::mismatch(root_, real).in1 == root_.end();
}

bool DataFolder::isEmpty() const {
    return std::ranges::none_of(folders_, [](const auto& folders) { return folders.has_value(); });
}

std::vector<std::string> DataFolder::names(Media media) const {
    std::vector<std::string> all;
    if (knows(media)) {
        for (const auto& [name, path] : *folders_[static_cast<std::size_t>(media)]) {
            all.push_back(utf8Of(path.filename()));
        }
    }
    return all;
}

bool DataFolder::has(Media media, std::string_view name) const {
    return knows(media) && folders_[static_cast<std::size_t>(media)]->contains(folded(name));
}

std::optional<fs::path> DataFolder::file(Media media, std::string_view name, std::string_view ending) const {
    if (!has(media, name)) {
        return std::nullopt;
    }
    const fs::path& folder = folders_[static_cast<std::size_t>(media)]->at(folded(name));
    const auto found = findIgnoringCase(folder, utf8Of(folder.filename()).append(ending));
    std::error_code ignored;
    return found && isInside(*found) && fs::is_regular_file(*found, ignored) ? found : std::nullopt;
}

} // namespace maze::challenge
