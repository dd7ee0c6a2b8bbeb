// The part of MapCanvas that draws links, the selection and what is about to be put down.
#include "editor/art/theme.h"
#include "editor/canvas/overlays.h"
#include "editor/games/gruntz/arrows.h"
#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/object_fields.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"

#include <QPainter>

namespace editor::gruntz {
namespace {

using maze::Cell;
using maze::gruntz::tileSide;
using maze::gruntz::Word;

/// With more selected than this, bold arrows would only be a thicket.
constexpr std::size_t mostWithBoldLinks = 200;
constexpr std::size_t mostDrawnInFull = 40;

QRectF rectOfCells(maze::Area cells) {
    return QRectF(cells.origin.x, cells.origin.y, cells.size.width, cells.size.height);
}

} // namespace

void MapCanvas::paintOver(QPainter& painter, maze::Area exposed) {
    painter.save();
    if (drag_ && drag_->kind == Drag::Kind::Move && drag_->hasMoved) {
        paintGhost(painter, exposed, carried_, distanceOf(*drag_));
    } else if (const auto cell = hoveredCell(); cell && box_.tool() == Tool::PlaceObject && takesMouse()) {
        maze::gruntz::Object single = box_.prototype();
        maze::gruntz::centreOn(single, {});
        single[Word::Score] = single.logic == "InGameIcon" && single[Word::Score] > 0
                                  ? maze::gruntz::nextCallOrder(level().objects())
                                  : single[Word::Score];
        paintGhost(painter, exposed, box_.clipping().value_or(maze::gruntz::Clipping{{single}, {}}),
                   maze::gruntz::pixelsOf(box_.clipping() ? pasteOffsetFor(*cell) : *cell));
    }
    paintSelection(painter, exposed);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLinks(painter, exposed);
    paintRanges(painter);
    if (drag_ && drag_->kind == Drag::Kind::Band && drag_->hasMoved) {
        painter.setPen(QPen(selectionColor, devicePixelRatioF()));
        painter.setBrush(withAlpha(selectionColor, 50));
        painter.drawRect(QRectF(drag_->from * tilePixels(), drag_->to * tilePixels()));
    }
    painter.restore();
}

void MapCanvas::paintLinks(QPainter& painter, maze::Area exposed) const {
    const Arrows arrows{painter, tilePixels(), devicePixelRatioF(), rectOfCells(exposed)};
    const auto isBold = [this](const maze::gruntz::Link& link) {
        return selected().size() <= mostWithBoldLinks &&
               (std::ranges::binary_search(selected(), link.source) ||
                std::ranges::binary_search(selected(), link.target));
    };
    // From far away the lines would hide the map.
    constexpr double farAway = 0.3;
    if (!(*art_->layers())[art_->layerOf(Overlay::Links)].hidden && zoom() > farAway) {
        const bool areMany = art_->links().size() > mostDrawnInFull;
        for (const maze::gruntz::Link& link : art_->links()) {
            if (areMany && quality() == Quality::Sharp) {
                arrows.faint(link);
            } else if (!areMany && !isBold(link)) {
                arrows.bold(link.from, link.to, colorOf(link.kind), 0.5);
            }
        }
    }
    for (const maze::gruntz::Link& link : art_->links()) {
        if (isBold(link)) {
            arrows.bold(link.from, link.to, colorOf(link.kind));
        }
    }
    const auto cell = hoveredCell();
    if (!cell || box_.tool() != Tool::Link) {
        return;
    }
    const auto source = drag_ && drag_->hasMoved ? linkSourceAt(cellOf(drag_->from)) : std::nullopt;
    if (source || (selected().size() == 1 && linkFieldOf(level(), selected().front()))) {
        arrows.bold(level().objects()[source ? *source : selected().front()].tile(), *cell, Qt::white);
    }
}

void MapCanvas::paintSelection(QPainter& painter, maze::Area exposed) const {
    const QRectF view = rectOfCells(exposed.grown(1));
    const int width = qRound(2 * devicePixelRatioF());
    const auto frame = [&](QRect rect, int thickness, const QColor& color) {
        painter.fillRect(rect.left(), rect.top(), rect.width(), thickness, color);
        painter.fillRect(rect.left(), rect.bottom() - thickness + 1, rect.width(), thickness, color);
        painter.fillRect(rect.left(), rect.top(), thickness, rect.height(), color);
        painter.fillRect(rect.right() - thickness + 1, rect.top(), thickness, rect.height(), color);
    };
    for (const Figure& figure : selected().empty() ? std::span<const Figure>() : art_->figures()) {
        if (!view.intersects(figure.bounds()) || !std::ranges::binary_search(selected(), figure.object)) {
            continue;
        }
        const QRect rect = QRectF(figure.bounds().topLeft() * tilePixels(), figure.box.size() * tilePixels())
                               .toRect()
                               .adjusted(-width, -width, width, width);
        frame(rect.adjusted(-width / 2, -width / 2, width / 2, width / 2), 2 * width, QColor(16, 18, 28));
        frame(rect, width, selectionColor);
        // It is drawn in the middle of its tile, so a dot shows where it really is.
        const maze::gruntz::Object& object = level().objects()[figure.object];
        if (const QPointF exact = QPointF(object[Word::X], object[Word::Y]) / tileSide;
            level().isGruntz() && exact != figure.centre && zoom() >= 0.5) {
            const QRect dot((exact * tilePixels()).toPoint() - QPoint(width, width),
                            QSize(2 * width, 2 * width));
            painter.fillRect(dot.adjusted(-width / 2, -width / 2, width / 2, width / 2), QColor(16, 18, 28));
            painter.fillRect(dot, selectionColor);
        }
    }
}

void MapCanvas::paintGhost(QPainter& painter, maze::Area exposed, const maze::gruntz::Clipping& clipping,
                           Cell pixels) const {
    const Cell step{maze::floorDiv(pixels.x + (tileSide / 2), tileSide),
                    maze::floorDiv(pixels.y + (tileSide / 2), tileSide)};
    const maze::Area bounds = clipping.bounds();
    constexpr int overhang = 4;
    const maze::Area cells =
        maze::Area{bounds.origin + step, bounds.size}.grown(overhang).intersected(exposed);
    if (cells.empty()) {
        return;
    }
    QImage image(pixelsOf(cells).size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    maze::Plane plane{maze::TileGrid(cells.size, maze::gruntz::emptyTile), {cells.size}};
    for (const maze::CellEdit& edit : clipping.tiles) {
        if (cells.contains(edit.cell + step)) {
            plane.tiles[edit.cell + step - cells.origin] = edit.tile;
        }
    }
    art_->terrain().draw(image, plane, level().mainPlane(), plane.tiles.cells(), tilePixels(), quality());
    for (maze::gruntz::Object object : clipping.objects) {
        shiftBy(object, pixels);
        if (cells.grown(overhang).contains(object.tile())) {
            figureOf(object, nullptr, art_->terrain().area(), art_->gameArt())
                .draw(image, -pixelsOf(cells).topLeft(), tilePixels(), quality(), art_->gameArt());
        }
    }
    painter.setOpacity(0.75);
    painter.drawImage(pixelsOf(cells).topLeft(), image);
    painter.setOpacity(1);
}

} // namespace editor::gruntz
