#include "editor/canvas/tools/tile_tools.h"

#include "editor/canvas/tools/paint_tool.h"
#include "editor/canvas/tools/picker_tool.h"
#include "editor/canvas/tools/select_tools.h"

namespace editor {

Tools tileTools() {
    Tools tools;
    tools.push_back(PaintTool::painting("brush", Tool::tr("Brush"), Qt::Key_B, freehandShape));
    tools.push_back(PaintTool::painting("line", Tool::tr("Line"), Qt::Key_L, lineShape));
    tools.push_back(
        PaintTool::painting("rectangle", Tool::tr("Filled Rectangle"), Qt::Key_P, rectangleShape));
    tools.push_back(PaintTool::painting("frame", Tool::tr("Rectangle Outline"), Qt::Key_O, frameShape));
    tools.push_back(PaintTool::painting("fill", Tool::tr("Fill"), Qt::Key_F, fillShape));
    tools.push_back(PaintTool::erasing("eraser", Tool::tr("Eraser"), Qt::Key_E, freehandShape));
    tools.push_back(std::make_unique<PickerTool>());
    tools.push_back(rectangleSelectTool());
    tools.push_back(wandTool());
    tools.push_back(sameTileSelectTool());
    return tools;
}

ToolInfo tileToolInfo(const char* icon, const QString& name, Qt::Key key, ToolGroup group) {
    return {.id = std::string("tool.") + icon, .name = name, .icon = icon, .group = group, .keys = {key}};
}

} // namespace editor
