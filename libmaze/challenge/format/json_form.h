#pragma once

#include "libmaze/challenge/format/maze.h"
#include "libmaze/core/json_fwd.h"

namespace maze::challenge {

Json toJsonForm(const Maze& maze);
Result<Maze> fromJsonForm(const Json& json);

} // namespace maze::challenge
