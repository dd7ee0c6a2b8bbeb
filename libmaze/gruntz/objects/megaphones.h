#pragma once

#include "libmaze/gruntz/format/object.h"

#include <vector>

namespace maze::gruntz {

/// The indexes of all megaphones, hidden ones too, in the order in which the game delivers their items.
/// Which megaphone a grunt picks up makes no difference.
std::vector<std::size_t> megaphoneQueue(std::span<const Object> objects);

/// One more than the highest so far, and never less than 1.
int nextCallOrder(std::span<const Object> objects);

/// Numbers them from 1 without changing that order.
void renumberMegaphones(std::span<Object> objects);

/// Gives a megaphone that place in the queue, counted from 0, and numbers them all from 1.
void moveInQueue(std::span<Object> objects, std::size_t megaphone, std::size_t place);

} // namespace maze::gruntz
