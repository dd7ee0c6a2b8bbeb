#pragma once

#include "libmaze/mcminos/solver/moves.h"

namespace maze::mcminos::solver {

/// Carries out moves in the real simulation.
class Pilot {
public:
    Pilot(const Layout& layout, Random& random, StopTest mustStop)
        : layout_(layout), random_(random), escapes_(layout), mustStop_(std::move(mustStop)) {}

    /// Adds what came of the move. If it cost a life, that is the moment shortly before, and the next life
    /// if there is any use in it. `walks` and `estimator` must have looked at `from`.
    void carryOut(const State& from, const Move& move, const Walks& walks, const Estimator& estimator,
                  std::vector<Leg>& legs);

    /// The last reason for which a move was dropped because the real game goes wrong in it.
    std::optional<Oddity> spoiler() const { return spoiler_; }
    /// How many it has simulated.
    Tick ticks() const { return ticks_; }

private:
    /// These two are false if the move cannot go on as planned.
    bool act(Leg& leg, Action action) const;
    bool follow(Leg& leg, const Actions& actions) const;
    void finish(Leg& leg, const Move& move, const Estimator& estimator);
    void flee(Leg& leg);
    void linger(Leg& leg);

    const Layout& layout_;
    Random& random_;
    Walks escapes_;
    StopTest mustStop_;
    std::optional<Oddity> spoiler_;
    Tick ticks_ = 0;
};

} // namespace maze::mcminos::solver
