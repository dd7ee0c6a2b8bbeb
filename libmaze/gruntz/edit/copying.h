#pragma once

#include "libmaze/gruntz/edit/clipping.h"

/// What copying and cutting take, and where a copy lands.
namespace maze::gruntz {

/// Whether scenery and sounds go with the tiles that they stand on.
enum class Decorations : std::uint8_t { Take, Leave };

Clipping copyCells(const Survey& survey, std::span<const Cell> cells, Decorations decorations);
/// Takes away what `copyCells` takes along, and leaves ground.
void cutCells(Draft& draft, std::span<const Cell> cells, Decorations decorations);

/// The offset that puts the middle of a clipping on `cell`, or as near as keeps it on the map.
Cell offsetToCentre(const Clipping& clipping, Cell cell, Size map);

/// Puts copies beside the objects: on the first side that has free, bare ground, clockwise from the right.
Result<void> duplicateObjects(Draft& draft, std::span<const std::size_t> objects);

} // namespace maze::gruntz
