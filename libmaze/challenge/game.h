#pragma once

#include "libmaze/core/level.h"

namespace maze::challenge {

const Game& game();

} // namespace maze::challenge
