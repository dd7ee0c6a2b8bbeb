#include "editor/document/selection.h"

#include "libmaze/core/painting.h"

namespace editor {

std::vector<maze::Cell> cellsOf(maze::Area area) {
    std::vector<maze::Cell> cells;
    for (const maze::Cell cell : area) {
        cells.push_back(cell);
    }
    return cells;
}

Selection::Selection(std::vector<maze::Cell> cells) : bounds_(maze::boundsOf(cells)) {
    if (!std::ranges::is_sorted(cells)) {
        std::ranges::sort(cells);
    }
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    cells_ = std::make_shared<const std::vector<maze::Cell>>(std::move(cells));
}

Selection::Selection(maze::Area area) : Selection(cellsOf(area)) {}

bool Selection::contains(maze::Cell cell) const {
    return bounds_.contains(cell) && std::ranges::binary_search(cells(), cell);
}

Selection Selection::combined(const Selection& other, Combine how) const {
    std::vector<maze::Cell> result;
    switch (how) {
    case Combine::Replace: return other;
    case Combine::Add: std::ranges::set_union(cells(), other.cells(), std::back_inserter(result)); break;
    case Combine::Subtract:
        std::ranges::set_difference(cells(), other.cells(), std::back_inserter(result));
        break;
    case Combine::Intersect:
        std::ranges::set_intersection(cells(), other.cells(), std::back_inserter(result));
        break;
    }
    return Selection(std::move(result));
}

Selection Selection::within(maze::Size size) const {
    if (empty() || (size.contains(bounds_.origin) && size.contains(bounds_.last()))) {
        return *this;
    }
    return combined(Selection(bounds_.intersected({{}, size})), Combine::Intersect);
}

} // namespace editor
