#pragma once

#include "libmaze/core/level.h"

namespace maze {

/// Which problems to mend.
struct MendOptions {
    /// The errors and warnings whose fix needs no choice and loses nothing.
    bool unasked = false;
    /// All problems with these codes, by their first fix.
    std::vector<std::string> codes;
    /// Of those, only the ones that are this severe.
    std::optional<Severity> severity = {};
};

struct Mended {
    Change change;
    /// Each problem that was mended, with only the fix that was used.
    std::vector<Problem> problems;
};

/// Applies fixes, checking again whenever one may have made the others stale.
Mended mend(Level& level, const CheckOptions& check, const MendOptions& options);

} // namespace maze
