#include "editor/games/gruntz/terrain_art.h"

#include "libmaze/gruntz/format/tiles.h"

namespace editor::gruntz {
namespace {

using maze::Cell;
using maze::TileId;
using maze::gruntz::numberOf;
using maze::gruntz::Surface;

/// Every tile with a picture has a lower number. This look and the next stand for unknown and empty tiles.
constexpr std::size_t unknownLook = 465;
constexpr std::size_t emptyLook = unknownLook + 1;

/// For Claw's attributes: clear, solid, ground, climb and death.
std::vector<TileRecipe> standInRecipes() {
    using maze::gruntz::Family;
    using maze::gruntz::fullShape;
    return {{.edge = {Family::SecondGround, fullShape}},
            {.kind = TileRecipe::Kind::Solid},
            {.thing = "tile-dock-horizontal"},
            {.thing = "tile-stairs-vertical"},
            {.edge = {Family::Death, fullShape}}};
}

} // namespace

TerrainArt::TerrainArt(std::shared_ptr<GameArt> art, const maze::gruntz::Wwd& wwd, int area, bool isGruntz)
    : art_(std::move(art)), area_(area) {
    for (const maze::gruntz::WwdPlane& plane : wwd.planes) {
        folders_.push_back(isGruntz && !plane.imageSets.empty() ? plane.imageSets.front() : "");
    }
    for (std::size_t index = 0; index <= emptyLook; ++index) {
        looks_.push_back(
            {recipeOf(index == emptyLook ? maze::gruntz::emptyTile : static_cast<TileId>(index), area)});
    }
    if (isGruntz) {
        return;
    }
    const std::vector<TileRecipe> recipes = standInRecipes();
    standIns_.resize(1 + (wwd.table ? wwd.table->records.size() : 0));
    for (std::size_t number = 0; number < standIns_.size(); ++number) {
        const auto attribute = static_cast<std::size_t>(attributeOf(wwd, static_cast<TileId>(number)));
        standIns_[number] = looks_.size() + (attribute < recipes.size() ? attribute : 0);
    }
    for (const TileRecipe& recipe : recipes) {
        looks_.push_back({recipe});
    }
}

std::size_t TerrainArt::lookIndexOf(TileId tile) const {
    const auto number = static_cast<std::size_t>(tile);
    if (tile == maze::gruntz::emptyTile) {
        return emptyLook;
    }
    return standIns_.empty() ? std::min(number, unknownLook)
                             : standIns_[std::min(number, standIns_.size() - 1)];
}

QImage TerrainArt::compose(Look& look, int variation, int tilePixels, Quality quality) {
    QImage& lastSharp = look.lastSharp[static_cast<std::size_t>(variation)];
    // A picture made for the minimap is too coarse to enlarge.
    if (quality == Quality::Draft && lastSharp.width() * 3 >= tilePixels) {
        return lastSharp.scaled(tilePixels, tilePixels);
    }
    // Claw's levels are not Gruntz's areas.
    const int area = standIns_.empty() ? area_ : 1;
    lastSharp = TileComposer(art_->sprites(), area, tilePixels, quality).compose(look.recipe, variation);
    return lastSharp;
}

bool TerrainArt::covers(const maze::Plane& plane, maze::Area cells) const {
    if (art_->archive() != nullptr || cells.intersected(plane.tiles.cells()) != cells) {
        return false;
    }
    for (const Cell cell : cells) {
        const std::size_t index = lookIndexOf(plane.tiles[cell]);
        if (index == emptyLook || looks_[index].recipe.isSeeThrough) {
            return false;
        }
    }
    return true;
}

void TerrainArt::draw(QImage& image, const maze::Plane& plane, std::size_t planeIndex, maze::Area cells,
                      int tilePixels, Quality quality) {
    TileCache::Sheet& sheet = cache_.sheetFor(tilePixels, quality);
    const PixelRows<QRgb> target = pixelRowsOf(image);
    const bool real = art_->archive() != nullptr && planeIndex < folders_.size();
    // Nobody could tell them apart in smaller tiles, of which a great many are drawn.
    const bool showsVariations = tilePixels >= 8;
    for (const Cell shown : cells) {
        const auto cell = plane.topology.resolve(shown);
        const std::size_t index = cell ? lookIndexOf(plane.tiles[*cell]) : emptyLook;
        if (index == emptyLook) {
            continue;
        }
        const QPoint at = QPoint(shown.x - cells.origin.x, shown.y - cells.origin.y) * tilePixels;
        if (const RealPicture* const picture =
                real ? art_->realTile(area_, folders_[planeIndex], numberOf(plane.tiles[*cell])) : nullptr) {
            blit(image, at, picture->at(tilePixels));
            continue;
        }
        Look& look = looks_[index];
        const int variation = showsVariations ? distinctVariation(look.recipe, variationAt(*cell)) : 0;
        const std::size_t place = (index * tileVariations) + static_cast<std::size_t>(variation);
        const auto composeIt = [&] { return compose(look, variation, tilePixels, sheet.quality()); };
        if (look.recipe.isSeeThrough) {
            blit(image, at, sheet.image(place, composeIt));
        } else {
            sheet.draw(target.from(at), place, composeIt);
        }
    }
}

QImage TerrainArt::picture(TileId tile, int pixels) {
    const maze::gruntz::TileLook& look = maze::gruntz::lookOf(tile);
    if (look.surface == Surface::None) {
        return art_->sprites().image("item-nothing", pixels);
    }
    if (tile == maze::gruntz::tile::giantRockCentre) {
        return art_->sprites()
            .image(look.overlay, pixels)
            .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (const RealPicture* const real =
            art_->realTile(area_, look.surface == Surface::Backdrop ? "BACK" : "ACTION", numberOf(tile))) {
        return real->at(pixels);
    }
    const TileComposer composer(art_->sprites(), area_, pixels, Quality::Sharp);
    QImage image = composer.compose({.kind = TileRecipe::Kind::Backdrop}, 0);
    blit(image, {}, composer.compose(recipeOf(tile, area_), 0));
    if (look.isVariant) {
        // Several numbers may share a shape, and only the game's art tells those apart.
        const QImage& plate = art_->plate(numberOf(tile), std::max(1, pixels * 3 / 7));
        blit(image, {pixels - plate.width(), pixels - plate.height()}, plate);
    }
    return image;
}

} // namespace editor::gruntz
