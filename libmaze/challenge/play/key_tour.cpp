#include "libmaze/challenge/play/key_tour.h"

#include <set>
#include <unordered_map>

namespace maze::challenge {
namespace {

using Fact = KeyMaze::Fact;
using Way = KeyMaze::Way;

/// The rooms from which an exit could be reached if every door were open.
std::vector<bool> hopefulRooms(const KeyMaze& maze) {
    std::vector<std::vector<std::size_t>> sources(maze.size());
    std::vector<std::size_t> pending;
    for (std::size_t room = 0; room < maze.size(); ++room) {
        for (const Way& way : maze[room].ways) {
            sources[way.to].push_back(room);
        }
        if (maze[room].isExit) {
            pending.push_back(room);
        }
    }
    std::vector<bool> isHopeful(maze.size());
    while (!pending.empty()) {
        const std::size_t room = pending.back();
        pending.pop_back();
        if (!isHopeful[room]) {
            isHopeful[room] = true;
            pending.insert(pending.end(), sources[room].begin(), sources[room].end());
        }
    }
    return isHopeful;
}

/// Whether anyone who has just come this way can go straight back.
bool canBeTakenBack(const KeyMaze& maze, std::size_t from, const Way& way) {
    std::set<Fact> known;
    const auto enter = [&](std::size_t room) {
        const auto secret = maze[room].secret;
        if (secret && std::ranges::all_of(maze.challengesFor(*secret), [&](std::size_t other) {
                return other == room && known.contains(KeyMaze::solved(room));
            })) {
            known.insert({maze.gave(room), maze.held(*secret)});
        }
    };
    if (way.needs) {
        known.insert(*way.needs);
    }
    enter(from);
    known.insert(KeyMaze::solved(way.to));
    enter(way.to);
    return std::ranges::any_of(maze[way.to].ways, [&](const Way& back) {
        return back.to == from && (!back.needs || known.contains(*back.needs));
    });
}

/// All that a player can get to who keeps out of the hopeless rooms that he could not leave again.
class Flood {
public:
    Flood(const KeyMaze& maze, const std::vector<bool>& isHopeful)
        : reached(maze.size()), maze_(maze), isHopeful_(isHopeful), facts_(maze.noFacts()),
          wasLeft_(maze.size()) {
        reach(maze.start());
        spread();
        while (!offering_.empty()) {
            hasChoice = hasChoice || (!hasExit && offering_.size() > 1);
            gain(offering_.extract(offering_.begin()).value());
            const bool hadExit = hasExit;
            spread();
            hasChoice = hasChoice || (hasExit && !hadExit && !offering_.empty());
        }
    }

    std::vector<bool> reached;
    bool hasExit = false;
    /// Whether the player could ever go for two different things before he can go for an exit alone.
    bool hasChoice = false;
    /// The steps into hopeless rooms.
    Traps pits;
    /// Whether any other step may be for good.
    bool hasDoubt = false;

private:
    void reach(std::size_t room) {
        if (reached[room]) {
            return;
        }
        reached[room] = true;
        if (maze_.gainsIn(room, facts_).empty()) {
            pending_.push_back(room);
        } else {
            offering_.insert(room);
        }
    }

    void follow(std::size_t from, const Way& way) {
        const bool isSafe = maze_[way.to].isExit || canBeTakenBack(maze_, from, way);
        if (!isSafe && !isHopeful_[way.to]) {
            pits[{from, way.to}] = false;
            return;
        }
        hasDoubt = hasDoubt || !isSafe;
        reach(way.to);
    }

    void spread() {
        while (!pending_.empty()) {
            const std::size_t room = pending_.back();
            pending_.pop_back();
            wasLeft_[room] = true;
            hasExit = hasExit || maze_[room].isExit;
            for (const Way& way : maze_[room].ways) {
                if (KeyMaze::isOpen(way, facts_)) {
                    follow(room, way);
                } else {
                    shut_[*way.needs].emplace_back(room, way);
                }
            }
        }
    }

    void gain(std::size_t room) {
        const std::vector<Fact> gains = maze_.gainsIn(room, facts_);
        for (const Fact fact : gains) {
            facts_[fact] = true;
        }
        for (const Fact fact : gains) {
            for (const auto& [from, way] : std::exchange(shut_[fact], {})) {
                follow(from, way);
            }
        }
        for (const std::size_t secret : maze_[room].reveals) {
            for (const std::size_t keeper : maze_.roomsWith(secret)) {
                if (reached[keeper] && !maze_.gainsIn(keeper, facts_).empty()) {
                    offering_.insert(keeper);
                }
            }
        }
        if (!wasLeft_[room]) {
            pending_.push_back(room);
        }
    }

    const KeyMaze& maze_;
    const std::vector<bool>& isHopeful_;
    KeyMaze::Facts facts_;
    std::vector<bool> wasLeft_;
    std::vector<std::size_t> pending_;
    /// The rooms with something to gain. The flood goes past them only once that is taken.
    std::set<std::size_t> offering_;
    std::map<Fact, std::vector<std::pair<std::size_t, Way>>> shut_;
};

/// Adds the moves to the nearest exit or room with something to gain, and returns that room.
std::optional<std::size_t> walkOn(const KeyMaze& maze, const std::vector<bool>& isHopeful,
                                  const KeyMaze::Facts& facts, std::size_t start, std::vector<Move>& moves) {
    std::unordered_map<std::size_t, std::pair<std::size_t, Direction>> cameBy{{start, {}}};
    std::vector<std::size_t> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t room = queue[next];
        if (maze[room].isExit || !maze.gainsIn(room, facts).empty()) {
            std::vector<Move> backwards;
            for (std::size_t at = room; at != start; at = cameBy.at(at).first) {
                backwards.push_back({cameBy.at(at).second, true});
            }
            moves.insert(moves.end(), backwards.rbegin(), backwards.rend());
            return room;
        }
        for (const Way& way : maze[room].ways) {
            if (isHopeful[way.to] && KeyMaze::isOpen(way, facts) &&
                cameBy.try_emplace(way.to, room, way.wall).second) {
                queue.push_back(way.to);
            }
        }
    }
    return std::nullopt;
}

} // namespace

Finding tourOf(const KeyMaze& maze, const SearchLimits& limits) {
    const std::vector<bool> isHopeful = hopefulRooms(maze);
    const Flood flood(maze, isHopeful);
    Finding finding;
    finding.moves.push_back({std::nullopt, true});
    KeyMaze::Facts facts = maze.noFacts();
    std::optional<std::size_t> room = maze.start();
    while (flood.hasExit && room && !maze[*room].isExit) {
        if (limits.mustStop()) {
            return finding;
        }
        for (const Fact fact : maze.gainsIn(*room, facts)) {
            facts[fact] = true;
        }
        room = walkOn(maze, isHopeful, facts, *room, finding.moves);
    }
    finding.exit = flood.hasExit ? room : std::nullopt;
    finding.isShortest = !flood.hasChoice;
    // Without an exit, the rooms beyond a pit would have to be counted as reached.
    finding.isComplete = !flood.hasDoubt && (finding.exit || (!flood.hasExit && flood.pits.empty()));
    finding.traps = flood.pits;
    finding.reached = flood.reached;
    return finding;
}

} // namespace maze::challenge
