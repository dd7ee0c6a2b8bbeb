#pragma once

#include "editor/games/gruntz/game_art.h"
#include "libmaze/gruntz/objects/survey.h"

#include <QVarLengthArray>

namespace editor::gruntz {

/// How an object is drawn. All lengths are in tiles.
struct Figure {
    enum class Depth : std::uint8_t {
        SceneryBehind,
        Flat,
        Building,
        Scenery,
        Marker,
        Item,
        Creature,
        SceneryInFront
    };
    struct Part {
        SpriteId sprite{};
        /// From the figure's centre to the part's.
        QPointF offset = {};
    };

    QPointF centre;
    /// What a click on it hits, around the centre.
    QRectF box{-0.5, -0.5, 1, 1};
    Depth depth = Depth::Marker;
    bool isScenery = false;
    /// In the place of the first part.
    const RealPicture* real = nullptr;
    QVarLengthArray<Part, 3> parts;
    /// A megaphone's call order.
    std::optional<int> number;
    /// Which of several kinds of scenery with one picture it is.
    std::optional<int> variant;
    std::size_t object = 0;

    QRectF bounds() const { return box.translated(centre); }
    /// `origin` is where the corner of the map would be in `image`.
    void draw(QImage& image, QPoint origin, int tilePixels, Quality quality, GameArt& art) const;
};

/// Without a survey, the object is taken to stand on the tile that it needs.
Figure figureOf(const maze::gruntz::Object& object, const maze::gruntz::Survey* survey, int area,
                GameArt& art);

/// An object by itself, for palettes and lists.
QImage pictureOf(const maze::gruntz::Object& object, int area, int pixels, GameArt& art);

} // namespace editor::gruntz
