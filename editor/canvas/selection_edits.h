#pragma once

#include "editor/canvas/gesture.h"

/// What can be done to the selected tiles. A move or turn stops at the edge, so that no tile is lost.
namespace editor {

std::vector<maze::CellEdit> erasedSelection(const Workbench& bench);
Preview movedSelection(const Workbench& bench, maze::Cell offset, bool keepOriginal);
/// None if the turned tiles do not fit the level.
std::optional<Preview> transformedSelection(const Workbench& bench, maze::Transform transform);

} // namespace editor
