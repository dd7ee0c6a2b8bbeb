#pragma once

#include "editor/games/challenge/maze_canvas.h"
#include "libmaze/challenge/edit/copying.h"

#include <QPainter>

namespace editor::challenge {

/// Puts down the rooms in hand, with their top left corner where the button comes up.
class PlaceRoomsGesture final : public Gesture {
public:
    explicit PlaceRoomsGesture(MazeCanvas& canvas) : canvas_(canvas) {}

    Preview preview(const Drag& drag) const override {
        const auto draw = [&canvas = canvas_, cell = drag.to.cell](QPainter& painter, maze::Area exposed) {
            const Maze& rooms = canvas.box().rooms();
            const maze::Cell offset = offsetFor(canvas.maze(), rooms, cell);
            painter.save();
            painter.setOpacity(0.6);
            painter.translate(QPoint(offset.x, offset.y) * canvas.tilePixels());
            MapPainter(painter, canvas.art(), rooms, canvas.tilePixels())
                .paint({exposed.origin - offset, exposed.size});
            painter.restore();
        };
        return {.drawing = draw};
    }

    void commit(const Drag& drag) override {
        const auto add = [&](Maze& edited) {
            return pasteRooms(edited, canvas_.box().rooms(), drag.to.cell);
        };
        if (canvas_.edit(MazeCanvas::tr("Paste Rooms"), add, /*selectsAdded=*/true)) {
            canvas_.box().takeFirstOf(ToolGroup::Objects);
        }
    }

private:
    MazeCanvas& canvas_;
};

class PlaceRoomsTool final : public ToolFor<MazeCanvas> {
public:
    PlaceRoomsTool()
        : ToolFor({.id = placeRoomsToolId,
                   .name = Tool::tr("Place Rooms"),
                   .icon = "paste",
                   .help = Tool::tr("Click to place it. X and Y flip it, Z turns it, Esc drops it."),
                   .hasCommand = false}) {}

private:
    Preview hover(MazeCanvas& canvas, const Pointer& pointer) const override {
        return PlaceRoomsGesture(canvas).preview({pointer, pointer});
    }

    std::unique_ptr<Gesture> press(MazeCanvas& canvas, const Pointer& /*pointer*/) const override {
        return std::make_unique<PlaceRoomsGesture>(canvas);
    }
};

} // namespace editor::challenge
