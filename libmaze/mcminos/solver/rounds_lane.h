#pragma once

#include "libmaze/mcminos/solver/lane.h"

namespace maze::mcminos::solver {

/// Searches the real simulation in rounds, each in a style of its own. Lanes with
/// different numbers go about it differently.
std::unique_ptr<Lane> roundsLane(const State& start, const Track& track, std::uint64_t number);

} // namespace maze::mcminos::solver
