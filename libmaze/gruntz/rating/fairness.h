#pragma once

#include "libmaze/core/rating.h"
#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

inline constexpr int usualMatches = 60;

/// Lets computer teams of normal strength play a Battlez map, each match for up to half an hour.
Result<Rating> rateFairness(const Level& level, const RateOptions& options);

} // namespace maze::gruntz
