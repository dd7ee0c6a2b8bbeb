#include "libmaze/core/mending.h"

#include <set>

namespace maze {
namespace {

bool isNamed(const Problem& problem, const MendOptions& options) {
    return std::ranges::find(options.codes, problem.kind.code) != options.codes.end() &&
           options.severity.value_or(problem.kind.severity) == problem.kind.severity;
}

} // namespace

bool isWanted(const Problem& problem, const MendOptions& options) {
    if (problem.fixes.empty()) {
        return false;
    }
    const Fix::When when = problem.fixes.front().when;
    if (when == Fix::When::ByChoice || when == Fix::When::Singly) {
        return false;
    }
    return isNamed(problem, options) ||
           (options.unasked && problem.kind.severity != Severity::Note && when == Fix::When::Unasked);
}

bool isSpared(const Problem& problem, const MendOptions& options) {
    return !problem.fixes.empty() && problem.fixes.front().when == Fix::When::Singly &&
           isNamed(problem, options);
}

Mended mend(Level& level, const CheckOptions& check, const MendOptions& options) {
    Mended mended;
    // Fixes that undo each other must not go round for ever.
    std::set<std::size_t> seen;
    const auto isNewState = [&] {
        std::size_t hash = 0;
        for (const auto& [name, bytes] : level.files()) {
            hash = (hash * 31) + std::hash<Bytes>{}(bytes);
        }
        return seen.insert(hash).second;
    };
    while (isNewState()) {
        bool changed = false;
        for (Problem& problem : level.check(check)) {
            if (!isWanted(problem, options) || (changed && !problem.fixes.front().independent)) {
                continue;
            }
            if (auto change = problem.fixes.front().apply(level); change && !change->empty()) {
                changed = true;
                mended.change.append(std::move(*change));
                problem.fixes.resize(1);
                if (!mended.problems.emplace_back(std::move(problem)).fixes.front().independent) {
                    break;
                }
            }
        }
    }
    return mended;
}

} // namespace maze
