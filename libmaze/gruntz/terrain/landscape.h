#pragma once

#include "libmaze/gruntz/terrain/edges.h"

/// The terrain that a map's tiles show, by the corners of its cells. It is read afresh for every edit, since
/// a map stores nothing but its tiles.
namespace maze::gruntz {

enum class Material : std::uint8_t { Ground, SecondGround, Water, Death };

/// What the inside corners of a family are made of.
Material materialOf(Family family);
/// A whole cell of it.
Edge insideOf(Material material);

/// Both grids have one more column and row than the map.
struct Landscape {
    Grid<Material> materials;
    /// Only their differences mean anything.
    Grid<int> levels;

    /// The cells of the map that touch a corner.
    Area cellsAround(Cell corner) const;
    Shape shapeOf(Cell cell, Material material) const;
    Shape shapeAtLevel(Cell cell, int level) const;
    int lowestLevel(Cell cell) const;
    int highestLevel(Cell cell) const;
    /// None if no tile shows the cell's corners: they form a saddle, hold two materials besides ground, put
    /// one on a cliff, or drop by more than a level.
    std::optional<Edge> edgeAt(Cell cell) const;
};

/// What the cells round one corner say that it is made of.
class MaterialVote {
public:
    void add(const EdgeTable& table, TileId tile, Corner corner);
    /// Ground wins a tie. None if no cell had anything to say.
    std::optional<Material> winner() const;

private:
    std::array<int, 4> weights_{};
};

/// Which corner of `cell` is the one at `corner`.
Corner cornerOf(Cell cell, Cell corner);

/// Floor that hangs together is all on one level. Where cliffs contradict each other, the one nearer to
/// `start` wins. Cliffs on the cells marked in `doubtful`, which may be empty, are not believed.
Landscape readLandscape(const TileGrid& tiles, const EdgeTable& table, Cell start,
                        const Grid<bool>& doubtful = {});

} // namespace maze::gruntz
