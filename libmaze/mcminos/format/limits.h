#pragma once

#include "libmaze/core/result.h"

namespace maze::mcminos {

/// Room for the largest grid in any encoding.
inline constexpr std::size_t largestLevel = std::size_t{5} << 20U;
inline constexpr std::size_t mostLines = 10'000;

/// Fails if a level file is more than we handle. It takes no memory, unlike reading the file.
Result<void> withinFileLimits(std::string_view bytes);

} // namespace maze::mcminos
