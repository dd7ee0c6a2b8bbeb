#pragma once

#include "editor/art/tile_cache.h"
#include "editor/games/gruntz/game_art.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/format/wwd.h"

namespace editor::gruntz {

/// Draws the tiles of one map. Each look of a tile is put together once for a size, and then only copied.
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
        maze::TileId tile{};
        maze::gruntz::Surface surface = maze::gruntz::Surface::None;
    };

    std::size_t lookIndexOf(maze::TileId tile) const;
    /// `edges` has a bit for each side on which another surface begins.
    QImage compose(maze::TileId tile, unsigned edges, bool alternative, int tilePixels, Quality quality);
    std::string tinted(const std::string& picture, maze::gruntz::Surface surface) const;

    std::shared_ptr<GameArt> art_;
    int area_;
    std::vector<std::string> folders_;
    std::vector<Look> looks_;
    /// For a Claw map: the look of each of its tiles.
    std::vector<std::size_t> standIns_;
    TileCache cache_;
};

} // namespace editor::gruntz
