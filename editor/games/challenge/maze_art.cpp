#include "editor/games/challenge/maze_art.h"

#include "editor/common/words.h"
#include "libmaze/challenge/format/line_file.h"
#include "libmaze/core/files.h"

#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace editor::challenge {
namespace {

struct Suggestion {
    const char* picture;
    std::vector<const char*> words;
};

std::vector<Suggestion> suggestionsFor(Media media) {
    switch (media) {
    case Media::RoomType:
        return {{"room-stone", {"stone", "castle"}},
                {"room-brick", {"brick"}},
                {"room-wood", {"wood", "library", "cabin"}},
                {"room-cave", {"cave", "rock", "mine"}},
                {"room-ice", {"ice", "snow", "crystal"}},
                {"room-garden", {"garden", "hedge", "forest"}},
                {"room-outside", {"outside"}}};
    case Media::Challenger:
        return {{"challenger-wizard", {"wizard", "mage", "witch"}},
                {"challenger-slime", {"slime"}},
                {"challenger-owl", {"owl", "bird"}},
                {"challenger-robot", {"robot"}},
                {"challenger-dragon", {"dragon"}},
                {"challenger-knight", {"knight", "guard"}}};
    case Media::Secret:
        return {{"secret-key", {"key", "schlüssel"}},
                {"secret-gem", {"gem", "stone", "crystal", "star"}},
                {"secret-book", {"book", "map", "scroll"}}};
    case Media::Decoration:
        return {
            {"decoration-torch", {"torch", "lamp"}},       {"decoration-banner", {"banner", "flag"}},
            {"decoration-painting", {"paint", "picture"}}, {"decoration-window", {"window"}},
            {"decoration-shelf", {"shelf", "book"}},       {"decoration-vines", {"vine", "ivy", "plant"}}};
    case Media::Contents: return {{"treasure", {}}};
    case Media::Chest: return {{"chest-closed", {}}};
    case Media::Passage: return {{"passage-closed", {}}};
    case Media::Lighting: return {{"decoration-torch", {}}};
    }
    return {};
}

} // namespace

std::string MazeArt::pictureFor(Media media, std::string_view name) {
    const std::vector<Suggestion> all = suggestionsFor(media);
    const std::string lower = maze::challenge::folded(name);
    std::size_t sum = 0;
    for (const char letter : lower) {
        sum += static_cast<unsigned char>(letter);
    }
    const auto found = std::ranges::find_if(all, [&](const Suggestion& each) {
        return std::ranges::any_of(each.words,
                                   [&](const char* word) { return lower.find(word) != std::string::npos; });
    });
    if (found != all.end()) {
        return found->picture;
    }
    // An unknown room is never taken for the outside, which comes last.
    const std::size_t choices = media == Media::RoomType ? all.size() - 1 : all.size();
    return all[sum % choices].picture;
}

QColor MazeArt::floorOf(std::string_view roomType) {
    static const std::map<std::string, QRgb> floors{{"room-stone", 0xE4E2E6},  {"room-brick", 0xF2CDBC},
                                                    {"room-wood", 0xEED7A8},   {"room-cave", 0xD2C6DE},
                                                    {"room-ice", 0xCFEAF8},    {"room-garden", 0xCBE8B4},
                                                    {"room-outside", 0xFFF3B8}};
    return floors.at(pictureFor(Media::RoomType, roomType));
}

QSvgRenderer& MazeArt::scene(const std::string& name) {
    return scenes_.try_emplace(name, QStringLiteral(":/art/challenge/%1.svg").arg(toQString(name)))
        .first->second;
}

QImage MazeArt::makersPicture(const DataFolder* data, Media media, std::string_view name,
                              std::string_view ending) {
    const auto path = data != nullptr ? data->file(media, name, ending) : std::nullopt;
    if (!path) {
        return {};
    }
    // Each is a whole layer of nearly 3 MB.
    constexpr std::size_t mostKept = 40;
    if (makers_.size() > mostKept) {
        makers_.clear();
    }
    const auto [entry, isNew] = makers_.try_emplace(*path);
    constexpr int longestSide = 4096;
    if (QImageReader reader(toQString(maze::utf8Of(*path)));
        isNew && std::max(reader.size().width(), reader.size().height()) <= longestSide) {
        entry->second = reader.read();
    }
    return entry->second;
}

QImage MazeArt::picture(const std::string& name, int pixels, const DataFolder* data) {
    if (name.size() < 2 || name[1] != ':') {
        return sprites_.image(name, pixels);
    }
    const auto media = static_cast<Media>(name[0] - '0');
    if (media != Media::RoomType) {
        return sprites_.image(pictureFor(media, name.substr(2)), pixels);
    }
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (const QImage own = makersPicture(data, media, name.substr(2), " Room.png"); !own.isNull()) {
        painter.drawImage(image.rect(), own,
                          QRect((own.width() - own.height()) / 2, 0, own.height(), own.height()));
    } else {
        // The far left corner shows most of its character.
        scene(pictureFor(media, name.substr(2)))
            .render(&painter, QRectF(-0.5 * pixels, -0.55 * pixels, 3.52 * pixels, 1.6 * pixels));
    }
    return image;
}

} // namespace editor::challenge
