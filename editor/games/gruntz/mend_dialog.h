#pragma once

namespace editor::gruntz {

class MapCanvas;

/// Shows what mending the edges of the selection, or else of the map, would change, and does it if asked to.
void askToMendEdges(MapCanvas& canvas);

} // namespace editor::gruntz
