#pragma once

#include "editor/art/sprites.h"
#include "libmaze/challenge/format/data_folder.h"

#include <QColor>
#include <QSvgRenderer>

namespace editor::challenge {

using maze::challenge::DataFolder;
using maze::challenge::Media;

/// Our own pictures for the named things of a maze, and the maker's where his Data folder has them.
class MazeArt {
public:
    Sprites& sprites() { return sprites_; }

    /// Our picture for a name: one that a word in it suggests, or else always the same one for that name.
    static std::string pictureFor(Media media, std::string_view name);
    /// A room of this type on the map.
    static QColor floorOf(std::string_view roomType);

    /// One that a field's choice or the palette names.
    QImage picture(const std::string& name, int pixels, const DataFolder* data);

    QSvgRenderer& scene(const std::string& name);
    /// Null if the Data folder has no such picture, or there is none.
    QImage makersPicture(const DataFolder* data, Media media, std::string_view name, std::string_view ending);

private:
    Sprites sprites_{QStringLiteral(":/art/challenge")};
    std::map<std::string, QSvgRenderer> scenes_;
    std::map<std::filesystem::path, QImage> makers_;
};

} // namespace editor::challenge
