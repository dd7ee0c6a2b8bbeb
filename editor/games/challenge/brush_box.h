#pragma once

#include "editor/tools/tool_box.h"
#include "libmaze/challenge/edit/brushes.h"

namespace editor::challenge {

using maze::challenge::Brush;

inline constexpr const char* brushToolId = "challenge.brush";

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

private:
    Brush brush_;
};

} // namespace editor::challenge
