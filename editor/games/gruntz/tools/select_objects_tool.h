#pragma once

#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/map_marks.h"
#include "editor/games/gruntz/object_edits.h"
#include "editor/games/gruntz/tools/handle_gesture.h"
#include "libmaze/gruntz/objects/addresses.h"

namespace editor::gruntz {

/// A drag selects what is in its rubber band, and a click the object that was pressed.
class SelectObjectsGesture : public Gesture {
public:
    SelectObjectsGesture(MapCanvas& canvas, std::optional<std::size_t> pressed)
        : canvas_(canvas), pressed_(pressed) {}

    Preview preview(const Drag& drag) const override {
        Preview shown{.frame = {drag.to.cell, {1, 1}}, .followsPoint = true};
        if (drag.hasMoved) {
            shown.drawing = [this, band = drag.band()](QPainter& painter, maze::Area exposed) {
                MapMarks{canvas_, painter, exposed}.band(band);
            };
        }
        return shown;
    }

    void commit(const Drag& drag) override {
        const Qt::KeyboardModifiers modifiers = drag.to.modifiers;
        if (drag.hasMoved) {
            canvas_.selectObjects(canvas_.objectsCentredIn(drag.band()), combineFor(modifiers));
        } else if (pressed_ && modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
            canvas_.toggleObject(*pressed_);
        } else if (pressed_) {
            canvas_.selectObject(*pressed_);
        } else if (modifiers == Qt::NoModifier) {
            canvas_.selectNone();
        }
        Q_EMIT canvas_.wiringWanted();
    }

protected:
    MapCanvas& canvas() const { return canvas_; }

private:
    MapCanvas& canvas_;
    std::optional<std::size_t> pressed_;
};

/// A press on a selected object. A drag moves the selection, and a click selects like any other.
class MoveObjectsGesture final : public SelectObjectsGesture {
public:
    MoveObjectsGesture(MapCanvas& canvas, std::size_t pressed)
        : SelectObjectsGesture(canvas, pressed),
          carried_(clipObjects(canvas.level().survey(), canvas.selected())) {}

    Preview preview(const Drag& drag) const override {
        Preview shown{.frame = {drag.to.cell, {1, 1}}, .followsPoint = true};
        if (drag.hasMoved) {
            shown.drawing = [this, pixels = pixelsMoved(drag)](QPainter& painter, maze::Area exposed) {
                MapMarks{canvas(), painter, exposed}.ghost(carried_, pixels);
            };
        }
        return shown;
    }

    void commit(const Drag& drag) override {
        if (!drag.hasMoved) {
            SelectObjectsGesture::commit(drag);
        } else if (pixelsMoved(drag) != maze::Cell{}) {
            moveSelected(canvas(), pixelsMoved(drag));
        }
    }

private:
    /// In the map's pixels. Without Ctrl they make whole tiles.
    static maze::Cell pixelsMoved(const Drag& drag) {
        if (drag.to.modifiers.testFlag(Qt::ControlModifier)) {
            const QPoint pixels = ((drag.to.point - drag.from.point) * maze::gruntz::tileSide).toPoint();
            return {pixels.x(), pixels.y()};
        }
        return maze::gruntz::pixelsOf(drag.to.cell - drag.from.cell);
    }

    maze::gruntz::Clipping carried_;
};

class SelectObjectsTool final : public ToolFor<MapCanvas> {
public:
    SelectObjectsTool()
        : ToolFor({.id = selectToolId,
                   .name = Tool::tr("Select Objects"),
                   .icon = "pointer",
                   .keys = {Qt::Key_V},
                   .objectKeys = QList<QKeySequence>{Qt::Key_V, Qt::Key_S},
                   .help = Tool::tr("Drag to move, with Ctrl by pixels. Double-click to edit. Alt+click "
                                    "reaches one underneath.")}) {}

private:
    std::unique_ptr<Gesture> press(MapCanvas& canvas, const Pointer& pointer) const override {
        if (const auto handle = HandleGesture::handleAt(canvas, pointer.point)) {
            return std::make_unique<HandleGesture>(canvas, *handle);
        }
        const std::optional<std::size_t> pressed = objectMeant(canvas, pointer);
        if (!pressed || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            return std::make_unique<SelectObjectsGesture>(canvas, pressed);
        }
        // With Ctrl, only the release tells whether this adds to the selection or takes from it.
        const bool startsAfresh =
            !canvas.isSelected(*pressed) && !pointer.modifiers.testFlag(Qt::ControlModifier);
        if (startsAfresh || pointer.modifiers.testFlag(Qt::AltModifier)) {
            canvas.selectObject(*pressed);
        }
        if (canvas.isSelected(*pressed) && canvas.level().isGruntz()) {
            return std::make_unique<MoveObjectsGesture>(canvas, *pressed);
        }
        return std::make_unique<SelectObjectsGesture>(canvas, pressed);
    }

    bool doubleClick(MapCanvas& canvas, const Pointer& pointer) const override {
        return canvas.openObjectAt(pointer);
    }

    /// Of those under the pointer: the selected one, or with Alt the next underneath, or else the front one.
    static std::optional<std::size_t> objectMeant(const MapCanvas& canvas, const Pointer& pointer) {
        const std::vector<std::size_t> hit = canvas.objectsAt(pointer.point);
        if (hit.empty()) {
            return std::nullopt;
        }
        auto meant = std::ranges::find_first_of(hit, canvas.selected());
        if (meant != hit.end() && pointer.modifiers.testFlag(Qt::AltModifier)) {
            ++meant;
        }
        return meant != hit.end() ? *meant : hit.front();
    }
};

} // namespace editor::gruntz
