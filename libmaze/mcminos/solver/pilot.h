#pragma once

#include "libmaze/mcminos/solver/moves.h"

namespace maze::mcminos::solver {

/// Where some actions led.
struct Leg {
    State state;
    Actions actions;
};

/// Carries out moves in the real simulation.
class Pilot {
public:
    Pilot(const Layout& layout, Random& random, StopTest mustStop)
        : layout_(layout), random_(random), escapes_(layout), mustStop_(std::move(mustStop)) {}

    /// Adds what came of the move. If it cost a life, that is the moment shortly before, and the next life
    /// if there is any use in it. `walks` and `estimator` must have looked at `from`.
    void carryOut(const State& from, const Move& move, const Walks& walks, const Estimator& estimator,
                  std::vector<Leg>& legs);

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
};

} // namespace maze::mcminos::solver
