#include "libmaze/core/problem.h"

namespace maze {

std::string_view nameOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: return "note";
    }
    return {};
}

void sortProblems(std::vector<Problem>& problems) {
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::pair(problem.kind.severity, problem.place.line);
    });
}

} // namespace maze
