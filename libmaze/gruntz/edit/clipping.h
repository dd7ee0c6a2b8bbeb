#pragma once

#include "libmaze/gruntz/edit/draft.h"

namespace maze::gruntz {

/// Objects and tiles that have been copied from a map, at the places that they had there.
struct Clipping {
    std::vector<Object> objects;
    std::vector<CellEdit> tiles;

    Area bounds() const;
};

/// The objects, with the tiles that they own and the other objects that those need.
Clipping clipObjects(const Survey& survey, std::span<const std::size_t> objects);
/// The tiles, with all that stands on them.
Clipping clipCells(const Survey& survey, std::span<const Cell> cells);

/// Adds copies, `offset` tiles away. Links and targets within the clipping lead to the copies.
Result<void> paste(Draft& draft, const Clipping& clipping, Cell offset);

/// Copies the objects on some tiles along with those. The tiles themselves are the caller's to paint.
void copyWithTiles(Draft& draft, std::span<const CellMove> moves);

} // namespace maze::gruntz
