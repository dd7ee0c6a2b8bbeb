#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace maze {

enum class Direction : std::uint8_t { Up, Right, Down, Left };

/// Clockwise from the top.
inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction turnedClockwise(Direction direction, int quarters = 1) {
    return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

constexpr Direction opposite(Direction direction) {
    return turnedClockwise(direction, 2);
}

/// A column and a row, both from 0 at the top left. Cells sort in reading order.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr Cell offsetOf(Direction direction) {
    switch (direction) {
    case Direction::Up: return {0, -1};
    case Direction::Right: return {1, 0};
    case Direction::Down: return {0, 1};
    case Direction::Left: return {-1, 0};
    }
    return {};
}

/// The remainder that is never negative.
constexpr int floorMod(int value, int divisor) {
    const int remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

constexpr int floorDiv(int value, int divisor) {
    return (value - floorMod(value, divisor)) / divisor;
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    friend constexpr bool operator==(Size, Size) = default;
};

/// A rectangle of cells. Iterating it visits them in reading order.
struct Area {
    Cell origin;
    Size size;

    /// The smallest area that holds both cells.
    static constexpr Area spanning(Cell a, Cell b) {
        const Cell first{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {first, {std::max(a.x, b.x) - first.x + 1, std::max(a.y, b.y) - first.y + 1}};
    }

    constexpr bool empty() const { return size.empty(); }
    constexpr Cell last() const { return origin + Cell{size.width - 1, size.height - 1}; }
    constexpr bool contains(Cell cell) const { return size.contains(cell - origin); }
    constexpr Area grown(int margin) const {
        return {origin - Cell{margin, margin}, {size.width + (2 * margin), size.height + (2 * margin)}};
    }
    constexpr Area intersected(Area other) const {
        const Cell first{std::max(origin.x, other.origin.x), std::max(origin.y, other.origin.y)};
        return {first,
                {std::max(0, std::min(last().x, other.last().x) - first.x + 1),
                 std::max(0, std::min(last().y, other.last().y) - first.y + 1)}};
    }
    constexpr Area including(Cell cell) const {
        if (empty()) {
            return {cell, {1, 1}};
        }
        return spanning({std::min(origin.x, cell.x), std::min(origin.y, cell.y)},
                        {std::max(last().x, cell.x), std::max(last().y, cell.y)});
    }
    friend constexpr bool operator==(Area, Area) = default;

    struct Iterator {
        Cell cell;
        int left = 0;
        int right = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.x < right ? Cell{cell.x + 1, cell.y} : Cell{left, cell.y + 1};
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return cell == other.cell; }
    };
    constexpr Iterator begin() const { return {origin, origin.x, last().x}; }
    constexpr Iterator end() const { return {empty() ? origin : origin + Cell{0, size.height}}; }
};

/// The size of a board and which of its opposite edges are joined.
struct Topology {
    Size size;
    bool wrapX = false;
    bool wrapY = false;

    /// Counts round both edges, whether or not they are joined.
    constexpr Cell wrapped(Cell cell) const {
        return {floorMod(cell.x, size.width), floorMod(cell.y, size.height)};
    }

    /// The cell on the board that `cell` stands for; none beyond an edge that is not joined.
    constexpr std::optional<Cell> resolve(Cell cell) const {
        if (size.contains(cell)) {
            return cell;
        }
        const bool outsideX = cell.x < 0 || cell.x >= size.width;
        const bool outsideY = cell.y < 0 || cell.y >= size.height;
        if (size.empty() || (outsideX && !wrapX) || (outsideY && !wrapY)) {
            return std::nullopt;
        }
        return wrapped(cell);
    }

    constexpr std::optional<Cell> neighbour(Cell cell, Direction direction) const {
        return resolve(cell + offsetOf(direction));
    }
    friend constexpr bool operator==(Topology, Topology) = default;
};

} // namespace maze
