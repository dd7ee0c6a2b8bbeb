#pragma once

#include "libmaze/core/level.h"

namespace maze::mcminos {

const Game& game();

} // namespace maze::mcminos
