#include "libmaze/challenge/checks/winning.h"

#include "libmaze/challenge/play/solver.h"
#include "libmaze/core/checking.h"

namespace maze::challenge {

std::optional<Problem> checkWinning(const Level& level, std::span<const Problem> problems) {
    constexpr std::size_t mostRooms = 200;
    // A situation costs in proportion to the rooms. Counting them gives the same answer on every machine.
    constexpr std::size_t effort = 50'000;
    constexpr std::size_t mostSituations = 2000;
    const Maze& maze = level.maze();
    const bool hasError = std::ranges::any_of(
        problems, [](const Problem& problem) { return problem.kind.severity == Severity::Error; });
    // Without a secret no step depends on an earlier one, and `exit-unreachable` is exact.
    const bool hasSecret =
        std::ranges::any_of(maze.rooms(), [](const Room& room) { return !room->keptSecret().empty(); });
    if (hasError || !hasSecret || maze.rooms().size() > mostRooms) {
        return std::nullopt;
    }
    const Solution solution = solveMaze(level, {}, std::min(mostSituations, effort / maze.rooms().size()));
    if (solution.verdict != Verdict::Unsolvable) {
        return std::nullopt;
    }
    return Problem{cannotBeWon, Text::tr("It cannot be won. %1").arg(solution.reason), {}, {}};
}

} // namespace maze::challenge
