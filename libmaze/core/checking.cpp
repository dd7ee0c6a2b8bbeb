#include "libmaze/core/checking.h"

#include "libmaze/core/wins.h"

namespace maze {

std::vector<Problem> allProblems(const Level& level, const std::filesystem::path& path,
                                 const FullCheckOptions& options) {
    std::vector<Problem> problems = level.check(checkOptionsFor(path, options.hints));
    if (!hasWinBeside(path)) {
        return problems;
    }
    if (options.beforeRun) {
        options.beforeRun(problems);
    }
    if (auto problem = checkWinBeside(level, path, options.stop)) {
        problems.insert(problems.begin(), std::move(*problem));
    }
    return problems;
}

CheckOptions checkOptionsFor(const std::filesystem::path& path, bool hints) {
    return {utf8Of(path.stem()), hints};
}

} // namespace maze
