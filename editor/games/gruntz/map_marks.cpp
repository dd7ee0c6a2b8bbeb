#include "editor/games/gruntz/map_marks.h"

#include "editor/art/theme.h"
#include "editor/canvas/overlays.h"
#include "editor/games/gruntz/arrows.h"
#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/objects/addresses.h"

#include <QPainter>

namespace editor::gruntz {
namespace {

using maze::Cell;
using maze::gruntz::Ranges;
using maze::gruntz::tileSide;
using maze::gruntz::Word;

/// With more selected than this, bold arrows would only be a thicket.
constexpr std::size_t mostWithBoldLinks = 200;
constexpr std::size_t mostDrawnInFull = 40;
constexpr QColor rimColor(16, 18, 28);
constexpr QColor dangerColor(255, 120, 96);
constexpr QColor wanderColor(255, 226, 110);

QRectF rectOfCells(maze::Area cells) {
    return QRectF(cells.origin.x, cells.origin.y, cells.size.width, cells.size.height);
}

Arrows arrowsFor(const MapMarks& marks) {
    return {marks.painter, marks.canvas.tilePixels(), marks.canvas.devicePixelRatioF(),
            rectOfCells(marks.exposed)};
}

void fillRim(QPainter& painter, QRect rect, int thickness, const QColor& color) {
    painter.fillRect(rect.left(), rect.top(), rect.width(), thickness, color);
    painter.fillRect(rect.left(), rect.bottom() - thickness + 1, rect.width(), thickness, color);
    painter.fillRect(rect.left(), rect.top(), thickness, rect.height(), color);
    painter.fillRect(rect.right() - thickness + 1, rect.top(), thickness, rect.height(), color);
}

} // namespace

Ranges selectedRanges(const MapCanvas& canvas) {
    const Level& level = canvas.level();
    if (canvas.selected().size() != 1 || !level.isGruntz() ||
        canvas.selected().front() >= level.objectCount()) {
        return {};
    }
    return rangesOf(level.objects()[canvas.selected().front()], level.survey());
}

void MapMarks::selection() const {
    if (canvas.selected().empty()) {
        return;
    }
    const QRectF view = rectOfCells(exposed.grown(1));
    const int tile = canvas.tilePixels();
    const int width = qRound(2 * canvas.devicePixelRatioF());
    const QMargins rim(width / 2, width / 2, width / 2, width / 2);
    for (const Figure& figure : canvas.mapArt().figures()) {
        if (!view.intersects(figure.bounds()) || !canvas.isSelected(figure.object)) {
            continue;
        }
        const QRect rect = QRectF(figure.bounds().topLeft() * tile, figure.box.size() * tile)
                               .toRect()
                               .adjusted(-width, -width, width, width);
        fillRim(painter, rect + rim, 2 * width, rimColor);
        fillRim(painter, rect, width, selectionColor);
        // It is drawn in the middle of its tile, so a dot shows where it really is.
        const maze::gruntz::Object& object = canvas.level().objects()[figure.object];
        const QPointF exact = QPointF(object[Word::X], object[Word::Y]) / tileSide;
        if (canvas.level().isGruntz() && exact != figure.centre && canvas.zoom() >= 0.5) {
            const QRect dot((exact * tile).toPoint() - QPoint(width, width), QSize(2 * width, 2 * width));
            painter.fillRect(dot + rim, rimColor);
            painter.fillRect(dot, selectionColor);
        }
    }
}

void MapMarks::links() const {
    const MapArt& art = canvas.mapArt();
    const Arrows arrows = arrowsFor(*this);
    const auto isBold = [this](const maze::gruntz::Link& link) {
        return canvas.selected().size() <= mostWithBoldLinks &&
               (canvas.isSelected(link.source) || canvas.isSelected(link.target));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // From far away the lines would hide the map.
    constexpr double farAway = 0.3;
    if (!(*art.layers())[art.layerOf(Overlay::Links)].hidden && canvas.zoom() > farAway) {
        const bool areMany = art.links().size() > mostDrawnInFull;
        for (const maze::gruntz::Link& link : art.links()) {
            if (areMany && canvas.quality() == Quality::Sharp) {
                arrows.faint(link);
            } else if (!areMany && !isBold(link)) {
                arrows.bold(link.from, link.to, colorOf(link.kind), 0.5);
            }
        }
    }
    for (const maze::gruntz::Link& link : art.links()) {
        if (isBold(link)) {
            arrows.bold(link.from, link.to, colorOf(link.kind));
        }
    }
    painter.restore();
}

void MapMarks::newLink(Cell from, Cell to) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    arrowsFor(*this).bold(from, to, Qt::white);
    painter.restore();
}

void MapMarks::ranges(const Ranges& shown, bool withHandles) const {
    const double tile = canvas.tilePixels();
    const double ratio = canvas.devicePixelRatioF();
    const auto pointOf = [tile](Ranges::Spot spot) { return QPointF(spot.x, spot.y) * tile; };
    const auto drawRimmed = [&](const QColor& color, Qt::PenStyle style, const std::function<void()>& shape) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(withAlpha(rimColor, 140), 4 * ratio));
        shape();
        painter.setBrush(withAlpha(color, 36));
        painter.setPen(QPen(color, 2 * ratio, style));
        shape();
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.radius > 0) {
        drawRimmed(dangerColor, Qt::SolidLine, [&] {
            painter.drawEllipse(pointOf(shown.centre), shown.radius * tile, shown.radius * tile);
        });
    }
    if (!shown.square.empty()) {
        drawRimmed(dangerColor, Qt::SolidLine, [&] { painter.drawRect(canvas.pixelsOf(shown.square)); });
    }
    if (!shown.area.empty()) {
        drawRimmed(wanderColor, Qt::DashLine, [&] { painter.drawRect(canvas.pixelsOf(shown.area)); });
    }
    QPolygonF path;
    for (const Cell cell : shown.path) {
        path << pointOf({cell.x + 0.5, cell.y + 0.5});
    }
    drawRimmed(dangerColor, Qt::DashLine, [&] { painter.drawPolyline(path); });
    if (withHandles) {
        painter.setPen(QPen(rimColor, 1.5 * ratio));
        painter.setBrush(Qt::white);
        for (const Ranges::Handle& handle : shown.handles) {
            painter.drawEllipse(pointOf(handle.spot), handleRadius * ratio, handleRadius * ratio);
        }
    }
    painter.restore();
}

