#pragma once

#include <string_view>

namespace maze {

/// Whether a value reads as something that a person wrote down, rather than as a number or a name: it has
/// several words with letters in them.
bool isProse(std::string_view value);

} // namespace maze
