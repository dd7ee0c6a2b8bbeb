#pragma once

#include "editor/tools/tool.h"

namespace editor {

/// The tools of every game whose view is a `TileCanvas`.
Tools tileTools();

/// For one of those. Its id is "tool." and the name of its icon.
ToolInfo tileToolInfo(const char* icon, const QString& name, Qt::Key key, ToolGroup group);

} // namespace editor
