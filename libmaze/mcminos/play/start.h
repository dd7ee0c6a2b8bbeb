#pragma once

#include "libmaze/mcminos/play/state.h"

namespace maze::mcminos {

/// Puts every tile, ghost and McMinos where the level has them, and empties the inventory.
void buildLevel(State& state);

/// Adds the ghosts of the grid, kind by kind and in reading order.
void addPlacedGhosts(State& state);

/// Ends all effects, puts out the fuses and refills the time.
void beginLife(State& state);

} // namespace maze::mcminos
