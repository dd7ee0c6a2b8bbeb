#pragma once

#include "editor/tools/tool_box.h"
#include "libmaze/challenge/edit/brushes.h"

namespace editor::challenge {

using maze::challenge::Brush;

inline constexpr const char* brushToolId = "challenge.brush";
inline constexpr const char* placeRoomsToolId = "challenge.place";

/// The tool box of one maze, which also holds its brush. Mazes share none, as their palettes differ.
class BrushBox : public ToolBox {
public:
    using ToolBox::ToolBox;

    /// It counts only while the brush tool is in hand.
    const Brush& brush() const { return brush_; }

    void take(Brush brush) {
        brush_ = std::move(brush);
        takeTool(*find(brushToolId));
    }

    /// They count only while the tool that places them is in hand.
    const maze::challenge::Maze& rooms() const { return rooms_; }

    void take(maze::challenge::Maze rooms) {
        rooms_ = std::move(rooms);
        takeTool(*find(placeRoomsToolId));
    }

private:
    Brush brush_;
    maze::challenge::Maze rooms_;
};

} // namespace editor::challenge
