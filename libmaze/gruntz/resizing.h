#pragma once

#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

/// Gives the map another size, and moves all that is on it by `offset`, the first view included.
Result<Change> resizeMap(Level& level, Size size, Cell offset);

} // namespace maze::gruntz
