#include "libmaze/challenge/play/solver.h"

#include "libmaze/challenge/play/walk.h"
#include "libmaze/core/recording.h"
#include "libmaze/core/strings.h"

#include <deque>
#include <unordered_map>

namespace maze::challenge {
namespace {

struct Move {
    /// None to stay in the room.
    std::optional<Direction> wall;
    bool answers = false;
};

/// A situation of the player.
struct Node {
    std::size_t room = 0;
    bool isWon = false;
    std::size_t parent = 0;
    Move move;
    /// Every node from which one move leads here.
    std::vector<std::size_t> sources;
};

/// Goes through all situations, breadth first, by playing the real walk.
class Search {
public:
    Search(const Maze& maze, const SolveOptions& options)
        : maze_(maze), options_(options), isDecisive_(maze.rooms().size()) {
        // Any other challenge only opens its own room's doors, and can be answered whenever the player is
        // there.
        const auto mark = [&](std::optional<RoomNumber> number) {
            if (const Room* const room = maze.find(number)) {
                isDecisive_[maze.indexOf(*room)] = true;
            }
        };
        for (const Secret& secret : maze.secrets()) {
            std::ranges::for_each(secret.challenges, mark);
        }
        for (const Room& room : maze.rooms()) {
            mark(room->keptSecret().empty() ? std::nullopt : std::optional(room.number));
            for (const AddedPassage& added : addedPassagesOf(room[Entry::PassagesToAdd])) {
                mark(added.room);
            }
        }
        std::ranges::copy_if(maze.rooms(), std::back_inserter(decisive_),
                             [&](const Room& room) { return isDecisive_[maze.indexOf(room)]; });
    }

    std::vector<Node> nodes;
    /// Whether every situation has been seen.
    bool isComplete = false;
    /// Whether a number challenge could not be drawn, which another seed might change.
    bool metChance = false;

    void run(const Walk& start, std::size_t mostSituations) {
        constexpr std::size_t budget = std::size_t{500} << 20U;
        const auto deadline = std::chrono::steady_clock::now() + options_.time;
        add(start, 0, {});
        for (std::size_t index = 0; !open_.empty(); ++index) {
            if (index > mostSituations || weight_ > budget || options_.stop.stop_requested() ||
                std::chrono::steady_clock::now() > deadline) {
                return;
            }
            if (index % 5000 == 0 && options_.progress) {
                options_.progress(Text::tr("Situations tried: %1").arg(index));
            }
            const Walk walk = std::move(open_.front());
            open_.pop_front();
            weight_ -= walk.weight();
            if (!nodes[index].isWon) {
                expand(walk, index);
            }
        }
        isComplete = true;
    }

private:
    void expand(const Walk& walk, std::size_t index) {
        addAnswered(walk, index, std::nullopt);
        for (const Direction wall : allDirections) {
            if (const Passage way = walk.passage(walk.room(), wall);
                way.door == Door::Open && maze_.find(way.target) != nullptr) {
                Walk next = walk;
                next.go(wall);
                if (!addAnswered(next, index, wall) || isDecisive_[maze_.indexOf(*maze_.find(way.target))]) {
                    add(next, index, {wall, false});
                }
            }
        }
    }

    bool addAnswered(const Walk& walk, std::size_t parent, std::optional<Direction> wall) {
        const auto answer = walk.rightAnswer();
        if (!answer) {
            metChance = metChance || (walk.question() && walk.room()->challenge() == ChallengeKind::Number);
            return false;
        }
        Walk solved = walk;
        solved.answer(*answer);
        add(solved, parent, {wall, true});
        return true;
    }

    /// All that decides where the player can get to from here.
    std::string keyOf(const Walk& walk) const {
        std::string key =
            std::to_string(static_cast<int>(walk.room().number)) + (walk.question() ? '?' : ' ');
        for (const Room& theirs : decisive_) {
            const Room& room = *walk.maze().find(theirs.number);
            key += static_cast<char>('a' + (walk.isSolved(room) ? 1 : 0) + (walk.gaveSecret(room) ? 2 : 0));
            for (const Direction wall : allDirections) {
                const Passage way = walk.passage(room, wall);
                key += static_cast<char>('A' + static_cast<int>(way.door));
                key += way.target != room->target(wall)
                           ? std::to_string(static_cast<int>(way.target.value_or(RoomNumber{})))
                           : "";
            }
        }
        return key;
    }

    void add(const Walk& walk, std::size_t parent, Move move) {
        const auto [entry, isNew] = known_.try_emplace(keyOf(walk), nodes.size());
        if (isNew) {
            nodes.push_back(
                {walk.maze().indexOf(walk.room()), walk.outcome() == Outcome::Won, parent, move, {}});
            open_.push_back(walk);
            weight_ += walk.weight() + entry->first.size() + (4 * sizeof(Node));
        }
        nodes[entry->second].sources.push_back(parent);
    }

