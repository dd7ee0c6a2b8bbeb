#pragma once

#include "libmaze/mcminos/play/state.h"

/// Everything that a player, a replay or a search can do to a run.
namespace maze::mcminos {

/// The level at tick 0.
Result<State> startRun(const Source& source, const PlayOptions& options);

/// Runs one tick with the directions in `state.held`.
void step(State& state);

/// Uses a tool between ticks. False if nothing happened. `door` tells a key which of several doors is meant.
bool useTool(State& state, Tool tool, std::optional<Direction> door = {});

/// Whether a double click on this cell can turn a key there, as it can diagonally and through walls.
bool isDoorInReach(const State& state, Cell cell);
/// That double click. False if nothing happened.
bool useKeyOn(State& state, Cell door);

/// The game's restart command: it costs a life, and the level starts afresh.
void commandRestart(State& state);

/// The door that a key would reach in each direction.
PerDirection<std::optional<Cell>> doorsOnOffer(const State& state);

} // namespace maze::mcminos
