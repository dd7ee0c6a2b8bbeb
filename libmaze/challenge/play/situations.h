#pragma once

#include "libmaze/core/solver.h"

#include <map>

/// What the searches of a maze have in common. Rooms are given by their indexes.
namespace maze::challenge {

struct Move {
    /// None to stay in the room.
    std::optional<Direction> wall;
    /// Whether the player then answers the challenge, if one waits.
    bool answers = false;
};

/// Where the player is, and how he came to have what he has.
struct Situation {
    std::size_t room = 0;
    bool isWon = false;
    std::size_t parent = 0;
    Move move;
    /// Every situation from which one move leads here.
    std::vector<std::size_t> sources;
};

/// The steps from room to room that can strand the player, and whether each is harmless at other times.
using Traps = std::map<std::pair<std::size_t, std::size_t>, bool>;

/// What a search has found out.
struct Finding {
    /// The walk to `exit`, or else the best attempt.
    std::vector<Move> moves;
    std::optional<std::size_t> exit;
    bool isShortest = true;
    /// Whether nothing was left untried. Only then are `traps` and `reached` known.
    bool isComplete = false;
    /// Whether a number challenge could not be drawn, which another seed might change.
    bool metChance = false;
    Traps traps;
    std::vector<bool> reached;
};

/// `situations` are in the order of a breadth-first search.
Finding findingOf(std::span<const Situation> situations, std::size_t rooms, bool isComplete);

/// Says when a search has to stop, and tells the user how far it has got.
struct SearchLimits {
    const SolveOptions& options;
    std::size_t mostSituations = 0;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();

    /// Whether the time is up, or the user has had enough.
    bool mustStop() const;
    bool allow(std::size_t situationsTried, std::size_t bytesHeld) const;
};

} // namespace maze::challenge
