#include "libmaze/challenge/play/solver.h"

#include "libmaze/challenge/play/key_search.h"
#include "libmaze/challenge/play/walk_search.h"
#include "libmaze/core/json.h"
#include "libmaze/core/recording.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

Recording played(const Level& level, const PlayOptions& options, std::span<const Move> moves) {
    // It is never rewound, so it needs no memory for copies.
    Recording recording = Recording::start(level, options, 0).value();
    const auto act = [&](const char* key, const std::string& value) {
        static_cast<void>(recording.input({{key, value}}));
        recording.step();
    };
    for (const Move& move : moves) {
        if (move.wall) {
            act("go", asciiLower(wordOf(*move.wall)));
        }
        if (const auto answer = dynamic_cast<const Walk&>(recording.now()).rightAnswer();
            answer && move.answers) {
            act("answer", *answer);
        }
    }
    return recording;
}

Text warningOf(bool staysInRoom, bool isHarmlessAtTimes) {
    if (staysInRoom) {
        return Text::tr("A player who solves the challenge in room %2 can be left with no way to an exit.");
    }
    return isHarmlessAtTimes
               ? Text::tr(
                     "A player who goes from room %1 to room %2 at the wrong time can never reach an exit.")
               : Text::tr("A player who goes from room %1 to room %2 can never reach an exit.");
}

std::vector<Solution::Remark> described(const Maze& maze, const Traps& traps) {
    std::vector<Solution::Remark> all;
    for (const auto& [step, isHarmlessAtTimes] : traps) {
        const Room& from = maze.rooms()[step.first];
        const Room& to = maze.rooms()[step.second];
        all.push_back({warningOf(&from == &to, isHarmlessAtTimes).arg(from.name()).arg(to.name()),
                       {0, {}, {to.position}, step.second, to.fileName, static_cast<int>(to.number)}});
    }
    return all;
}

Solution solutionOf(const Maze& maze, const Finding& finding, Replay replay) {
    const bool isSure =
        finding.isComplete && !finding.metChance &&
        std::ranges::all_of(maze.rooms(), [](const Room& room) { return room->lines().has_value(); });
    if (finding.exit) {
        const Text walk =
            finding.isShortest
                ? Text::tr("The shortest walk leads to room %1. Passages on the way: %2.")
                : Text::tr("A walk leads to room %1. Passages on the way: %2. There may be a shorter one.");
        const auto steps =
            std::ranges::count_if(finding.moves, [](const Move& move) { return move.wall.has_value(); });
        const Text found = walk.arg(maze.rooms()[*finding.exit].name()).arg(steps);
        return {Verdict::Solved,
                isSure ? found : Text::tr("%1 Whether a player can be stranded is not known.").arg(found),
                std::move(replay),
                {},
                isSure ? described(maze, finding.traps) : std::vector<Solution::Remark>()};
    }
    if (!isSure) {
        return {
            Verdict::Unknown,
            finding.isComplete
                ? Text::tr(
                      "No exit was reached, but a faulty challenge or an unreadable room may be the cause.")
                : Text::tr("No exit was reached before the search had to stop."),
            std::move(replay)};
    }
    std::set<Cell> unreached;
    for (const Room& room : maze.rooms()) {
        if (!finding.reached[maze.indexOf(room)]) {
            unreached.insert(room.position);
        }
    }
    return {Verdict::Unsolvable,
            Text::tr("No walk leads to an exit. Rooms that cannot be reached: %1.").arg(unreached.size()),
            std::nullopt,
            {unreached.begin(), unreached.end()}};
}

} // namespace

Solution solveMaze(const Level& level, const SolveOptions& options, std::size_t mostSituations) {
    const PlayOptions play{options.seed, options.reading};
    const auto start = level.play(play);
    if (!start) {
        return {Verdict::Unsolvable, start.error().cause};
    }
    const SearchLimits limits{options, mostSituations};
    if (const auto keys = KeyMaze::of(level.maze(), options.seed)) {
        const Finding finding = searchKeys(*keys, limits);
        const Recording recording = played(level, play, finding.moves);
        // On the real walk, a number challenge may fail to be drawn.
        if (!finding.exit || recording.outcome() == Outcome::Won) {
            return solutionOf(level.maze(), finding, recording.replay());
        }
    }
    const Finding finding = searchWalks(dynamic_cast<const Walk&>(**start), limits);
    return solutionOf(level.maze(), finding, played(level, play, finding.moves).replay());
}

} // namespace maze::challenge
