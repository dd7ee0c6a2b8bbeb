#include "libmaze/mcminos/solver/packed.h"

#include <bit>

namespace maze::mcminos::solver {
namespace {

constexpr Index wordBits = 64;

std::uint64_t mixedAll(std::uint64_t hash, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) {
        hash = mixed(hash, static_cast<std::uint64_t>(value));
    }
    return hash;
}

} // namespace

std::uint64_t Packed::Difference::hash() const {
    return mixedAll(
        index, {(std::int64_t{square.armedMines} << 32U) + characterOf(square.ground), square.rock ? 1 : 0});
}

Packed::Packed(State state, const Grid<Square>& first)
    : rest_(std::move(state)), peas_((first.values().size() / wordBits) + 1) {
    const Grid<Square> board = std::exchange(rest_.board, {});
    // The rules never read them, and a replay makes its own.
    rest_.notices = std::vector<Notice>();
    const auto before = first.values();
    const auto after = board.values();
    for (Index index = 0; index < after.size(); ++index) {
        const Square& was = before[index];
        const Square& is = after[index];
        if (was.pea != is.pea) {
            peas_[index / wordBits] |= std::uint64_t{1} << (index % wordBits);
        }
        if (was.ground != is.ground || was.rock != is.rock || was.armedMines != is.armedMines ||
            was.rubble != is.rubble) {
            differences_.push_back({index, is});
            differences_.back().square.pea = was.pea;
            worldHash_ += differences_.back().hash();
        }
    }
    for (const std::uint64_t word : peas_) {
        worldHash_ = mixed(worldHash_, word);
    }
    for (const int count : rest_.inventory.values) {
        worldHash_ = mixedAll(worldHash_, {count});
    }
}

State Packed::unpacked(const Grid<Square>& first) const {
    State state = rest_;
    state.board = first;
    const auto squareAt = [&](std::size_t index) -> Square& {
        const int number = static_cast<int>(index);
        return state.board[{number % first.width(), number / first.width()}];
    };
    for (const Difference& difference : differences_) {
        squareAt(difference.index) = difference.square;
    }
    for (std::size_t word = 0; word < peas_.size(); ++word) {
        for (std::uint64_t bits = peas_[word]; bits != 0; bits &= bits - 1) {
            bool& pea = squareAt((word * wordBits) + static_cast<std::size_t>(std::countr_zero(bits))).pea;
            pea = !pea;
        }
    }
    return state;
}

std::uint64_t Packed::situationHash() const {
    const Mover& player = rest_.player;
    const Effects& effects = rest_.effects;
    // Where he came from counts only after a warp or a death.
    std::uint64_t hash =
        mixedAll(worldHash_, {player.cell.x, player.cell.y, player.lastCell.x, player.lastCell.y,
                              effects.umbrella / ticksPerSecond, effects.power > 0 ? effects.powerFactor : 0,
                              (effects.boosted ? 1 : 0) + (effects.drunk > 0 ? 2 : 0)});
    for (const Fuse& fuse : rest_.fuses) {
        hash = mixedAll(hash, {fuse.cell.x, fuse.cell.y, (fuse.due - rest_.tick) / 16});
    }
    return hash;
}

std::size_t Packed::weight() const {
    const auto bytesOf = [](const auto& list) { return 32 + (list.capacity() * sizeof(list[0])); };
    return sizeof(*this) + bytesOf(differences_) + bytesOf(peas_) + bytesOf(rest_.ghosts) +
           bytesOf(rest_.rocks) + bytesOf(rest_.fuses) + bytesOf(rest_.blasts);
}

} // namespace maze::mcminos::solver
