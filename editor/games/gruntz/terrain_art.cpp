#include "editor/games/gruntz/terrain_art.h"

#include "libmaze/gruntz/format/tiles.h"

#include <QPainter>

namespace editor::gruntz {
namespace {

using maze::Cell;
using maze::TileId;
using maze::gruntz::numberOf;
using maze::gruntz::Surface;

/// Every tile with a picture has a lower number. This look and the next stand for unknown and empty tiles.
constexpr std::size_t unknownLook = 465;
constexpr std::size_t emptyLook = unknownLook + 1;
constexpr std::size_t imagesPerLook = 32;

/// For each area: ground, second ground, cliff, water, death area and backdrop.
constexpr std::array<std::array<QRgb, 6>, 8> colours{
    {{0x94BF62, 0xCDB077, 0x7D6A58, 0x3F8FD6, 0x30283A, 0x1C2440},
     {0xDDE9F2, 0xB2CFE3, 0x6C86A6, 0x2F74BD, 0x232A45, 0x1C2440},
     {0x6FB35E, 0xE3CC8E, 0x6B5A50, 0x2AA9C9, 0xD9481F, 0x1C2440},
     {0xF3BFD2, 0xF2DDB0, 0x8A5A3C, 0x62A8E8, 0x4A2A20, 0x7DB8E8},
     {0x4FA37A, 0xC9A96E, 0x7A3B4A, 0x3F8FD6, 0x262038, 0x1C2440},
     {0xE6DFCB, 0xC9A271, 0x7C8794, 0x4FA0DC, 0xC7402A, 0x1C2440},
     {0x78C45F, 0xE0CC94, 0x9A5B44, 0x3F8FD6, 0x30283A, 0x1C2440},
     {0xB3B4C4, 0xC2A594, 0x585673, 0x35A6B8, 0x2B1D45, 0x12142E}}};

std::string surfacePicture(Surface surface, int number, bool alternative) {
    const auto numbered = [](const char* name, int index) { return name + std::to_string(index + 1); };
    switch (surface) {
    case Surface::AlternateGround: return numbered("tile-alt-ground-", (number + (alternative ? 1 : 3)) % 4);
    case Surface::Cliff: return numbered("tile-cliff-", (number + (alternative ? 0 : 1)) % 2);
    case Surface::Water: return numbered("tile-water-", (number + (alternative ? 0 : 1)) % 2);
    case Surface::Death: return numbered("tile-death-", alternative ? 1 : 0);
    case Surface::Backdrop: return numbered("tile-backdrop-", (number + (number / 8)) % 3);
    default: return numbered("tile-ground-", number <= 8 ? (number + (alternative ? 1 : 3)) % 4 : 0);
    }
}

const char* edgePicture(Surface surface) {
    switch (surface) {
    case Surface::Cliff: return "tile-edge-cliff";
    case Surface::Water: return "tile-edge-water";
    case Surface::Death: return "tile-edge-death";
    default: return nullptr;
    }
}

/// A few tiles get another picture, so that wide stretches do not look stamped.
bool isAlternative(Cell cell) {
    const unsigned mixed =
        (static_cast<unsigned>(cell.x) * 73856093U) ^ (static_cast<unsigned>(cell.y) * 19349663U);
    return (mixed >> 7U) % 7 == 3;
}

} // namespace

TerrainArt::TerrainArt(std::shared_ptr<GameArt> art, const maze::gruntz::Wwd& wwd, int area, bool isGruntz)
    : art_(std::move(art)), area_(area) {
    for (const maze::gruntz::WwdPlane& plane : wwd.planes) {
        folders_.push_back(isGruntz && !plane.imageSets.empty() ? plane.imageSets.front() : "");
    }
    for (std::size_t index = 0; index <= emptyLook; ++index) {
        const TileId tile = index == emptyLook ? maze::gruntz::emptyTile : static_cast<TileId>(index);
        looks_.push_back({tile, maze::gruntz::lookOf(tile).surface});
    }
    // Clear, solid, ground, climb and death.
    constexpr std::array<std::size_t, 5> byAttribute{9, 39, 282, 271, 117};
    standIns_.resize(isGruntz ? 0 : 1 + (wwd.table ? wwd.table->records.size() : 0));
    for (std::size_t number = 0; number < standIns_.size(); ++number) {
        const auto attribute = static_cast<std::size_t>(attributeOf(wwd, static_cast<TileId>(number)));
        standIns_[number] = byAttribute[attribute < byAttribute.size() ? attribute : 0];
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

std::string TerrainArt::tinted(const std::string& picture, Surface surface) const {
    return picture + QColor(colours[static_cast<std::size_t>(area_ - 1)][static_cast<std::size_t>(surface)])
                         .name()
                         .toStdString();
}

QImage TerrainArt::compose(TileId tile, unsigned edges, bool alternative, int tilePixels, Quality quality) {
    Sprites& sprites = art_->sprites();
    const maze::gruntz::TileLook& look = maze::gruntz::lookOf(tile);
    const bool shore = look.overlay == "tile-shore";
    QImage image(tilePixels, tilePixels, QImage::Format_RGB32);
    image.fill(colours[static_cast<std::size_t>(area_ - 1)][static_cast<std::size_t>(look.surface)] |
               0xFF000000U);
    const auto add = [&](const std::string& name, int quarters = 0, QPoint at = {}) {
        blit(image, at, sprites.image(sprites.idOf(name, quarters), tilePixels, quality));
    };
    add(tinted(shore ? look.overlay
                     : surfacePicture(look.surface, numberOf(tile), alternative && look.overlay.empty()),
               look.surface));
    for (const int side : {2, 0, 1, 3}) {
        if ((edges & (1U << static_cast<unsigned>(side))) != 0) {
            const bool face = side == 2 && look.surface == Surface::Cliff;
            add(face ? "tile-cliff-face" : edgePicture(look.surface), face ? 0 : side);
        }
    }
    if (const auto part = maze::gruntz::giantRockPart(tile)) {
        add(look.overlay, 0, QPoint(-1 - part->x, -1 - part->y) * tilePixels);
    } else if (look.overlay == "tile-ground-edge") {
        add(tinted(look.overlay, Surface::AlternateGround), numberOf(tile) % 4);
    } else if (!look.overlay.empty() && !shore) {
        add(look.overlay);
    }
    return image;
}

bool TerrainArt::covers(const maze::Plane& plane, maze::Area cells) const {
    if (art_->archive() != nullptr || cells.intersected(plane.tiles.cells()) != cells) {
        return false;
    }
    for (const Cell cell : cells) {
        if (plane.tiles[cell] == maze::gruntz::emptyTile) {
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
    const auto surfaceAt = [&](Cell cell, Surface offMap) {
        return plane.tiles.contains(cell) ? looks_[lookIndexOf(plane.tiles[cell])].surface : offMap;
    };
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
        const Look& look = looks_[index];
        unsigned edges = 0;
        for (unsigned side = 0; side < 4 && edgePicture(look.surface) != nullptr; ++side) {
            edges |= surfaceAt(*cell + offsetOf(maze::allDirections[side]), look.surface) != look.surface
                         ? 1U << side
                         : 0;
        }
        const bool alternative = isAlternative(*cell);
        const std::size_t variant =
            (index * imagesPerLook) + (std::size_t{edges} * 2) + (alternative ? 1 : 0);
        sheet.draw(target.from(at), variant,
                   [&] { return compose(look.tile, edges, alternative, tilePixels, sheet.quality()); });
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
    QImage image = compose(tile, look.surface == Surface::Cliff ? 0xF : 0,
                           look.surface == Surface::Death && !look.isVariant, pixels, Quality::Sharp);
    if (look.isVariant) {
        // Our art does not tell these apart, but the game's does.
        const QImage& plate = art_->plate(numberOf(tile), std::max(1, pixels * 3 / 7));
        blit(image, {pixels - plate.width(), pixels - plate.height()}, plate);
    }
    return image;
}

} // namespace editor::gruntz
