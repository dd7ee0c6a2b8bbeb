#pragma once

#include "editor/games/gruntz/map_art.h"
#include "editor/panels/tile_palette.h"

namespace editor::gruntz {

/// One for each of `maze::gruntz::terrainBrushes`. All open maps share them, as they share the paint box.
using TerrainInks = std::vector<std::shared_ptr<const Ink>>;
TerrainInks makeTerrainInks();

/// The entries that head the tile palette, pictured in the map's own art.
std::vector<TilePalette::Brush>
terrainEntries(const TerrainInks& inks, const std::shared_ptr<const MapArt>& art, std::size_t mainPlane);

} // namespace editor::gruntz
