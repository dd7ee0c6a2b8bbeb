#pragma once

#include "libmaze/core/change.h"
#include "libmaze/core/geometry.h"

#include <memory>
#include <span>
#include <vector>

namespace editor {

/// A set of cells or of objects. It never changes and is cheap to copy, so every undo step can keep one.
class Selection {
public:
    enum class Combine : std::uint8_t { Replace, Add, Subtract, Intersect };

    Selection() = default;
    explicit Selection(std::vector<maze::Cell> cells);
    explicit Selection(maze::Area area);

    static Selection ofObjects(std::vector<std::size_t> indexes);

    bool empty() const { return cells().empty() && objects().empty(); }
    /// Sorted.
    std::span<const std::size_t> objects() const {
        return objects_ ? *objects_ : std::span<const std::size_t>();
    }
    /// In reading order.
    std::span<const maze::Cell> cells() const { return cells_ ? *cells_ : std::span<const maze::Cell>(); }
    maze::Area bounds() const { return bounds_; }
    bool contains(maze::Cell cell) const;
    /// Whether one is a copy of the other, rather than a new selection of the same cells.
    bool isSameAs(const Selection& other) const {
        return cells_ == other.cells_ && objects_ == other.objects_;
    }

    Selection combined(const Selection& other, Combine how) const;
    Selection within(maze::Size size) const;
    /// The same objects, once `change` has been made.
    Selection after(const maze::Change& change) const;

private:
    std::shared_ptr<const std::vector<maze::Cell>> cells_;
    std::shared_ptr<const std::vector<std::size_t>> objects_;
    maze::Area bounds_;
};

std::vector<maze::Cell> cellsOf(maze::Area area);

} // namespace editor
