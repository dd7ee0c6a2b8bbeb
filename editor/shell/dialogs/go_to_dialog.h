#pragma once

#include "editor/canvas/tile_canvas.h"

namespace editor {

/// Asks for a column and a row, and shows that cell.
void askGoToCell(TileCanvas& canvas);

} // namespace editor
