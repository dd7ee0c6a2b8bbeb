#pragma once

#include "editor/art/tile_cache.h"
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

        /// All that is on one cell must be drawn before the next cell. `neighbours` decides the shape of
        /// walls, doors and castles.
        void draw(maze::Cell cell, Tile tile, const maze::Plane& neighbours);
        void draw(maze::Cell cell, SpriteId sprite, maze::Cell part = {});
        /// Also marks what a designer must see although the game does not show it.
        void drawForEditing(maze::Cell cell, Tile tile, const maze::Plane& neighbours);
        QImage take() { return std::move(image_); }

    private:
        void fillWithBackground();
        QImage overBackground(SpriteId sprite, maze::Cell phase);
        /// False if no castle picture covers the cell.
        bool drawCastle(maze::Cell cell, const maze::Plane& neighbours);

        BoardArt& art_;
        maze::Area cells_;
        int tilePixels_;
        Quality quality_;
        QImage image_;
        PixelRows<QRgb> pixels_;
        TileCache::Sheet& composed_;
        QImage background_;
        std::optional<maze::Cell> lastDrawn_;
    };

    /// One whole tile by itself.
    QImage picture(Tile tile, int pixels);

private:
    SpriteId spriteOf(Tile tile) const;

    Sprites sprites_;
    /// By background.
    std::map<std::string, TileCache> caches_;
    std::array<SpriteId, 16> walls_{};
    /// By character.
    std::array<SpriteId, 0x100> tiles_{};
};

} // namespace editor::mcminos
