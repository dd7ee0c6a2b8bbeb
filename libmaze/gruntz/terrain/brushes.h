#pragma once

#include "libmaze/core/painting.h"

/// Painting terrain without choosing a number. The painted cell becomes the inside, and the edge appears in
/// the cells round it.
namespace maze::gruntz {

enum class TerrainBrush : std::uint8_t {
    Ground,
    SecondGround,
    Water,
    Death,
    Raise,
    Lower,
    Wall,
    Stairs,
    Dock
};

struct BrushKind {
    TerrainBrush brush{};
    /// For the command line.
    std::string_view name;
    Text label;
    Text help;
};

/// In the order of the palette.
std::span<const BrushKind> terrainBrushes();

struct PlannedStroke {
    /// Each cell once, and only those that change.
    std::vector<CellEdit> edits;
    std::vector<RefusedCell> refusals;
};

/// What one drag over `cells` and its mirror images would do. Raising and lowering go one level from where
/// the first cell is. Cells off the map are passed over.
PlannedStroke planStroke(const TileGrid& tiles, int area, TerrainBrush brush, std::span<const Cell> cells,
                         Symmetry symmetry = {});

/// Puts a cliff, one cell thick, all round a flat map.
void addBorder(TileGrid& tiles, int area);

} // namespace maze::gruntz
