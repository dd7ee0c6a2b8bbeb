#pragma once

#include "libmaze/core/replay.h"

#include <chrono>
#include <stop_token>

namespace maze {

enum class Verdict : std::uint8_t {
    /// There is a replay that wins.
    Solved,
    /// It is proved, for every seed.
    Unsolvable,
    Unknown
};

struct SolveOptions {
    std::uint64_t seed = 1;
    Reading reading = Reading::AsTheGamePlays;
    std::chrono::duration<double> time{10};
    std::stop_token stop = {};
    /// Called now and then, in the thread that searches, with how far it has got.
    std::function<void(const Text&)> progress = {};
    // These two are for a level that `solvesParts`.
    /// A run to go on from. Its options count instead of `seed` and `reading`.
    std::optional<Replay> opening = {};
    /// A cell to get to, instead of a win.
    std::optional<Cell> goal = {};
};

struct Solution {
    struct Remark {
        Text message;
        Place place;
    };

    Verdict verdict = Verdict::Unknown;
    /// A sentence.
    Text reason;
    /// The win, or else the best attempt.
    std::optional<Replay> replay = {};
    /// What the reason is about.
    std::vector<Cell> cells = {};
    /// Ways in which a player can get stuck for good, though the level can be won.
    std::vector<Remark> traps = {};
    /// What the run that was found could do without, which may show a short cut that was not meant.
    std::vector<Remark> unneeded = {};
    /// An edit after which the level can be won.
    std::optional<Fix> fix = {};
};

/// Where the player may get to, at best.
struct Reach {
    /// The first takes nothing, and each further one takes something more, which is the game's to name. A
    /// cell is in the first zone that applies.
    std::vector<std::vector<Cell>> zones;
};

/// The capability of a level that can be searched for a win.
class Solvable {
public:
    virtual ~Solvable() = default;

    /// From a fresh start, with the real simulation, in less than 1 GB.
    virtual Solution solve(const SolveOptions& options) const = 0;
    /// Whether it can also be asked for a part of the way.
    virtual bool solvesParts() const { return false; }
    /// None for a level that has no grid.
    virtual std::optional<Reach> reach() const { return std::nullopt; }
};

} // namespace maze
