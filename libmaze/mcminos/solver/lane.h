#pragma once

#include "libmaze/core/race.h"
#include "libmaze/mcminos/solver/actions.h"
#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

/// What all lanes of one search share.
struct Track {
    const Layout& layout;
    std::uint64_t seed = 1;
    /// For each lane, in bytes.
    std::size_t memory = 0;
    StopTest mustStop;
};

struct Attempt {
    Actions actions;
    int peasLeft = std::numeric_limits<int>::max() / 2;
    int openTargets = 0;
    bool wins = false;

    static Attempt of(const State& state, Actions actions) {
        return {std::move(actions), state.peasLeft(), state.openTargets, state.isTrulyWon()};
    }
    bool isBetterThan(const Attempt& other) const {
        return !other.wins && (wins || peasLeft + openTargets < other.peasLeft + other.openTargets);
    }
};

/// One way to look for a win. Several run side by side.
class Lane : public Racer {
public:
    bool hasFinished() const final { return best.wins; }
    /// Brings `best` up to date, when the time is up.
    virtual void conclude() {}

    Attempt best;
    /// Why some runs were dropped: the real game goes wrong in them.
    std::optional<Oddity> spoiler;

protected:
    void offer(Attempt attempt) {
        if (attempt.isBetterThan(best)) {
            best = std::move(attempt);
        }
        isOver = isOver || best.wins;
    }
    void offer(Leg leg) { offer(Attempt::of(leg.state, std::move(leg.actions))); }
};

using Lanes = std::vector<std::unique_ptr<Lane>>;

struct RaceResult {
    Attempt best;
    std::optional<Oddity> spoiler;
};

RaceResult race(const Lanes& lanes, const RaceRules& rules);

} // namespace maze::mcminos::solver
