#pragma once

#include "editor/art/tile_cache.h"
#include "editor/games/gruntz/game_art.h"
#include "editor/games/gruntz/terrain/tile_composer.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/format/wwd.h"

namespace editor::gruntz {

/// Draws the tiles of one map, each by its own number and never by its neighbours, as the game does. A tile
/// is put together once for a size, and then only copied.
class TerrainArt {
public:
    /// `isGruntz` is false for a Claw map, whose tiles are shown by what they do.
    TerrainArt(std::shared_ptr<GameArt> art, const maze::gruntz::Wwd& wwd, int area, bool isGruntz);

    int area() const { return area_; }

    /// Draws `cells` of a plane into `image`, which shows just those. A plane that wraps is repeated.
    void draw(QImage& image, const maze::Plane& plane, std::size_t planeIndex, maze::Area cells,
              int tilePixels, Quality quality);
    /// Whether `draw` would leave nothing of what is behind.
    bool covers(const maze::Plane& plane, maze::Area cells) const;

    /// One tile by itself.
    QImage picture(maze::TileId tile, int pixels);

private:
    struct Look {
        TileRecipe recipe;
        /// For each variation, what drafts are scaled from.
        std::array<QImage, tileVariations> lastSharp = {};
    };

    std::size_t lookIndexOf(maze::TileId tile) const;
    QImage compose(Look& look, int variation, int tilePixels, Quality quality);

    std::shared_ptr<GameArt> art_;
    int area_;
    std::vector<std::string> folders_;
    std::vector<Look> looks_;
    /// For a Claw map: the look of each of its tiles, by its attribute.
    std::vector<std::size_t> standIns_;
    TileCache cache_;
};

} // namespace editor::gruntz
