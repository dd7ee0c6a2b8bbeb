#pragma once

#include <cstdint>
#include <string>

namespace testing {

/// A McMinos level that can be won: a small cave whose rocks were pulled off their targets, by the longest of
/// many random ways.
std::string rockPuzzle(std::uint64_t seed, int rocks);

} // namespace testing
