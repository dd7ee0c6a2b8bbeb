#pragma once

#include "libmaze/challenge/format/entries.h"

#include <filesystem>
#include <map>
#include <vector>

namespace maze::challenge {

/// What a name in an entry stands for: a folder of pictures and sounds.
enum class Media : std::uint8_t {
    RoomType,
    Passage,
    Challenger,
    Contents,
    Chest,
    Secret,
    Decoration,
    Lighting
};
inline constexpr std::size_t mediaCount = 8;

std::optional<Media> mediaOf(Entry entry);

/// The named things in the maker's own Data folder. A name from a maze is only ever looked up among what was
/// found here, so it cannot lead anywhere else.
class DataFolder {
public:
    explicit DataFolder(const std::filesystem::path& root);

    /// The folder above Mazes, Game State or Saves, if the maze is in one of those.
    static std::optional<std::filesystem::path> rootAbove(const std::filesystem::path& mazeFolder);

    const std::filesystem::path& root() const { return root_; }
    bool isEmpty() const;
    /// Whether the parent folder of such things was found at all.
    bool knows(Media media) const { return folders_[static_cast<std::size_t>(media)].has_value(); }
    std::vector<std::string> names(Media media) const;
    bool has(Media media, std::string_view name) const;
    /// The file that is named as its folder is, with `ending` after that.
    std::optional<std::filesystem::path> file(Media media, std::string_view name,
                                              std::string_view ending) const;

private:
    bool isInside(const std::filesystem::path& path) const;

    std::filesystem::path root_;
    /// By their names in lower case.
    std::array<std::optional<std::map<std::string, std::filesystem::path>>, mediaCount> folders_;
};

} // namespace maze::challenge
