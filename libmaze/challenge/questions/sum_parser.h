#pragma once

#include "libmaze/challenge/questions/sum_tokens.h"

namespace maze::challenge {

/// Reads school arithmetic into a formula that gives the same result from left to right. Literal numbers and
/// ranges are added to `ranges`.
Result<Formula> parseArithmetic(std::span<const SumToken> tokens, std::vector<std::string>& ranges);

} // namespace maze::challenge
