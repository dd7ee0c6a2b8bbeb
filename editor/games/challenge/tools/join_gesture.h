#pragma once

#include "editor/games/challenge/maze_canvas.h"
#include "libmaze/challenge/edit/joining.h"

namespace editor::challenge {

/// A press on the handle of a wall. A drag draws a passage; a click opens a bare wall, or offers to change a
/// door.
class JoinGesture final : public Gesture {
public:
    JoinGesture(MazeCanvas& canvas, std::size_t room, maze::Direction wall)
        : canvas_(canvas), room_(room), wall_(wall) {}

    Preview preview(const Drag& drag) const override {
        return canvas_.previewOf([this, to = drag.to](MapPainter& map) {
            if (canvas_.maze().roomAt(to.cell) != nullptr) {
                map.outlineRoom(to.cell, canvas_.accent(), Qt::SolidLine);
            } else {
                for (const maze::Cell cell : cellsOfRow(canvas_.maze(), room(), wall_, to.cell)) {
                    map.outlineRoom(cell, canvas_.accent(), Qt::DashLine);
                }
            }
            map.rubberLine(room(), wall_, to.point, canvas_.accent());
        });
    }

    void commit(const Drag& drag) override {
        const Spot to = canvas_.spotAt(drag.to.point);
        if (to.cell != drag.from.cell) {
            joinTo(to.cell, to.isOnHandle ? std::optional(to.nearestWall) : std::nullopt);
        } else if (room()->door(wall_) == maze::challenge::Door::None) {
            joinTo(to.cell + offsetOf(wall_), std::nullopt);
        } else {
            const auto passage = onWall(maze::challenge::Entry::Passage, wall_);
            Q_EMIT canvas_.document().choiceWanted({0, infoOf(passage).key, {}, room_});
        }
    }

private:
    const Room& room() const { return canvas_.maze().rooms()[room_]; }

    void joinTo(maze::Cell target, std::optional<maze::Direction> pointedAt) {
        const bool isNew = canvas_.maze().roomAt(target) == nullptr;
        const auto draw = [&](Maze& edited) { return drawPassage(edited, room_, wall_, target, pointedAt); };
        canvas_.edit(isNew ? MazeCanvas::tr("Add Room") : MazeCanvas::tr("Join Rooms"), draw,
                     /*selectsAdded=*/true);
    }

    MazeCanvas& canvas_;
    std::size_t room_;
    maze::Direction wall_;
};

} // namespace editor::challenge
