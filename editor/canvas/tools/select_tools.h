#pragma once

#include "editor/tools/tool.h"

/// The tools that select tiles. Within the selection each of them drags the tiles.
namespace editor {

std::unique_ptr<Tool> rectangleSelectTool();
std::unique_ptr<Tool> wandTool();
std::unique_ptr<Tool> sameTileSelectTool();

} // namespace editor
