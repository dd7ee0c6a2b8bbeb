#include "libmaze/gruntz/art/archive.h"

#include "libmaze/core/files.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/fields.h"

#include <fmt/format.h>

#include <fstream>

namespace maze::gruntz {
namespace {

constexpr std::size_t headerSize = 168;
/// The retail archive's listings have under 1 MB in all, and no picture comes near its limit.
constexpr std::size_t mostListingBytes = std::size_t{8} << 20U;
constexpr std::size_t largestPicture = std::size_t{8} << 20U;
constexpr std::size_t longestPath = 255;

std::optional<Bytes> readAt(std::istream& stream, std::uint32_t offset, std::size_t size) {
    Bytes bytes(size, '\0');
    stream.clear();
    stream.seekg(offset).read(bytes.data(), static_cast<std::streamsize>(size));
    return stream ? std::optional(std::move(bytes)) : std::nullopt;
}

/// What the names of image sets begin with, and the folder that this stands for.
std::array<std::pair<std::string, std::string>, 3> prefixesFor(int area) {
    return {{{"game_", "game_imagez_"},
             {"gruntz_", "gruntz_imagez_"},
             {"level_", fmt::format("area{}_imagez_", area)}}};
}

} // namespace

class Archive::Walk {
public:
    Walk(std::map<std::string, Frames>& folders, std::shared_ptr<std::istream> stream)
        : folders_(folders), stream_(std::move(stream)) {}

    Result<void> run(std::uint32_t offset, std::uint32_t size) {
        // A damaged archive can list a directory within itself; the limits end that.
        pending_.push_back({"", offset, size});
        std::size_t total = 0;
        while (!pending_.empty()) {
            const Directory directory = std::move(pending_.back());
            pending_.pop_back();
            total += directory.size;
            if (total > mostListingBytes || directory.path.size() > longestPath) {
                return fail(Text::tr("the archive's directories are too large, or contain themselves"));
            }
            if (!readDirectory(directory)) {
                return fail(Text::tr("the archive's directory at byte %1 is damaged").arg(directory.offset));
            }
        }
        return {};
    }

private:
    struct Directory {
        std::string path;
        std::uint32_t offset;
        std::uint32_t size;
    };

    static std::optional<std::string_view> takeString(std::string_view& rest, std::size_t skip) {
        const std::size_t end = rest.find('\0', skip);
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        const std::string_view text = rest.substr(skip, end - skip);
        rest.remove_prefix(end + 1);
        return text;
    }

    bool readDirectory(const Directory& directory) {
        const auto listing = readAt(*stream_, directory.offset, directory.size);
        if (!listing) {
            return false;
        }
        std::string_view rest = *listing;
        while (!rest.empty()) {
            if (!readEntry(rest, directory.path)) {
                return false;
            }
        }
        return true;
    }

    bool readEntry(std::string_view& rest, const std::string& path) {
        constexpr std::size_t common = 16;
        constexpr std::size_t ofResource = 28;
        const std::string_view entry = rest;
        const bool isDirectory = rest.size() > common && wordAt(rest, 0) == 1;
        const auto name = takeString(rest, isDirectory ? common : ofResource);
        if (!name) {
            return false;
        }
        if (isDirectory) {
            pending_.push_back(
                {(path.empty() ? "" : path + "_") + asciiLower(*name), wordAt(entry, 4), wordAt(entry, 8)});
            return true;
        }
        const std::uint64_t keyBytes = std::uint64_t{4} * wordAt(entry, 24);
        if (!takeString(rest, 0) || keyBytes > rest.size()) {
            return false;
        }
        rest.remove_prefix(static_cast<std::size_t>(keyBytes));
        // The type is spelled backwards. A frame's number is found as a level's is.
        if (entry.substr(20, 3) == "DIP") {
            folders_[path][levelNumberOf(*name)] = {stream_, wordAt(entry, 4), wordAt(entry, 8)};
        }
        return true;
    }

    std::map<std::string, Frames>& folders_;
    std::shared_ptr<std::istream> stream_;
    std::vector<Directory> pending_;
};

Result<void> Archive::add(std::shared_ptr<std::istream> stream) {
    const auto header = readAt(*stream, 0, headerSize);
    if (!header || (*header)[0] != '\r' || (*header)[63] != '\n' || (*header)[126] != '\x1A' ||
        wordAt(*header, 127) != 1) {
        return fail(Text::tr("not a REZ archive"));
    }
    return Walk(folders_, std::move(stream)).run(wordAt(*header, 131), wordAt(*header, 135));
}

Result<Archive> Archive::open(const std::filesystem::path& path) {
    Archive archive;
    std::vector<std::filesystem::path> parts{path};
    for (const char* const extension : {".ZZZ", ".XXX"}) {
        if (const auto patch = findIgnoringCase(path.parent_path(), utf8Of(path.stem()) + extension)) {
            parts.push_back(*patch);
        }
    }
    for (const std::filesystem::path& part : parts) {
        std::error_code error;
        auto stream = std::filesystem::is_regular_file(part, error)
                          ? std::make_shared<std::ifstream>(part, std::ios::binary)
                          : nullptr;
        if (!stream || !*stream) {
            return failIn(part, {Text::tr("cannot be opened"), 0, {}});
        }
        if (const auto added = archive.add(std::move(stream)); !added) {
            return failIn(part, added.error());
        }
    }
    if (archive.folders_.empty()) {
        return failIn(path, {Text::tr("the archive holds no pictures"), 0, {}});
    }
    return archive;
}

std::vector<std::string> Archive::imageSets(int area) const {
    std::vector<std::string> names;
    for (const auto& [prefix, folder] : prefixesFor(area)) {
        for (auto each = folders_.lower_bound(folder);
             each != folders_.end() && each->first.starts_with(folder); ++each) {
            std::string name = prefix + each->first.substr(folder.size());
            std::ranges::transform(name, name.begin(), [](char letter) {
                return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
            });
            names.push_back(std::move(name));
        }
    }
    return names;
}

std::optional<Picture> Archive::pictureIn(const std::string& folder, int frame) const {
    const auto frames = folders_.find(folder);
    if (frames == folders_.end()) {
        return std::nullopt;
    }
    const auto found = frame < 0 ? frames->second.begin() : frames->second.find(frame);
    if (found == frames->second.end() || found->second.size > largestPicture) {
        return std::nullopt;
    }
    auto picture =
        readPid(readAt(*found->second.stream, found->second.offset, found->second.size).value_or(""));
    return picture ? std::optional(std::move(*picture)) : std::nullopt;
}

std::optional<Picture> Archive::frame(int area, std::string_view imageSet, int frame) const {
    const std::string name = asciiLower(imageSet);
    for (const auto& [prefix, folder] : prefixesFor(area)) {
        if (name.starts_with(prefix)) {
            return pictureIn(folder + name.substr(prefix.size()), frame);
        }
    }
    return std::nullopt;
}

std::optional<Picture> Archive::tile(int area, std::string_view folder, int number) const {
    return pictureIn(fmt::format("area{}_tilez_{}", area, asciiLower(folder)), number);
}

} // namespace maze::gruntz
