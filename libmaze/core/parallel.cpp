#include "libmaze/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace maze {

std::size_t coreCount() {
    return std::max(1U, std::thread::hardware_concurrency());
}

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(count, coreCount())) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace maze
