#pragma once

#include "libmaze/gruntz/play/commands.h"

/// Commands as the inputs of a replay.
namespace maze::gruntz {

Json inputFor(const Command& command);
/// Fails if it is malformed, or names a grunt or a team that the run does not have.
Result<Command> commandIn(const Json& input, const State& state);

} // namespace maze::gruntz
