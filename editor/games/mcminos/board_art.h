#pragma once

#include "editor/art/sprites.h"
#include "libmaze/mcminos/format/tiles.h"

namespace editor::mcminos {

using maze::mcminos::Tile;

/// McMinos' pictures, and which one a tile takes among its neighbours.
class BoardArt {
public:
    BoardArt();

    Sprites& sprites() { return sprites_; }

    /// Draws cells into an image that starts as bare background.
    class Sheet {
    public:
        Sheet(BoardArt& art, std::string_view background, maze::Area cells, int tilePixels, Quality quality);

        /// `neighbours` decides the shape of walls, doors and castles.
        void draw(maze::Cell cell, Tile tile, const maze::Plane& neighbours);
        void draw(maze::Cell cell, SpriteId sprite, maze::Cell part = {});
        /// Also marks what a designer must see although the game does not show it.
        void drawForEditing(maze::Cell cell, Tile tile, const maze::Plane& neighbours);
        QImage take() { return std::move(image_); }

    private:
        /// False if no castle picture covers the cell.
        bool drawCastle(maze::Cell cell, const maze::Plane& neighbours);

        BoardArt& art_;
        maze::Area cells_;
        int tilePixels_;
        Quality quality_;
        QImage image_;
        PixelRows<QRgb> pixels_;
        /// By sprite, once it has been asked for.
        std::vector<PixelRows<const QRgb>> sprites_;
    };

    /// One whole tile by itself.
    QImage picture(Tile tile, int pixels);

private:
    SpriteId spriteOf(Tile tile) const;

    Sprites sprites_;
    std::array<SpriteId, 16> walls_{};
    /// By character.
    std::array<SpriteId, 0x100> tiles_{};
};

} // namespace editor::mcminos
