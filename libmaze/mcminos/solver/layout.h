#pragma once

#include "libmaze/mcminos/play/state.h"

#include <limits>

namespace maze::mcminos::solver {

/// A cell's place in reading order.
using Index = std::uint32_t;
inline constexpr Index nowhere = std::numeric_limits<Index>::max();

constexpr bool isExplosive(Tile tile) {
    return tile == Tile::Bomb || tile == Tile::Dynamite || tile == Tile::Mine;
}

/// Whether McMinos can walk over it and back again, and be none the worse. A rock on it is not asked about.
constexpr bool isPlain(const Square& square) {
    switch (square.ground) {
    case Tile::ClosedDoor:
    case Tile::WarpHole:
    case Tile::Skull:
    case Tile::SkullField:
    case Tile::Poison:
    case Tile::Whisky:
    case Tile::SpeedUp:
    case Tile::SpeedDown: return false;
    case Tile::Floor: return square.armedMines == 0;
    default:
        return square.armedMines == 0 && !isWall(square.ground) && !isHole(square.ground) &&
               !arrowOf(square.ground);
    }
}

/// The cells of a board by number, with their neighbours worked out once.
class Layout {
public:
    explicit Layout(const Topology& topology) : topology_(topology) {
        const auto count =
            static_cast<std::size_t>(topology.size.width) * static_cast<std::size_t>(topology.size.height);
        cells_.reserve(count);
        neighbours_.reserve(count);
        for (const Cell cell : Area{{}, topology.size}) {
            cells_.push_back(cell);
            auto& around = neighbours_.emplace_back();
            for (const Direction direction : allDirections) {
                const auto next = topology.neighbour(cell, direction);
                around[direction] = next ? indexOf(*next) : nowhere;
            }
        }
    }

    Index count() const { return static_cast<Index>(cells_.size()); }
    Index indexOf(Cell cell) const { return static_cast<Index>((cell.y * topology_.size.width) + cell.x); }
    Cell cellOf(Index index) const { return cells_[index]; }
    /// `nowhere` beyond an edge that is not joined.
    Index next(Index index, Direction direction) const { return neighbours_[index][direction]; }
    /// Where a rock goes, which is round any edge.
    Index pushedTo(Index index, Direction direction) const {
        const Index neighbour = next(index, direction);
        return neighbour != nowhere ? neighbour
                                    : indexOf(topology_.wrapped(cellOf(index) + offsetOf(direction)));
    }

    /// Visits the cells that a blast on `centre` covers.
    template <typename Visit>
    void forBlast(Index centre, Visit visit) const {
        for (const Index row : {next(centre, Direction::Up), centre, next(centre, Direction::Down)}) {
            if (row == nowhere) {
                continue;
            }
            for (const Index index : {next(row, Direction::Left), row, next(row, Direction::Right)}) {
                if (index != nowhere) {
                    visit(index);
                }
            }
        }
    }

private:
    Topology topology_;
    std::vector<Cell> cells_;
    std::vector<PerDirection<Index>> neighbours_;
};

} // namespace maze::mcminos::solver
