#pragma once

#include "libmaze/mcminos/solver/lane.h"

namespace maze::mcminos::solver {

/// Plans the pushes in the yard round McMinos, and then plays them in the real simulation. It wins only if
/// that is all there is to do. Null if there is no such puzzle.
std::unique_ptr<Lane> puzzleLane(const State& start, const Track& track, std::uint64_t number);

} // namespace maze::mcminos::solver