void MapMarks::ghost(const maze::gruntz::Clipping& clipping, Cell pixels) const {
    const Cell step{maze::floorDiv(pixels.x + (tileSide / 2), tileSide),
                    maze::floorDiv(pixels.y + (tileSide / 2), tileSide)};
    const maze::Area bounds = clipping.bounds();
    constexpr int overhang = 4;
    const maze::Area cells =
        maze::Area{bounds.origin + step, bounds.size}.grown(overhang).intersected(exposed);
    if (cells.empty()) {
        return;
    }
    const MapArt& art = canvas.mapArt();
    const QRect covered = canvas.pixelsOf(cells);
    QImage image(covered.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    maze::Plane plane{maze::TileGrid(cells.size, maze::gruntz::emptyTile), {cells.size}};
    for (const maze::CellEdit& edit : clipping.tiles) {
        if (cells.contains(edit.cell + step)) {
            plane.tiles[edit.cell + step - cells.origin] = edit.tile;
        }
    }
    art.terrain().draw(image, plane, canvas.level().mainPlane(), plane.tiles.cells(), canvas.tilePixels(),
                       canvas.quality());
    for (maze::gruntz::Object object : clipping.objects) {
        shiftBy(object, pixels);
        if (cells.grown(overhang).contains(object.tile())) {
            figureOf(object, nullptr, art.terrain().area(), art.gameArt())
                .draw(image, -covered.topLeft(), canvas.tilePixels(), canvas.quality(), art.gameArt());
        }
    }
    painter.setOpacity(0.75);
    painter.drawImage(covered.topLeft(), image);
    painter.setOpacity(1);
}

void MapMarks::band(const QRectF& rect) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(selectionColor, canvas.devicePixelRatioF()));
    painter.setBrush(withAlpha(selectionColor, 50));
    painter.drawRect(QRectF(rect.topLeft() * canvas.tilePixels(), rect.size() * canvas.tilePixels()));
    painter.restore();
}

} // namespace editor::gruntz
