#pragma once

#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/play/state.h"

namespace maze::gruntz {

/// The settings `tool` and `toy` equip the player's first grunt, and `start` moves him.
Result<State> startState(const Level& level, const PlayOptions& options);

/// Whether the play-test leaves the object standing where it is: an enemy or a hazard.
bool standsStill(const Object& object, bool isBattlez);

} // namespace maze::gruntz
