#pragma once

#include "libmaze/core/level.h"

#include <stop_token>

namespace maze {

/// Which problems to mend.
struct MendOptions {
    /// The errors and warnings whose fix needs no choice, loses nothing, and leaves a level that runs playing
    /// as it did.
    bool unasked = false;
    /// All problems with these codes, by their first fix.
    std::vector<std::string> codes;
    /// Of those, only the ones that are this severe.
    std::optional<Severity> severity = {};
    /// Ends it early, with what has been mended by then.
    std::stop_token stop = {};
};

struct Mended {
    Change change;
    /// Each problem that was mended, with only the fix that was used.
    std::vector<Problem> problems;
};

/// Whether `options` ask for the problem's first fix.
bool isWanted(const Problem& problem, const MendOptions& options);

/// Whether `options` name the problem, but its fix is left out since it would erase a designer's text.
bool isSpared(const Problem& problem, const MendOptions& options);

/// Applies fixes, checking again whenever one may have made the others stale.
Mended mend(Level& level, const CheckOptions& check, const MendOptions& options);

} // namespace maze
