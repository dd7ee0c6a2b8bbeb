#pragma once

#include <cstddef>
#include <cstdint>

namespace maze {

/// SplitMix64. Replays depend on its numbers, so they are the same on every platform and must never change.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// One of 0 to `count` - 1. For counts of 32 bits the remainder's bias is far too small to see.
    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

    /// Both ends included.
    constexpr int between(int first, int last) {
        return first + static_cast<int>(below(static_cast<std::size_t>(last - first) + 1));
    }

    /// True once in `count` times; never if `count` is 0 or less.
    constexpr bool oneIn(int count) { return count > 0 && below(static_cast<std::size_t>(count)) == 0; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t state_;
};

} // namespace maze
