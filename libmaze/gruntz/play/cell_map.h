#pragma once

#include "libmaze/core/geometry.h"

#include <utility>
#include <vector>

namespace maze::gruntz {

/// Values for some cells, in reading order. They lie in one vector, so a copy is one allocation. Adding or
/// removing a cell invalidates pointers to all values.
template <typename T>
class CellMap {
public:
    struct Entry {
        Cell cell;
        T value;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    bool empty() const { return entries_.empty(); }
    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

    bool contains(Cell cell) const { return find(cell) != nullptr; }
    /// Null if the cell has no value.
    const T* find(Cell cell) const {
        const std::size_t index = indexFor(cell);
        return isAt(index, cell) ? &entries_[index].value : nullptr;
    }
    T* find(Cell cell) { return const_cast<T*>(std::as_const(*this).find(cell)); }

    /// False if the cell has a value already, which it keeps.
    bool emplace(Cell cell, const T& value) {
        const std::size_t index = indexFor(cell);
        if (isAt(index, cell)) {
            return false;
        }
        entries_.insert(begin() + static_cast<std::ptrdiff_t>(index), Entry{cell, value});
        return true;
    }
    /// Adds the cell if it has no value.
    T& operator[](Cell cell) {
        emplace(cell, T{});
        return *find(cell);
    }

    /// Removes the cell's value and returns it.
    std::optional<T> take(Cell cell) {
        const std::size_t index = indexFor(cell);
        if (!isAt(index, cell)) {
            return std::nullopt;
        }
        const T value = entries_[index].value;
        entries_.erase(begin() + static_cast<std::ptrdiff_t>(index));
        return value;
    }
    void erase(Cell cell) { take(cell); }
    /// `matches(cell, value)` is called once for each cell, in order.
    template <typename Predicate>
    void eraseIf(Predicate matches) {
        std::erase_if(entries_, [&](const Entry& entry) { return matches(entry.cell, entry.value); });
    }

    friend bool operator==(const CellMap&, const CellMap&) = default;

private:
    /// Where the cell is, or would be.
    std::size_t indexFor(Cell cell) const {
        const Entry* const first = entries_.data();
        const Entry* const found = std::partition_point(
            first, first + entries_.size(), [cell](const Entry& entry) { return entry.cell < cell; });
        return static_cast<std::size_t>(found - first);
    }
    bool isAt(std::size_t index, Cell cell) const { return index < size() && entries_[index].cell == cell; }

    std::vector<Entry> entries_;
};

} // namespace maze::gruntz
