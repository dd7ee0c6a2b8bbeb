#pragma once

#include "libmaze/gruntz/format/object.h"

#include <vector>

/// The game does not take objects in the order of the file. It goes by Z, then through blocks of 8 by 4 tiles
/// in reading order, and within a block through the file backwards.
namespace maze::gruntz {

/// `indexes` are into `objects`, which are in the order of the file.
void sortIntoObjectOrder(std::span<std::size_t> indexes, std::span<const Object> objects);

/// The indexes of all of them.
std::vector<std::size_t> objectOrder(std::span<const Object> objects);

} // namespace maze::gruntz
