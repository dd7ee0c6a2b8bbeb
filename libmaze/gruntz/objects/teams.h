#pragma once

#include "libmaze/gruntz/objects/logic_table.h"

namespace maze::gruntz {

/// None for an object that belongs to no team.
std::optional<int> teamOf(const Object& object);
/// Leaves such an object as it is.
void giveToTeam(Object& object, int team);

/// The game picks a flag's picture by its team, but the original editor shows the one that is stored.
void matchFlagToTeam(Object& object);

} // namespace maze::gruntz
