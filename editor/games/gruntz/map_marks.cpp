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
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<const maze::gruntz::Bundle*> inFocus;
    // From far away the lines would hide the map.
    constexpr double farAway = 0.3;
    const bool showsRest =
        !(*art.layers())[art.layerOf(Overlay::Links)].hidden && canvas.quality() == Quality::Sharp;
    const bool showsAll = canvas.box().shown().allLinks;
    painter.setOpacity(showsAll ? 1 : 0.45);
    for (const maze::gruntz::Bundle& bundle : art.bundles()) {
        if (canvas.isInFocus(bundle.arrow.source) ||
            std::ranges::any_of(bundle.targets,
                                [this](std::size_t target) { return canvas.isInFocus(target); })) {
            inFocus.push_back(&bundle);
        } else if (showsRest && showsAll) {
            arrows.bold(bundle.arrow.from, bundle.arrow.to, colorOf(bundle.arrow.kind), 0.5);
        } else if (showsRest && canvas.zoom() > farAway) {
            arrows.faint(bundle.arrow);
        }
    }
    painter.setOpacity(1);
    const Overlays overlays{painter, canvas.tilePixels(), canvas.devicePixelRatioF()};
    for (const maze::gruntz::Bundle* const bundle : inFocus) {
        if (bundle->arrow.kind == maze::gruntz::LinkKind::Switch) {
            overlays.region(Selection(bundle->cells), exposed, colorOf(bundle->arrow.kind));
        }
    }
    // More would be a starburst, and their targets are outlined anyway.
    constexpr std::size_t mostBold = 8;
    for (const maze::gruntz::Bundle* const bundle : inFocus) {
        if (inFocus.size() > mostBold) {
            arrows.faint(bundle->arrow);
        } else {
            arrows.bold(bundle->arrow.from, bundle->arrow.to, colorOf(bundle->arrow.kind));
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
    const maze::Area cells =
        maze::Area{bounds.origin + step, bounds.size}.grown(MapArt::overhang).intersected(exposed);
    if (cells.empty()) {
        return;
    }
    painter.setOpacity(0.75);
    painter.drawImage(canvas.pixelsOf(cells).topLeft(),
                      canvas.mapArt().render(clipping, pixels, cells, canvas.tilePixels(), canvas.quality()));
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
