#include "editor/games/gruntz/terrain_palette.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/terrain_ink.h"

#include <QPainter>

namespace editor::gruntz {
namespace {

using maze::Cell;
using maze::gruntz::TerrainBrush;

/// A little map that shows what a brush makes.
maze::TileGrid exampleOf(TerrainBrush brush, int area) {
    const int side = brush == TerrainBrush::Wall ? 4 : 3;
    maze::TileGrid tiles({side, side}, maze::gruntz::tile::ground);
    const auto paint = [&](TerrainBrush with, Cell from, Cell to) {
        for (const auto& [cell, tile] : planStroke(tiles, area, with, maze::lineCells(from, to)).edits) {
            tiles[cell] = tile;
        }
    };
    if (brush == TerrainBrush::Stairs) {
        paint(TerrainBrush::Raise, {0, 0}, {2, 0});
    } else if (brush == TerrainBrush::Dock) {
        paint(TerrainBrush::Water, {0, 2}, {2, 2});
    } else if (brush == TerrainBrush::Wall) {
        paint(brush, {0, 1}, {2, 1});
    }
    paint(brush, {1, 1}, {1, 1});
    return tiles;
}

/// A mound and a pit look much alike when they are small.
void addArrow(QImage& image, bool upwards) {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(image.width() / 20.0, (upwards ? 1 : -1) * image.height() / 20.0);
    painter.setPen(QPen(QColor(0x20, 0x20, 0x30), 1));
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{0, -6}, {5, 0}, {2, 0}, {2, 5}, {-2, 5}, {-2, 0}, {-5, 0}}));
}

QImage pictureOf(TerrainBrush brush, TerrainArt& terrain, std::size_t mainPlane, int pixels) {
    const maze::TileGrid tiles = exampleOf(brush, terrain.area());
    QImage large(QSize(tiles.width(), tiles.height()) * pixels, QImage::Format_RGB32);
    large.fill(QColor(0x12, 0x14, 0x2E));
    terrain.draw(large, {tiles, {tiles.size()}}, mainPlane, tiles.cells(), pixels, Quality::Sharp);
    // The outer half of the outer cells is mostly bare ground.
    const int margin = pixels / 4;
    QImage image = large.copy(large.rect().adjusted(margin, margin, -margin, -margin))
                       .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (brush == TerrainBrush::Raise || brush == TerrainBrush::Lower) {
        addArrow(image, brush == TerrainBrush::Raise);
    }
    return image;
}

} // namespace

TerrainInks makeTerrainInks() {
    TerrainInks inks;
    for (const maze::gruntz::BrushKind& kind : maze::gruntz::terrainBrushes()) {
        inks.push_back(std::make_shared<TerrainInk>(kind.brush));
    }
    return inks;
}

std::vector<TilePalette::Brush>
terrainEntries(const TerrainInks& inks, const std::shared_ptr<const MapArt>& art, std::size_t mainPlane) {
    std::vector<TilePalette::Brush> entries;
    for (const maze::gruntz::BrushKind& kind : maze::gruntz::terrainBrushes()) {
        const QIcon icon = lazyIcon([art, mainPlane, brush = kind.brush](int pixels) {
            return pictureOf(brush, art->terrain(), mainPlane, pixels);
        });
        entries.push_back(
            {{icon, toQString(kind.label), toQString(kind.help), toQString(maze::Text::tr("Terrain"))},
             inks.at(entries.size())});
    }
    return entries;
}

} // namespace editor::gruntz