    const Maze& maze_;
    const SolveOptions& options_;
    std::vector<bool> isDecisive_;
    std::vector<Room> decisive_;
    std::unordered_map<std::string, std::size_t> known_;
    std::deque<Walk> open_;
    std::size_t weight_ = 0;
};

/// Also counts its steps from room to room.
std::pair<Replay, int> walkTo(const Level& level, const PlayOptions& options, std::span<const Node> nodes,
                              std::size_t goal) {
    std::deque<Move> moves;
    for (; goal != 0; goal = nodes[goal].parent) {
        moves.push_front(nodes[goal].move);
    }
    Recording recording = Recording::start(level, options).value();
    const auto act = [&](const char* key, const std::string& value) {
        static_cast<void>(recording.input({{key, value}}));
        recording.step();
    };
    int steps = 0;
    for (const Move& move : moves) {
        if (move.wall) {
            act("go", asciiLower(wordOf(*move.wall)));
            ++steps;
        }
        if (move.answers) {
            act("answer", dynamic_cast<const Walk&>(recording.now()).rightAnswer().value_or(""));
        }
    }
    return {recording.replay(), steps};
}

std::vector<Solution::Trap> trapsOf(const Maze& maze, std::span<const Node> nodes) {
    std::vector<bool> canWin(nodes.size());
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (nodes[index].isWon) {
            pending.push_back(index);
        }
    }
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (!canWin[index]) {
            canWin[index] = true;
            pending.insert(pending.end(), nodes[index].sources.begin(), nodes[index].sources.end());
        }
    }
    // For each step between two rooms: whether it can strand the player, and whether it can be harmless.
    std::map<std::pair<std::size_t, std::size_t>, std::array<bool, 2>> steps;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (const std::size_t source : nodes[index].sources) {
            if (canWin[source]) {
                steps[{nodes[source].room, nodes[index].room}][canWin[index] ? 1 : 0] = true;
            }
        }
    }
    std::vector<Solution::Trap> traps;
    for (const auto& [step, outcomes] : steps) {
        const Room& from = maze.rooms()[step.first];
        const Room& to = maze.rooms()[step.second];
        const Text message =
            &from == &to
                ? Text::tr("A player who solves the challenge in room %2 can be left with no way to an exit.")
            : outcomes[1]
                ? Text::tr(
                      "A player who goes from room %1 to room %2 at the wrong time can never reach an exit.")
                : Text::tr("A player who goes from room %1 to room %2 can never reach an exit.");
        if (outcomes[0]) {
            traps.push_back({message.arg(from.name()).arg(to.name()),
                             {0, {}, {to.position}, step.second, to.fileName, static_cast<int>(to.number)}});
        }
    }
    return traps;
}

} // namespace

Solution solveMaze(const Level& level, const SolveOptions& options, std::size_t mostSituations) {
    const PlayOptions play{options.seed, options.reading};
    const Maze& maze = level.maze();
    const auto start = level.play(play);
    if (!start) {
        return {Verdict::Unsolvable, start.error().cause};
    }
    Search search(maze, options);
    search.run(dynamic_cast<const Walk&>(**start), mostSituations);
    const auto exit = std::ranges::find_if(search.nodes, &Node::isWon);
    const bool isSure =
        search.isComplete && !search.metChance &&
        std::ranges::all_of(maze.rooms(), [](const Room& room) { return room->lines().has_value(); });
    auto [replay, steps] =
        walkTo(level, play, search.nodes,
               exit != search.nodes.end() ? static_cast<std::size_t>(exit - search.nodes.begin())
                                          : search.nodes.size() - 1);
    if (exit != search.nodes.end()) {
        const Text found = Text::tr("The shortest walk leads to room %1. Passages on the way: %2.")
                               .arg(maze.rooms()[exit->room].name())
                               .arg(steps);
        return {Verdict::Solved,
                isSure ? found : Text::tr("%1 Whether a player can be stranded is not known.").arg(found),
                std::move(replay),
                {},
                isSure ? trapsOf(maze, search.nodes) : std::vector<Solution::Trap>()};
    }
    if (!isSure) {
        return {
            Verdict::Unknown,
            search.isComplete
                ? Text::tr(
                      "No exit was reached, but a faulty challenge or an unreadable room may be the cause.")
                : Text::tr("No exit was reached before the search had to stop."),
            std::move(replay)};
    }
    std::set<Cell> unreached;
    std::ranges::transform(maze.rooms(), std::inserter(unreached, unreached.end()), &Room::position);
    for (const Node& node : search.nodes) {
        unreached.erase(maze.rooms()[node.room].position);
    }
    return {Verdict::Unsolvable,
            Text::tr("No walk leads to an exit. Rooms that cannot be reached: %1.").arg(unreached.size()),
            std::nullopt,
            {unreached.begin(), unreached.end()}};
}

} // namespace maze::challenge
