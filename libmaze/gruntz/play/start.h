#pragma once

#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/play/state.h"

namespace maze::gruntz {

/// The settings `tool` and `toy` equip the player's first grunt, and `start` moves him, with as many `grunts`
/// as that says in all. `asleep` and `invulnerable` help a designer to test.
Result<State> startState(const Level& level, const PlayOptions& options, Observer* observer = nullptr);

// These two are for an enemy's GruntStartingPoint.
Mind mindOf(const Object& object);
int startingToolOf(const Object& object);

} // namespace maze::gruntz
