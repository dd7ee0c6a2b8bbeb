#pragma once

#include "libmaze/core/geometry.h"

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

namespace maze {

/// One value for each cell of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {})
        : size_(size.empty() ? Size{} : size),
          values_(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height), value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Cell cell) const { return size_.contains(cell); }
    Area cells() const { return {{}, size_}; }
    std::span<const T> values() const { return values_; }

    typename std::vector<T>::reference operator[](Cell cell) { return values_[indexOf(cell)]; }
    typename std::vector<T>::const_reference operator[](Cell cell) const { return values_[indexOf(cell)]; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t indexOf(Cell cell) const {
        assert(contains(cell));
        return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(size_.width)) +
               static_cast<std::size_t>(cell.x);
    }

    Size size_;
    std::vector<T> values_;
};

/// Every cell that can be reached from `start`, nearest first. `expand(cell, reach)` is called once for
/// each, and calls `reach(next)` for the cells that it leads to.
template <typename Expand>
std::vector<Cell> flood(Size size, Cell start, Expand expand) {
    Grid<bool> seen(size);
    std::vector<Cell> found;
    const auto reach = [&](Cell cell) {
        if (seen.contains(cell) && !seen[cell]) {
            seen[cell] = true;
            found.push_back(cell);
        }
    };
    reach(start);
    // `found` grows meanwhile, so this cannot be a range loop.
    for (std::size_t next = 0; next != found.size();) {
        expand(Cell{found[next++]}, reach);
    }
    return found;
}

} // namespace maze
