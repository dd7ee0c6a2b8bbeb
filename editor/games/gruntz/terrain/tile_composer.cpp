#include "editor/games/gruntz/terrain/tile_composer.h"

#include "editor/games/gruntz/terrain/edge_painter.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/format/tiles.h"

namespace editor::gruntz {
namespace {

using maze::gruntz::Edge;
using maze::gruntz::edgeTable;
using maze::gruntz::Family;
using maze::gruntz::fullShape;
using maze::gruntz::Surface;
using Kind = TileRecipe::Kind;

/// The variations from this one on are rare, and have a detail such as a flower.
constexpr int firstDetailed = 2;

bool hasBackPlane(int area) {
    return edgeTable(area).tileFor({Family::Death, fullShape}) == maze::gruntz::emptyTile;
}

bool hasThinRims(int area) {
    return edgeTable(area).shows(maze::gruntz::emptyTile, {Family::Death, maze::gruntz::Shape(0b0111)});
}

bool isFlat(const TileRecipe& recipe) {
    return recipe.edge.shape.isEmpty() || recipe.edge.shape.isFull();
}

std::string pictureOf(int area, const char* part) {
    return std::string("terrain-") + styleOf(area).name + "-" + part;
}

/// For a tile that the area's tables do not have.
TileRecipe recipeOfThing(maze::TileId tile) {
    const maze::gruntz::TileLook& look = maze::gruntz::lookOf(tile);
    TileRecipe recipe{.thing = look.overlay};
    switch (look.surface) {
    case Surface::AlternateGround: recipe.edge = {Family::SecondGround, fullShape}; break;
    case Surface::Water: recipe.edge = {Family::Water, fullShape}; break;
    case Surface::Death: recipe.edge = {Family::Death, fullShape}; break;
    case Surface::Cliff: recipe.kind = Kind::Solid; break;
    case Surface::Backdrop: recipe.kind = Kind::Backdrop; break;
    case Surface::Ground:
    case Surface::None: break;
    }
    if (const auto part = maze::gruntz::giantRockPart(tile)) {
        recipe.thingAt = {-1 - part->x, -1 - part->y};
    }
    return recipe;
}

} // namespace

TileRecipe recipeOf(maze::TileId tile, int area) {
    if (const auto stairs = maze::gruntz::stairsOf(tile)) {
        return {.kind = Kind::Stairs, .edge = {Family::Cliff, stairs->shape}, .part = stairs->part};
    }
    if (const auto shape = maze::gruntz::dockShape(tile)) {
        return {.kind = Kind::Dock, .edge = {Family::Water, *shape}};
    }
    const maze::gruntz::EdgeTable& table = edgeTable(area);
    const std::optional<Edge> edge = table.edgeOf(tile);
    TileRecipe recipe = edge ? TileRecipe{.edge = *edge} : recipeOfThing(tile);
    // Where rims are thin, the numbers of their notches are blank.
    if (hasThinRims(area) && table.shows(tile, {Family::Death, fullShape})) {
        recipe.edge.shape = fullShape;
    }
    recipe.isSeeThrough = recipe.edge.family == Family::Death && hasBackPlane(area);
    return recipe;
}

int variationAt(maze::Cell cell) {
    const unsigned mixed =
        (static_cast<unsigned>(cell.x) * 73856093U) ^ (static_cast<unsigned>(cell.y) * 19349663U);
    const unsigned chance = (mixed * 2654435761U) >> 27U;
    return static_cast<int>(chance % 2) + (chance < 4 ? firstDetailed : 0);
}

int distinctVariation(const TileRecipe& recipe, int variation) {
    if (!recipe.thing.empty()) {
        return 0;
    }
    return isFlat(recipe) ? variation : variation % firstDetailed;
}

TileComposer::TileComposer(Sprites& sprites, int area, int tilePixels, Quality quality)
    : sprites_(sprites), area_(area), tilePixels_(tilePixels), quality_(quality) {}

QImage TileComposer::sprite(const std::string& name, int quarters) const {
    return sprites_.image(sprites_.idOf(name, quarters), tilePixels_, quality_);
}

/// Every texture joins itself when it is turned by half.
QImage TileComposer::texture(const std::string& name, int variation) const {
    const bool isOdd = variation % 2 == 1;
    QImage image = sprite(name, isOdd ? 2 : 0);
    if (variation >= firstDetailed) {
        blit(image, {}, sprite(name + "-detail").mirrored(isOdd, false));
    }
    return image;
}

QImage TileComposer::inside(Family family, int variation) const {
    if (family == Family::Water) {
        return sprite("tile-water-" + std::to_string(1 + (variation % 2)) +
                      QColor(styleOf(area_).water).name().toStdString());
    }
    if (family != Family::Death) {
        return texture(pictureOf(area_, "second"), variation % firstDetailed);
    }
    if (!hasBackPlane(area_)) {
        return texture(pictureOf(area_, "pit"), variation);
    }
    QImage nothing(tilePixels_, tilePixels_, QImage::Format_ARGB32_Premultiplied);
    nothing.fill(Qt::transparent);
    return nothing;
}

void TileComposer::paintEdge(QImage& ground, const TileRecipe& recipe, int variation) const {
    const Family family = recipe.edge.family;
    EdgePainter painter(ground, styleOf(area_), recipe.edge.shape, variation);
    if (recipe.kind == Kind::Stairs) {
        painter.paintStairs(recipe.part);
    } else if (recipe.kind == Kind::Dock) {
        painter.paintDock();
    } else if (family == Family::Cliff) {
        painter.paintCliff();
    } else if (family == Family::SecondGround) {
        painter.paintSecondGround(inside(family, variation));
    } else if (family == Family::Water) {
        painter.paintShore(inside(family, variation));
    } else if (hasThinRims(area_)) {
        painter.paintThinRim(inside(family, variation));
    } else {
        painter.paintRim(inside(family, variation));
    }
}

QImage TileComposer::surface(const TileRecipe& recipe, int variation) const {
    if (recipe.kind == Kind::Backdrop) {
        return texture(pictureOf(area_, "pit"), variation);
    }
    if (recipe.edge.shape.isFull()) {
        return inside(recipe.edge.family, variation);
    }
    QImage image = texture(pictureOf(area_, "ground"), variation);
    if (recipe.kind == Kind::Solid) {
        EdgePainter(image, styleOf(area_), maze::gruntz::Shape(0b0011), variation).paintSolid();
    } else if (!isFlat(recipe)) {
        paintEdge(image, recipe, variation);
    }
    return image;
}

QImage TileComposer::compose(const TileRecipe& recipe, int variation) const {
    QImage image = surface(recipe, variation);
    if (!recipe.thing.empty()) {
        blit(image, recipe.thingAt * tilePixels_, sprite(recipe.thing));
    }
    if (!recipe.isSeeThrough) {
        image.convertTo(QImage::Format_RGB32);
    }
    return image;
}

} // namespace editor::gruntz
