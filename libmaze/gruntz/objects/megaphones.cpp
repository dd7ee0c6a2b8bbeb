#include "libmaze/gruntz/objects/megaphones.h"

#include "libmaze/gruntz/objects/items.h"

#include <limits>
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

int nextCallOrder(std::span<const Object> objects) {
    const std::vector<std::size_t> queue = megaphoneQueue(objects);
    return std::clamp(queue.empty() ? 0 : objects[queue.back()][Word::Score], 0,
                      std::numeric_limits<int>::max() / 2) +
           1;
}

void renumberMegaphones(std::span<Object> objects) {
    for (int order = 0; const std::size_t index : megaphoneQueue(objects)) {
        objects[index][Word::Score] = ++order;
    }
}

void moveInQueue(std::span<Object> objects, std::size_t megaphone, std::size_t place) {
    std::vector<std::size_t> queue = megaphoneQueue(objects);
    std::erase(queue, megaphone);
    queue.insert(queue.begin() + static_cast<std::ptrdiff_t>(std::min(place, queue.size())), megaphone);
    for (int order = 0; const std::size_t index : queue) {
        objects[index][Word::Score] = ++order;
    }
}

} // namespace maze::gruntz
