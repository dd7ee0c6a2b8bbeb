#pragma once

#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    return Random((hash * 0x100000001B3U) ^ value).next();
}

/// A state that keeps only how its board differs from the first one.
class Packed {
public:
    struct Difference {
        Index index = 0;
        Square square;

        std::uint64_t hash() const;
    };

    Packed(State state, const Grid<Square>& first);

    State unpacked(const Grid<Square>& first) const;
    /// All but the board.
    const State& rest() const { return rest_; }
    /// Those in more than a pea.
    std::span<const Difference> differences() const { return differences_; }
    /// Of the board and the inventory.
    std::uint64_t worldHash() const { return worldHash_; }
    /// Also of McMinos, his effects and the fuses; not of the ghosts, the lives or the time.
    std::uint64_t situationHash() const;
    /// In bytes.
    std::size_t weight() const;

private:
    State rest_;
    std::vector<Difference> differences_;
    /// A bit for each cell, set where a pea came or went.
    std::vector<std::uint64_t> peas_;
    std::uint64_t worldHash_ = 0;
};

} // namespace maze::mcminos::solver
