#pragma once

namespace editor::gruntz {

class MapCanvas;

/// Selects or replaces the objects of one kind, everywhere or in the selection.
void askToReplaceObjects(MapCanvas& canvas);

} // namespace editor::gruntz
