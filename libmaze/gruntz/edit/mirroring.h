#pragma once

#include "libmaze/core/painting.h"
#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

/// Makes an operation, and does the same to the mirror images of the objects that it adds, changes or
/// removes, with their tiles and links. In Battlez each image belongs to another team. A side that the
/// operation has edited itself is left as that made it.
Result<Change> applyMirrored(maze::Level& level, const Operation& operation, Symmetry symmetry);

} // namespace maze::gruntz
