#pragma once

#include "libmaze/mcminos/solver/actions.h"
#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

/// A cell to get to, and what to do there.
struct Errand {
    Cell cell;
    /// None if it is only to take what lies there.
    std::optional<Action> action;
    /// Where he is afterwards.
    Cell after;
};

/// What a run does, without its walks over plain floor. Those can be made in any way and at any time.
using Itinerary = std::vector<Errand>;

/// The level without ghosts, as a puzzle to be solved with one life. Jumping peas lie still.
State withoutGhosts(const State& start);

/// The same run without the uses of tools that it can do without.
Actions withoutIdleTools(const State& start, Actions actions, const StopTest& mustStop);

Itinerary itineraryOf(State start, const Actions& actions);

/// Whether a walk over this square picks something up.
bool hasPickUp(const Square& square);

} // namespace maze::mcminos::solver
