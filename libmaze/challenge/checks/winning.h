#pragma once

#include "libmaze/challenge/level.h"

namespace maze::challenge {

/// The solver's proof that no walk leads to an exit, if a short search gives one. It finds what the other
/// checks, whose `problems` it takes, cannot: that every way to some secret strands the player.
std::optional<Problem> checkWinning(const Level& level, std::span<const Problem> problems);

} // namespace maze::challenge
