#pragma once

#include "libmaze/core/strings.h"

namespace maze {

/// Whether two keys or words are the same, apart from letter case and spaces at their ends.
inline bool sameName(std::string_view a, std::string_view b) {
    a = trimmed(a);
    b = trimmed(b);
    return a.size() == b.size() && asciiLower(a) == asciiLower(b);
}

} // namespace maze
