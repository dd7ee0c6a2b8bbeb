#pragma once

#include <cstddef>
#include <functional>

namespace maze {

/// At least 1.
std::size_t coreCount();

/// Calls `work` with each number below `count`, on all cores, and returns when all are done. The calling
/// thread takes its share.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace maze
