#pragma once

#include "libmaze/mcminos/play/state.h"

namespace maze::mcminos {

/// The name in replays and snapshots.
std::string_view nameOf(Tool tool);

/// The one tile that stands for all that is on a square.
Tile topTile(const Square& square);

Json snapshotOf(const State& state);

} // namespace maze::mcminos
