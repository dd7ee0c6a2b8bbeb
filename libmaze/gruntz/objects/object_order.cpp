#include "libmaze/gruntz/objects/object_order.h"

#include <numeric>
#include <tuple>

namespace maze::gruntz {

void sortIntoObjectOrder(std::span<std::size_t> indexes, std::span<const Object> objects) {
    constexpr Size block{8, 4};
    std::ranges::sort(indexes, {}, [&](std::size_t index) {
        const Object& object = objects[index];
        const Cell cell = object.tile();
        return std::tuple(object[Word::Z], floorDiv(cell.y, block.height), floorDiv(cell.x, block.width),
                          objects.size() - index);
    });
}

std::vector<std::size_t> objectOrder(std::span<const Object> objects) {
    std::vector<std::size_t> indexes(objects.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    sortIntoObjectOrder(indexes, objects);
    return indexes;
}

} // namespace maze::gruntz
