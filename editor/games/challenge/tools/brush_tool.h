#pragma once

#include "editor/games/challenge/maze_canvas.h"

namespace editor::challenge {

/// Paints the palette's brush onto the rooms or walls that it passes over.
class BrushGesture final : public Gesture {
public:
    BrushGesture(MazeCanvas& canvas, const Pointer& pointer) : canvas_(canvas), brush_(canvas.box().brush()) {
        moveTo(pointer);
    }

    void moveTo(const Pointer& pointer) override {
        const Spot spot = canvas_.spotAt(pointer.point);
        // A stroke that crosses rooms would hit walls by chance, so those are painted one click at a time.
        const bool takesMore = painted_.empty() || brush_.kind == Brush::Kind::RoomType;
        const bool isNew = std::ranges::find(painted_, spot.room, &Spot::room) == painted_.end();
        if (spot.room && takesMore && isNew) {
            painted_.push_back(spot);
        }
    }

    Preview preview(const Drag& /*drag*/) const override {
        return canvas_.previewOf([&canvas = canvas_, spots = painted_,
                                  onWalls = brush_.paintsWalls()](MapPainter& map) {
            for (const Spot& spot : spots) {
                if (onWalls) {
                    map.markWall(canvas.maze().rooms()[*spot.room], spot.nearestWall, canvas.accent(), false);
                } else {
                    map.outlineRoom(spot.cell, canvas.accent(), Qt::SolidLine);
                }
            }
        });
    }

    void commit(const Drag& /*drag*/) override {
        if (painted_.empty()) {
            return;
        }
        const bool isPainted =
            canvas_.edit(MazeCanvas::tr("Paint"), [this](Maze& edited) -> maze::Result<void> {
                for (const Spot& spot : painted_) {
                    auto done = paint(edited, brush_, *spot.room, spot.nearestWall, canvas_.level().data());
                    if (!done) {
                        return done;
                    }
                }
                return {};
            });
        // A secret or a challenge wants filling in next.
        if (isPainted && painted_.size() == 1) {
            canvas_.selectObject(*painted_.front().room);
        }
    }

private:
    MazeCanvas& canvas_;
    Brush brush_;
    /// Each is in another room.
    std::vector<Spot> painted_;
};

class BrushTool final : public ToolFor<MazeCanvas> {
public:
    BrushTool()
        : ToolFor({.id = brushToolId, .name = Tool::tr("Brush"), .icon = "brush", .hasCommand = false}) {}

private:
    Preview hover(MazeCanvas& canvas, const Pointer& pointer) const override {
        return BrushGesture(canvas, pointer).preview({pointer, pointer});
    }

    std::unique_ptr<Gesture> press(MazeCanvas& canvas, const Pointer& pointer) const override {
        return std::make_unique<BrushGesture>(canvas, pointer);
    }
};

} // namespace editor::challenge
