#pragma once

#include "editor/common/words.h"
#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/map_marks.h"
#include "editor/games/gruntz/object_edits.h"
#include "libmaze/gruntz/edit/advice.h"
#include "libmaze/gruntz/edit/copying.h"
#include "libmaze/gruntz/edit/fragments.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"

namespace editor::gruntz {

/// Puts down what the object box holds, where the button comes up.
class PlaceGesture final : public Gesture {
public:
    explicit PlaceGesture(MapCanvas& canvas) : canvas_(canvas) {}

    Preview preview(const Drag& drag) const override {
        const maze::Cell cell = drag.to.cell;
        if (!canvas_.board().contains(cell)) {
            return {};
        }
        const auto draw = [&canvas = canvas_, cell](QPainter& painter, maze::Area exposed) {
            const MapMarks marks{canvas, painter, exposed};
            if (const auto& pasted = canvas.box().clipping()) {
                marks.ghost(*pasted,
                            maze::gruntz::pixelsOf(offsetToCentre(*pasted, cell, canvas.board().size)));
            } else {
                marks.ghost({{asPlaced(canvas.box().prototype(), canvas.level())}, {}},
                            maze::gruntz::pixelsOf(cell));
            }
        };
        return {.frame = {cell, {1, 1}}, .drawing = draw};
    }

    void commit(const Drag& drag) override {
        if (!canvas_.board().contains(drag.to.cell)) {
            return;
        }
        if (const auto& pasted = canvas_.box().clipping()) {
            // It may have been taken up in a map of another area.
            placePasted(maze::gruntz::clippingIn(canvas_.pieceInHand().value(), canvas_.level().area())
                            .value_or(*pasted),
                        drag.to.cell);
        } else {
            placeNew(canvas_.box().prototype(), drag.to.cell);
        }
    }

private:
    void placePasted(const maze::gruntz::Clipping& pasted, maze::Cell cell) {
        const maze::Cell offset = offsetToCentre(pasted, cell, canvas_.board().size);
        const auto add = [&](maze::gruntz::Draft& draft) { return paste(draft, pasted, offset); };
        const bool isPlaced = canvas_.edit(MapCanvas::tr("Paste"), add, /*selectsAdded=*/true);
        if (isPlaced) {
            canvas_.box().putAway();
        }
    }

    void placeNew(const maze::gruntz::Object& prototype, maze::Cell cell) {
        const maze::gruntz::Object* const old = objectReplacedBy(prototype, cell, canvas_.level());
        const QString replaced = old != nullptr ? toQString(nameOf(*old)) : QString();
        const auto add = [&](maze::gruntz::Draft& draft) { return place(draft, prototype, cell); };
        const bool isPlaced = canvas_.edit(MapCanvas::tr("Place %1").arg(toQString(nameOf(prototype))), add,
                                           /*selectsAdded=*/true);
        if (!isPlaced) {
            return;
        }
        // Not its mirror images. An item that has gone under a rock may have joined an object that was there.
        const std::vector<std::size_t> here = canvas_.level().survey().objectsOn(cell);
        const std::vector<std::size_t> hit = canvas_.objectsAt({cell.x + 0.5, cell.y + 0.5});
        if (!here.empty() && canvas_.isSelected(here.back())) {
            canvas_.selectObject(here.back());
        } else if (!hit.empty()) {
            canvas_.selectObject(hit.front());
        }
        if (!replaced.isEmpty()) {
            Q_EMIT canvas_.document().messagePosted(
                MapCanvas::tr("This has replaced: %1. Ctrl+Z brings it back.").arg(replaced));
        }
        if (needsDestination(prototype)) {
            askForTargets(canvas_, logicOf(prototype));
        } else if (isNote(prototype)) {
            Q_EMIT canvas_.dialogRequested();
        }
    }

    MapCanvas& canvas_;
};

class PlaceTool final : public ToolFor<MapCanvas> {
public:
    PlaceTool()
        : ToolFor(
              {.id = placeToolId, .name = Tool::tr("Place Object"), .icon = "place", .keys = {Qt::Key_T}}) {}

private:
    Preview hover(MapCanvas& canvas, const Pointer& pointer) const override {
        return PlaceGesture(canvas).preview({pointer, pointer});
    }

    std::unique_ptr<Gesture> press(MapCanvas& canvas, const Pointer& /*pointer*/) const override {
        return std::make_unique<PlaceGesture>(canvas);
    }

    bool doubleClick(MapCanvas& canvas, const Pointer& pointer) const override {
        return canvas.openObjectAt(pointer);
    }
};

} // namespace editor::gruntz
