#include "libmaze/gruntz/objects/megaphones.h"

#include "libmaze/gruntz/objects/items.h"

#include <tuple>

namespace maze::gruntz {

std::vector<std::size_t> megaphoneQueue(std::span<const Object> objects) {
    std::vector<std::size_t> queue;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (itemOf(objects[index]) == item::megaphone) {
            queue.push_back(index);
        }
    }
    // Among equal orders the game has collected the hidden ones first.
    std::ranges::sort(queue, {}, [&](std::size_t index) {
        return std::tuple(objects[index][Word::Score], !isHider(objects[index]), index);
    });
    return queue;
}

void renumberMegaphones(std::vector<Object>& objects) {
    for (int order = 0; const std::size_t index : megaphoneQueue(objects)) {
        objects[index][Word::Score] = ++order;
    }
}

} // namespace maze::gruntz
