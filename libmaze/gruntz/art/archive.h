#pragma once

#include "libmaze/gruntz/art/picture.h"

#include <filesystem>
#include <iosfwd>
#include <map>

namespace maze::gruntz {

/// The pictures in a designer's own GRUNTZ.REZ. Only its directory is read at first.
class Archive {
public:
    /// Also opens the .ZZZ and .XXX files beside it, whose resources take precedence as in the game.
    static Result<Archive> open(const std::filesystem::path& path);

    /// Adds the resources of one more archive, in the place of those with the same path.
    Result<void> add(std::shared_ptr<std::istream> stream);

    /// The names of those that a map of this area can use, sorted.
    std::vector<std::string> imageSets(int area) const;
    /// A frame below 0 means the first. None if it is missing or damaged.
    std::optional<Picture> frame(int area, std::string_view imageSet, int frame) const;
    /// `folder` is a plane's image set, such as ACTION.
    std::optional<Picture> tile(int area, std::string_view folder, int number) const;

private:
    struct Resource {
        std::shared_ptr<std::istream> stream;
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
    };
    using Frames = std::map<int, Resource>;
    class Walk;

    std::optional<Picture> pictureIn(const std::string& folder, int frame) const;

    /// By their paths in lower case, with underscores between the folders as in the names of image sets.
    std::map<std::string, Frames> folders_;
};

} // namespace maze::gruntz
