#include "libmaze/gruntz/checks/winning.h"

#include "libmaze/core/checking.h"
#include "libmaze/gruntz/checks/kinds.h"
#include "libmaze/gruntz/play/start.h"
#include "libmaze/gruntz/solver/causes.h"

namespace maze::gruntz {

std::optional<Problem> checkWinning(const Level& level, std::span<const Problem> problems) {
    constexpr std::size_t mostObjects = 5000;
    // Counting the work gives the same answer on every machine.
    constexpr std::size_t mostWork = 200'000;
    const bool isCauseNamed = std::ranges::any_of(problems, [](const Problem& problem) {
        return problem.kind.severity == Severity::Error || problem.kind.code == kinds::fortBlocked.code;
    });
    if (isCauseNamed || level.survey().isBattlez() || level.objectCount() > mostObjects) {
        return std::nullopt;
    }
    const auto start = startState(level, {});
    const auto proof = start ? solver::disprove(*start, {}, mostWork) : std::nullopt;
    if (!proof) {
        return std::nullopt;
    }
    return Problem{cannotBeWon,
                   Text::tr("It cannot be won. %1").arg(proof->reason),
                   {.field = {}, .cells = proof->cells},
                   {}};
}

} // namespace maze::gruntz
