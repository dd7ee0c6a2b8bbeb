#pragma once

#include "libmaze/core/problem.h"
#include "libmaze/gruntz/format/wwd.h"

namespace maze::gruntz {

/// The map must have a main plane.
std::vector<Problem> checkMap(const Wwd& wwd);

} // namespace maze::gruntz
