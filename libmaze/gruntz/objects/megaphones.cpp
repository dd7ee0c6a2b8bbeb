#include "libmaze/gruntz/objects/megaphones.h"

#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/object_order.h"
#include "libmaze/gruntz/objects/views.h"

#include <limits>
#include <tuple>

namespace maze::gruntz {
namespace {

void numberInTurn(std::span<Object> objects, std::span<const std::size_t> queue) {
    int order = 1;
    for (const std::size_t index : queue) {
        Megaphone::order.set(objects[index], order);
        ++order;
    }
}

} // namespace

std::vector<std::size_t> megaphoneQueue(std::span<const Object> objects) {
    std::vector<std::size_t> queue;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        if (itemOf(objects[index]) == item::megaphone) {
            queue.push_back(index);
        }
    }
    sortIntoObjectOrder(queue, objects);
    // Among equal orders the game has collected the hidden ones first.
    std::ranges::stable_sort(queue, {}, [&](std::size_t index) {
        return std::tuple(Megaphone::order(objects[index]), !isHider(objects[index]));
    });
    return queue;
}

int nextCallOrder(std::span<const Object> objects) {
    const std::vector<std::size_t> queue = megaphoneQueue(objects);
    const int highest = queue.empty() ? 0 : Megaphone::order(objects[queue.back()]);
    // Leaves room to count on from it.
    return std::clamp(highest, 0, std::numeric_limits<int>::max() / 2) + 1;
}

void renumberMegaphones(std::span<Object> objects) {
    numberInTurn(objects, megaphoneQueue(objects));
}

void moveInQueue(std::span<Object> objects, std::size_t megaphone, std::size_t place) {
    std::vector<std::size_t> queue = megaphoneQueue(objects);
    std::erase(queue, megaphone);
    queue.insert(queue.begin() + static_cast<std::ptrdiff_t>(std::min(place, queue.size())), megaphone);
    numberInTurn(objects, queue);
}

} // namespace maze::gruntz
