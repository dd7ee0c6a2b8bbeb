// The part of MapCanvas that shows where the selected enemy or hazard acts, with handles to change that.
#include "editor/art/theme.h"
#include "editor/games/gruntz/map_canvas.h"

#include <QPainter>

namespace editor::gruntz {
namespace {

using maze::gruntz::Ranges;

constexpr double handleRadius = 5;

QPointF pointOf(Ranges::Spot spot) {
    return {spot.x, spot.y};
}

} // namespace

std::optional<maze::gruntz::Object> MapCanvas::rangedObject() const {
    if (selected().size() != 1 || !level().isGruntz() || selected().front() >= level().objectCount()) {
        return std::nullopt;
    }
    maze::gruntz::Object object = level().objects()[selected().front()];
    if (drag_ && drag_->kind == Drag::Kind::Handle && drag_->hasMoved) {
        rangesOf(object, level().survey())
            .handles.at(drag_->handle)
            .dragTo(object, {drag_->to.x(), drag_->to.y()});
    }
    return object;
}

std::optional<std::size_t> MapCanvas::handleAt(QPointF point) const {
    const auto object = rangedObject();
    const Ranges ranges = object ? rangesOf(*object, level().survey()) : Ranges();
    for (std::size_t index = 0; index < ranges.handles.size(); ++index) {
        if (QLineF(pointOf(ranges.handles[index].spot), point).length() * tilePixels() <=
            (handleRadius + 2) * devicePixelRatioF()) {
            return index;
        }
    }
    return std::nullopt;
}

void MapCanvas::dragHandle(const Drag& drag) {
    const std::size_t index = selected().front();
    edit(tr("Drag Handle"), [&](maze::gruntz::Draft& draft) {
        rangesOf(draft[index], draft)
            .handles.at(drag.handle)
            .dragTo(draft[index], {drag.to.x(), drag.to.y()});
        return maze::Result<void>();
    });
}

void MapCanvas::paintRanges(QPainter& painter) const {
    const auto object = rangedObject();
    if (!object) {
        return;
    }
    const Ranges ranges = rangesOf(*object, level().survey());
    const double tile = tilePixels();
    const double ratio = devicePixelRatioF();
    const QColor dark(16, 18, 28);
    const auto draw = [&](const QColor& color, Qt::PenStyle style, const std::function<void()>& shape) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(withAlpha(dark, 140), 4 * ratio));
        shape();
        painter.setBrush(withAlpha(color, 36));
        painter.setPen(QPen(color, 2 * ratio, style));
        shape();
    };
    const QColor danger(255, 120, 96);
    if (ranges.radius > 0) {
        draw(danger, Qt::SolidLine, [&] {
            painter.drawEllipse(pointOf(ranges.centre) * tile, ranges.radius * tile, ranges.radius * tile);
        });
    }
    if (!ranges.area.empty()) {
        draw(QColor(255, 226, 110), Qt::DashLine, [&] { painter.drawRect(pixelsOf(ranges.area)); });
    }
    QPolygonF path;
    for (const maze::Cell cell : ranges.path) {
        path << QPointF(cell.x + 0.5, cell.y + 0.5) * tile;
    }
    draw(danger, Qt::DashLine, [&] { painter.drawPolyline(path); });
    painter.setPen(QPen(dark, 1.5 * ratio));
    painter.setBrush(Qt::white);
    for (const Ranges::Handle& handle :
         box_.tool() == Tool::SelectObjects ? ranges.handles : std::vector<Ranges::Handle>()) {
        painter.drawEllipse(pointOf(handle.spot) * tile, handleRadius * ratio, handleRadius * ratio);
    }
}

} // namespace editor::gruntz
