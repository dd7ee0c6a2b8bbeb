#pragma once

#include "libmaze/gruntz/edit/draft.h"

/// Painting and resizing, tile by tile. Which tiles fit together is up to gruntz/terrain/.
namespace maze::gruntz {

/// `edits` with every giant rock placed whole, and removed whole where a part is painted over.
std::vector<CellEdit> planPainting(const TileGrid& tiles, std::span<const CellEdit> edits);

/// Those of `edits` that a plane other than the main one takes. Erasing leaves a cell empty there.
std::vector<CellEdit> planOnOtherPlane(const Plane& plane, std::span<const CellEdit> edits);

void paintTiles(Draft& draft, std::span<const CellEdit> edits);

/// Moves every object, link and target by `offset`, and removes the objects that do not fit `size`.
void shiftObjects(Draft& draft, Size size, Cell offset);

/// New cells continue a backdrop's pattern, and are ground on the main plane.
TileGrid resizedTiles(const TileGrid& tiles, Size size, Cell offset, bool isMain);

} // namespace maze::gruntz
