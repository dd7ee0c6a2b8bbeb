#include "libmaze/mcminos/format/limits.h"

#include <algorithm>

namespace maze::mcminos {

Result<void> withinFileLimits(std::string_view bytes) {
    if (bytes.size() > largestLevel ||
        std::cmp_greater(std::max(std::ranges::count(bytes, '\n'), std::ranges::count(bytes, '\r')),
                         mostLines)) {
        return fail(Text::tr("A McMinos level can have up to %1 lines in %2 MB.")
                        .arg(mostLines)
                        .arg(largestLevel >> 20U));
    }
    return {};
}

} // namespace maze::mcminos
