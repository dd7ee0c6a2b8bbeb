#pragma once

#include "editor/games/challenge/tools/select_and_join_tool.h"

namespace editor::challenge {

/// A press on an empty place. A click adds a room, and a drag selects like any other.
class AddRoomGesture final : public SelectRoomsGesture {
public:
    using SelectRoomsGesture::SelectRoomsGesture;

    Preview preview(const Drag& drag) const override {
        if (drag.hasMoved) {
            return SelectRoomsGesture::preview(drag);
        }
        return canvas().previewOf([cell = drag.from.cell, color = canvas().accent()](MapPainter& map) {
            map.outlineRoom(cell, color, Qt::DashLine);
        });
    }

    void commit(const Drag& drag) override {
        if (drag.hasMoved) {
            SelectRoomsGesture::commit(drag);
        } else {
            canvas().addRoomAt(drag.from.cell);
        }
    }
};

/// On a room it selects and joins.
class AddRoomsTool final : public SelectAndJoinTool {
public:
    AddRoomsTool()
        : SelectAndJoinTool(
              {.id = "challenge.room",
               .name = Tool::tr("&Add Rooms"),
               .icon = "room",
               .keys = {Qt::Key_T},
               .help = Tool::tr("Click an empty place for a room that is joined to no other yet.")}) {}

private:
    Preview hover(MazeCanvas& canvas, const Pointer& pointer) const override {
        if (canvas.maze().roomAt(pointer.cell) != nullptr) {
            return SelectAndJoinTool::hover(canvas, pointer);
        }
        return AddRoomGesture(canvas).preview({pointer, pointer});
    }

    std::unique_ptr<Gesture> press(MazeCanvas& canvas, const Pointer& pointer) const override {
        if (canvas.maze().roomAt(pointer.cell) != nullptr) {
            return SelectAndJoinTool::press(canvas, pointer);
        }
        return std::make_unique<AddRoomGesture>(canvas);
    }

    bool doubleClick(MazeCanvas& /*canvas*/, const Pointer& /*pointer*/) const override { return false; }
};

} // namespace editor::challenge
