#pragma once

#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

/// The solver's quick proof that a Questz map cannot be won. `problems` are the map's others.
std::optional<Problem> checkWinning(const Level& level, std::span<const Problem> problems);

} // namespace maze::gruntz
