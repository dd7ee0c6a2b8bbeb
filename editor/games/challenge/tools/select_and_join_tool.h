#pragma once

#include "editor/art/theme.h"
#include "editor/games/challenge/tools/join_gesture.h"

namespace editor::challenge {

/// Selects the rooms that a rubber band or a click touches.
class SelectRoomsGesture : public Gesture {
public:
    explicit SelectRoomsGesture(MazeCanvas& canvas) : canvas_(canvas) {}

    Preview preview(const Drag& drag) const override {
        return canvas_.previewOf([this, drag](MapPainter& map) {
            if (drag.hasMoved) {
                map.rubberBand(drag.band(), canvas_.accent());
            }
        });
    }

    void commit(const Drag& drag) override {
        const QRectF reach = drag.band().adjusted(-roomHalf, -roomHalf, roomHalf, roomHalf);
        std::vector<std::size_t> caught;
        for (const Room& room : canvas_.maze().rooms()) {
            if (reach.contains(room.position.x + 0.5, room.position.y + 0.5)) {
                caught.push_back(canvas_.maze().indexOf(room));
            }
        }
        const Selection::Combine how = combineFor(drag.from.modifiers);
        if (!drag.hasMoved && how != Selection::Combine::Replace && caught.size() == 1) {
            canvas_.toggleObject(caught.front());
        } else {
            canvas_.selectObjects(std::move(caught), how);
        }
    }

protected:
    MazeCanvas& canvas() const { return canvas_; }

private:
    MazeCanvas& canvas_;
};

/// A press on a selected room. A drag moves the selection, and a click selects like any other.
class MoveRoomsGesture final : public SelectRoomsGesture {
public:
    using SelectRoomsGesture::SelectRoomsGesture;

    Preview preview(const Drag& drag) const override {
        return {.selectionShift =
                    drag.hasMoved ? std::optional(drag.to.point - drag.from.point) : std::nullopt,
                .followsPoint = true};
    }

    void commit(const Drag& drag) override {
        if (drag.hasMoved) {
            const QPoint cells = (drag.to.point - drag.from.point).toPoint();
            canvas().moveSelection({cells.x(), cells.y()});
        } else {
            SelectRoomsGesture::commit(drag);
        }
    }
};

class SelectAndJoinTool : public ToolFor<MazeCanvas> {
public:
    SelectAndJoinTool()
        : ToolFor(
              {.id = "challenge.select",
               .name = Tool::tr("&Select and Join"),
               .icon = "pointer",
               .keys = {Qt::Key_V, Qt::Key_S},
               .help = Tool::tr("Drag out of a wall to make a room or to join two. Drag a room to move it. "
                                "Click a door to change it.")}) {}

protected:
    explicit SelectAndJoinTool(ToolInfo info) : ToolFor(std::move(info)) {}

    /// Marks the walls that can be dragged out, and the one under the pointer.
    Preview hover(MazeCanvas& canvas, const Pointer& pointer) const override {
        const Spot spot = canvas.spotAt(pointer.point);
        if (!spot.room) {
            return {};
        }
        return canvas.previewOf([&canvas, spot](MapPainter& map) {
            const Room& room = canvas.maze().rooms()[*spot.room];
            for (const maze::Direction wall : maze::allDirections) {
                const bool isBare = room->door(wall) == maze::challenge::Door::None;
                if (spot.isOnHandle && wall == spot.nearestWall) {
                    map.markWall(room, wall, canvas.accent(), isBare);
                } else if (isBare) {
                    map.markWall(room, wall, mixed(canvas.accent(), Qt::white, 0.35F), isBare);
                }
            }
        });
    }

    std::unique_ptr<Gesture> press(MazeCanvas& canvas, const Pointer& pointer) const override {
        const Spot spot = canvas.spotAt(pointer.point);
        const bool isPlain = pointer.modifiers == Qt::NoModifier;
        if (isPlain && spot.isOnHandle) {
            return std::make_unique<JoinGesture>(canvas, *spot.room, spot.nearestWall);
        }
        if (isPlain && spot.isInside) {
            if (!canvas.isSelected(*spot.room)) {
                canvas.selectObject(*spot.room);
            }
            return std::make_unique<MoveRoomsGesture>(canvas);
        }
        return std::make_unique<SelectRoomsGesture>(canvas);
    }

    bool doubleClick(MazeCanvas& canvas, const Pointer& pointer) const override {
        if (canvas.maze().roomAt(pointer.cell) != nullptr) {
            return false;
        }
        canvas.addRoomAt(pointer.cell);
        return true;
    }
};

} // namespace editor::challenge
