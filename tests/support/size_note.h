#pragma once

#include "libmaze/core/problem.h"

namespace testing {

/// The note that every `Map` has, since it is smaller than the game's largest screen.
inline bool isSizeNote(const maze::Problem& problem) {
    return problem.kind.code == "map-too-small" && problem.kind.severity == maze::Severity::Note;
}

inline std::vector<maze::Problem> withoutSizeNote(std::vector<maze::Problem> problems) {
    std::erase_if(problems, isSizeNote);
    return problems;
}

} // namespace testing
