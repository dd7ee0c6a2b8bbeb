#include "libmaze/challenge/play/key_tour.h"

#include <set>
#include <unordered_map>

namespace maze::challenge {
namespace {

using Fact = KeyMaze::Fact;
using Way = KeyMaze::Way;

/// The rooms from which those ways that `counts` lead to one of `goals`.
std::vector<bool> roomsLeadingTo(const KeyMaze& maze, std::vector<std::size_t> goals,
                                 const std::function<bool(std::size_t from, const Way&)>& counts) {
    std::vector<std::vector<std::size_t>> sources(maze.size());
    for (std::size_t room = 0; room < maze.size(); ++room) {
        for (const Way& way : maze[room].ways) {
            if (counts(room, way)) {
                sources[way.to].push_back(room);
            }
        }
    }
    std::vector<bool> leads(maze.size());
    while (!goals.empty()) {
        const std::size_t room = goals.back();
        goals.pop_back();
        if (!leads[room]) {
            leads[room] = true;
            goals.insert(goals.end(), sources[room].begin(), sources[room].end());
        }
    }
    return leads;
}

/// The rooms from which an exit could be reached if every door were open.
std::vector<bool> hopefulRooms(const KeyMaze& maze) {
    std::vector<std::size_t> exits;
    for (std::size_t room = 0; room < maze.size(); ++room) {
        if (maze[room].isExit) {
            exits.push_back(room);
        }
    }
    return roomsLeadingTo(maze, std::move(exits), [](std::size_t, const Way&) { return true; });
}

/// Adds what a room is sure to give a player of whom only `known` is known.
void addSureGains(const KeyMaze& maze, std::size_t room, std::set<Fact>& known) {
    const auto secret = maze[room].secret;
    if (secret && std::ranges::all_of(maze.challengesFor(*secret), [&](std::size_t other) {
            return other == room && known.contains(KeyMaze::solved(room));
        })) {
        known.insert({maze.gave(room), maze.held(*secret)});
    }
}

/// Whether a way out of a room is open once the player has taken all that the room has.
bool canBeOpened(const KeyMaze& maze, std::size_t room, const Way& way, std::set<Fact> known = {}) {
    known.insert(KeyMaze::solved(room));
    addSureGains(maze, room, known);
    return !way.needs || known.contains(*way.needs);
}

/// The rooms from which anyone can get back to the start, with nothing lost.
std::vector<bool> safeRooms(const KeyMaze& maze) {
    return roomsLeadingTo(maze, {maze.start()},
                          [&](std::size_t from, const Way& way) { return canBeOpened(maze, from, way); });
}

/// Whether anyone who has just come this way can go straight back.
bool canBeTakenBack(const KeyMaze& maze, std::size_t from, const Way& way) {
    std::set<Fact> known;
    if (way.needs) {
        known.insert(*way.needs);
    }
    addSureGains(maze, from, known);
    return std::ranges::any_of(maze[way.to].ways, [&](const Way& back) {
        return back.to == from && canBeOpened(maze, way.to, back, known);
    });
}

/// All that a player can get to who keeps out of the hopeless rooms that he could not leave again.
class Flood {
public:
    Flood(const KeyMaze& maze, const std::vector<bool>& isHopeful)
        : reached(maze.size()), maze_(maze), isHopeful_(isHopeful), isSafe_(safeRooms(maze)),
          facts_(maze.noFacts()), wasLeft_(maze.size()) {
        reach(maze.start());
        spread();
        while (!offering_.empty()) {
            hasChoice = hasChoice || hasExit || offering_.size() > 1;
            gain(offering_.extract(offering_.begin()).value());
            spread();
        }
    }

    std::vector<bool> reached;
    bool hasExit = false;
    /// Whether the player could ever go for two different things, of which one may be an exit.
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
        const bool isSafe = maze_[way.to].isExit || isSafe_[way.to] || canBeTakenBack(maze_, from, way);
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
    std::vector<bool> isSafe_;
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
