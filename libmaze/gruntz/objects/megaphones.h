#pragma once

#include "libmaze/gruntz/format/object.h"

#include <vector>

namespace maze::gruntz {

/// The indexes of all megaphones, hidden ones too, in the order in which the game delivers their items.
/// Which megaphone a grunt picks up makes no difference.
std::vector<std::size_t> megaphoneQueue(std::span<const Object> objects);

/// Numbers them from 1 without changing that order.
void renumberMegaphones(std::vector<Object>& objects);

} // namespace maze::gruntz
