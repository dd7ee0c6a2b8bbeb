#include "editor/document/selection.h"

#include "libmaze/core/painting.h"

namespace editor {
namespace {

template <typename T>
std::vector<T> combine(std::span<const T> old, std::span<const T> other, Selection::Combine how) {
    std::vector<T> result;
    if (how == Selection::Combine::Add) {
        std::ranges::set_union(old, other, std::back_inserter(result));
    } else if (how == Selection::Combine::Subtract) {
        std::ranges::set_difference(old, other, std::back_inserter(result));
    } else {
        std::ranges::set_intersection(old, other, std::back_inserter(result));
    }
    return result;
}

} // namespace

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

Selection Selection::ofObjects(std::vector<std::size_t> indexes) {
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    Selection selection;
    selection.objects_ = std::make_shared<const std::vector<std::size_t>>(std::move(indexes));
    return selection;
}

Selection Selection::combined(const Selection& other, Combine how) const {
    if (how == Combine::Replace) {
        return other;
    }
    return other.objects_ ? ofObjects(combine(objects(), other.objects(), how))
                          : Selection(combine(cells(), other.cells(), how));
}

Selection Selection::after(const maze::Change& change) const {
    std::vector<std::size_t> now;
    for (const std::size_t index : objects()) {
        if (const auto moved = change.objectAfter(index)) {
            now.push_back(*moved);
        }
    }
    return std::ranges::equal(now, objects()) ? *this : ofObjects(std::move(now));
}

Selection Selection::within(maze::Size size) const {
    if (cells().empty() || (size.contains(bounds_.origin) && size.contains(bounds_.last()))) {
        return *this;
    }
    return combined(Selection(bounds_.intersected({{}, size})), Combine::Intersect);
}

} // namespace editor
