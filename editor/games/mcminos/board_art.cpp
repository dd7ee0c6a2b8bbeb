#include "editor/games/mcminos/board_art.h"

#include "editor/common/words.h"
#include "libmaze/mcminos/format/looks.h"

#include <QPainter>

namespace editor::mcminos {
namespace {

using maze::Cell;

/// Every background repeats after this many tiles.
constexpr int backgroundSide = 2;

const char* doorPicture(Tile door, bool vertical) {
    if (door == Tile::ClosedDoor) {
        return vertical ? "door-closed-vertical" : "door-closed-horizontal";
    }
    return vertical ? "door-open-vertical" : "door-open-horizontal";
}

void writeCharacter(QImage& image, QRect cell, Tile tile) {
    QPainter painter(&image);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, cell.height() / 2));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(0xFF, 0xB8, 0x30));
    painter.drawText(cell, Qt::AlignCenter, toQString(maze::mcminos::tileSet().describe(idOf(tile)).code));
}

} // namespace

BoardArt::BoardArt() : sprites_(QStringLiteral(":/art/mcminos")) {
    for (std::size_t shape = 0; shape < walls_.size(); ++shape) {
        walls_[shape] = sprites_.idOf((shape < 10 ? "wall-0" : "wall-") + std::to_string(shape));
    }
    tiles_.fill(sprites_.idOf("unknown"));
    for (const maze::TileKind& kind : maze::mcminos::tileSet().kinds()) {
        const Tile tile = maze::mcminos::tileOf(kind.id);
        SpriteId& sprite = tiles_.at(characterOf(tile));
        if (isBreakableWall(tile)) {
            sprite = walls_[0];
        } else {
            sprite = sprites_.idOf(isDoor(tile) ? doorPicture(tile, false) : kind.name);
        }
    }
}

SpriteId BoardArt::spriteOf(Tile tile) const {
    return tiles_[characterOf(tile) < tiles_.size() ? characterOf(tile) : 0];
}

QImage BoardArt::picture(Tile tile, int pixels) {
    if (tile == Tile::Castle) {
        return sprites_.image(spriteOf(tile), pixels)
            .scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QImage image = sprites_.image(spriteOf(tile), pixels);
    if (tile == Tile::InvisibleWall) {
        blit(image, {}, sprites_.image("wall-invisible", pixels), image.rect());
    } else if (kindOf(tile) == nullptr) {
        writeCharacter(image, image.rect(), tile);
    }
    return image;
}

BoardArt::Sheet::Sheet(BoardArt& art, std::string_view background, maze::Area cells, int tilePixels,
                       Quality quality)
    : art_(art), cells_(cells), tilePixels_(tilePixels), quality_(quality),
      image_(QSize(cells.size.width, cells.size.height) * tilePixels, QImage::Format_RGB32),
      pixels_(pixelRowsOf(image_)),
      composed_(art.caches_[std::string(background)].sheetFor(tilePixels, quality)),
      background_(art.sprites_.image(background, tilePixels, composed_.quality())) {
    if (!image_.isNull()) {
        fillWithBackground();
    }
}

void BoardArt::Sheet::fillWithBackground() {
    const PixelRows<const QRgb> pattern = pixelRowsOf(std::as_const(background_));
    const QPoint start = QPoint(cells_.origin.x, cells_.origin.y) * tilePixels_;
    const QSize period = background_.size();
    const QSize size = image_.size();
    for (int y = 0; y < size.height(); ++y) {
        QRgb* const row = pixels_.from({0, y}).first;
        const QRgb* const from = pattern.from({0, (start.y() + y) % period.height()}).first;
        const int first = std::min(period.width(), size.width());
        for (int x = 0; x < first;) {
            const int column = (start.x() + x) % period.width();
            const int run = std::min(period.width() - column, first - x);
            std::copy_n(from + column, run, row + x);
            x += run;
        }
        for (int done = first; done < size.width(); done *= 2) {
            std::copy_n(row, std::min(done, size.width() - done), row + done);
        }
    }
}

QImage BoardArt::Sheet::overBackground(SpriteId sprite, Cell phase) {
    const QRect square(0, 0, tilePixels_, tilePixels_);
    QImage tile = background_.copy(square.translated(QPoint(phase.x, phase.y) * tilePixels_));
    blit(tile, {}, art_.sprites_.image(sprite, tilePixels_, composed_.quality()), square);
    return tile;
}

void BoardArt::Sheet::draw(Cell cell, SpriteId sprite, Cell part) {
    if (pixels_.first == nullptr) {
        return;
    }
    const QPoint at = QPoint(cell.x - cells_.origin.x, cell.y - cells_.origin.y) * tilePixels_;
    const bool isBare = std::exchange(lastDrawn_, cell) != cell;
    if (!isBare || part != Cell{}) {
        const QRect from(QPoint(part.x, part.y) * tilePixels_, QSize(tilePixels_, tilePixels_));
        blit(image_, at, art_.sprites_.image(sprite, tilePixels_, quality_), from);
        return;
    }
    const Cell phase{cell.x % backgroundSide, cell.y % backgroundSide};
    const int index = (((static_cast<int>(sprite) * backgroundSide) + phase.y) * backgroundSide) + phase.x;
    composed_.draw(pixels_.from(at), static_cast<std::size_t>(index),
                   [&] { return overBackground(sprite, phase); });
}

bool BoardArt::Sheet::drawCastle(Cell cell, const maze::Plane& neighbours) {
    bool covered = false;
    // Quarter by quarter, so that a castle can lie across an edge that wraps.
    for (const Cell quarter : {Cell{1, 1}, Cell{0, 1}, Cell{1, 0}, Cell{0, 0}}) {
        if (maze::mcminos::anchorsCastle(neighbours, cell - quarter + Cell{0, 1})) {
            draw(cell, art_.spriteOf(Tile::Castle), quarter);
            covered = true;
        }
    }
    return covered;
}

void BoardArt::Sheet::draw(Cell cell, Tile tile, const maze::Plane& neighbours) {
    if (isBreakableWall(tile)) {
        draw(cell, art_.walls_[static_cast<std::size_t>(maze::mcminos::wallShape(neighbours, cell))]);
    } else if (isDoor(tile)) {
        draw(cell, art_.sprites_.idOf(doorPicture(tile, maze::mcminos::isVerticalDoor(neighbours, cell))));
    } else if (tile == Tile::Castle) {
        drawCastle(cell, neighbours);
    } else if (tile != Tile::Floor) {
        draw(cell, art_.spriteOf(tile));
    }
}

void BoardArt::Sheet::drawForEditing(Cell cell, Tile tile, const maze::Plane& neighbours) {
    if (tile != Tile::Castle) {
        draw(cell, tile, neighbours);
    } else if (!drawCastle(cell, neighbours)) {
        draw(cell, art_.sprites_.idOf("castle-part"));
    }
    constexpr int smallestLegible = 10;
    if (tile == Tile::InvisibleWall) {
        draw(cell, art_.sprites_.idOf("wall-invisible"));
    } else if (tilePixels_ >= smallestLegible && art_.spriteOf(tile) == art_.tiles_[0] &&
               kindOf(tile) == nullptr && !image_.isNull()) {
        const Cell at = cell - cells_.origin;
        writeCharacter(image_, {QPoint(at.x, at.y) * tilePixels_, QSize(tilePixels_, tilePixels_)}, tile);
    }
}

} // namespace editor::mcminos
