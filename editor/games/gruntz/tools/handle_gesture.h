#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/map_marks.h"

#include <QLineF>

namespace editor::gruntz {

/// Drags one of the handles that change where the selected enemy or hazard acts.
class HandleGesture final : public Gesture {
public:
    static std::optional<std::size_t> handleAt(const MapCanvas& canvas, QPointF point) {
        const double reach = (handleRadius + 2) * canvas.devicePixelRatioF() / canvas.tilePixels();
        const maze::gruntz::Ranges ranges = selectedRanges(canvas);
        for (std::size_t index = 0; index < ranges.handles.size(); ++index) {
            const auto [x, y] = ranges.handles[index].spot;
            if (QLineF({x, y}, point).length() <= reach) {
                return index;
            }
        }
        return std::nullopt;
    }

    HandleGesture(MapCanvas& canvas, std::size_t handle)
        : canvas_(canvas), object_(canvas.selected().front()), handle_(handle) {}

    Preview preview(const Drag& drag) const override {
        const maze::gruntz::Survey& survey = canvas_.level().survey();
        maze::gruntz::Object object = survey.objects()[object_];
        if (drag.hasMoved) {
            dragTo(drag.to.point, object, survey);
        }
        auto draw = [this, ranges = rangesOf(object, survey)](QPainter& painter, maze::Area exposed) {
            MapMarks{canvas_, painter, exposed}.ranges(ranges, /*withHandles=*/true);
        };
        return {.frame = {drag.to.cell, {1, 1}},
                .drawing = std::move(draw),
                .replacesHandles = true,
                .followsPoint = true};
    }

    void commit(const Drag& drag) override {
        if (drag.hasMoved) {
            canvas_.edit(MapCanvas::tr("Drag Handle"), [&](maze::gruntz::Draft& draft) {
                dragTo(drag.to.point, draft[object_], draft);
                return maze::Result<void>();
            });
        }
    }

private:
    void dragTo(QPointF point, maze::gruntz::Object& object, const maze::gruntz::Survey& survey) const {
        rangesOf(object, survey).handles.at(handle_).dragTo(object, {point.x(), point.y()});
    }

    MapCanvas& canvas_;
    std::size_t object_;
    std::size_t handle_;
};

} // namespace editor::gruntz
