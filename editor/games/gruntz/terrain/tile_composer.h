#pragma once

#include "editor/art/sprites.h"
#include "libmaze/gruntz/terrain/edges.h"

namespace editor::gruntz {

/// What our picture of a tile is made of. It follows from the tile's number and the area alone.
struct TileRecipe {
    enum class Kind : std::uint8_t { Terrain, Stairs, Dock, Solid, Backdrop };

    Kind kind = Kind::Terrain;
    maze::gruntz::Edge edge = {};
    maze::gruntz::Stairs::Part part = {};
    /// The picture of what stands on it, if anything does, and where that starts, in tiles.
    std::string thing = {};
    QPoint thingAt = {};
    /// Whether the back plane shows through some of it.
    bool isSeeThrough = false;
};

TileRecipe recipeOf(maze::TileId tile, int area);

/// A tile has this many slightly different pictures, so that wide stretches do not look stamped.
inline constexpr int tileVariations = 4;
/// Which of them a cell gets.
int variationAt(maze::Cell cell);
/// The first variation that gives the same picture.
int distinctVariation(const TileRecipe& recipe, int variation);

/// Puts tiles of one area and size together.
class TileComposer {
public:
    TileComposer(Sprites& sprites, int area, int tilePixels, Quality quality);

    /// It has an alpha channel only if the recipe is see-through.
    QImage compose(const TileRecipe& recipe, int variation) const;

private:
    QImage sprite(const std::string& name, int quarters = 0) const;
    QImage texture(const std::string& name, int variation) const;
    QImage inside(maze::gruntz::Family family, int variation) const;
    QImage surface(const TileRecipe& recipe, int variation) const;
    void paintEdge(QImage& ground, const TileRecipe& recipe, int variation) const;

    Sprites& sprites_;
    int area_;
    int tilePixels_;
    Quality quality_;
};

} // namespace editor::gruntz
