#pragma once

#include "libmaze/gruntz/objects/logic_table.h"

/// What the game has only in some of its eight areas.
namespace maze::gruntz {

/// False for a hazard whose pictures the area lacks.
bool existsInArea(Logic logic, int area);

/// The one ambient sound that an area is sure to have.
std::string ambientSoundOf(int area);

} // namespace maze::gruntz
