#pragma once

#include "libmaze/mcminos/solver/lane.h"

namespace maze::mcminos::solver {

/// Makes a lane, or null if it has none for that start.
using LaneMaker = std::unique_ptr<Lane> (*)(const State& start, const Track& track, std::uint64_t number);

/// Wins the level without its ghosts first, in a lane that `planner` makes, and then follows that plan among
/// them. What is left then, such as jumping peas, is searched for as usual. Null if `planner` has no lane.
std::unique_ptr<Lane> guidedLane(const State& start, const Track& track, LaneMaker planner,
                                 std::uint64_t number);

} // namespace maze::mcminos::solver
