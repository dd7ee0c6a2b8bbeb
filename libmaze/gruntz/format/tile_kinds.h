#pragma once

#include "libmaze/core/tile_map.h"

/// What each tile's number usually shows. What it does is up to the map's own table.
namespace maze::gruntz {

/// What fills a tile, behind anything that stands on it.
enum class Surface : std::uint8_t { Ground, AlternateGround, Cliff, Water, Death, Backdrop, None };

struct TileLook {
    Surface surface = Surface::Ground;
    /// The picture on top; empty for the bare surface.
    std::string overlay;
    /// Whether it is one of many pictures of the same terrain, which only the game's art tells apart.
    bool isVariant = false;
};

/// The kinds are the same in all areas, but not which number an edge has when it is turned.
const TileSet& tileSet(int area = 1);
const TileLook& lookOf(TileId tile);

/// What is left when the thing on a tile is taken away.
TileId surfaceUnder(TileId tile, int area);

} // namespace maze::gruntz
