#pragma once

#include "libmaze/core/level.h"

namespace maze::gruntz {

const Game& game();

} // namespace maze::gruntz
