#pragma once

#include "libmaze/gruntz/level.h"

/// The changes of which every edit of a map is made. Each holds no more than
/// what differs, so that undo histories stay small.
namespace maze::gruntz {

Change changeMap(Level& level, const Level& other);
Change changeHeader(Level& level, Bytes header);
Change changePlane(Level& level, std::size_t plane, Bytes header, TileGrid tiles);
Change changeTiles(Level& level, std::size_t plane, std::vector<CellEdit> edits);
Change changeObject(Level& level, std::size_t index, Object object);

/// Makes the main plane what the draft is.
Change commitDraft(Level& level, const Draft& draft);

} // namespace maze::gruntz
