#include "libmaze/gruntz/solver/trimming.h"

namespace maze::gruntz::solver {

namespace {

/// All their commands. None if one of them fails.
std::optional<Leg> playDeeds(const State& start, std::span<const Deed> deeds, Pilot& pilot) {
    Leg whole{start};
    for (const Deed& deed : deeds) {
        auto leg = pilot.carryOut(whole.state, deed);
        if (!leg) {
            return std::nullopt;
        }
        whole.state = std::move(leg->state);
        whole.commands.insert(whole.commands.end(), leg->commands.begin(), leg->commands.end());
    }
    return whole;
}

std::vector<Deed> withoutIdleDeeds(const State& start, const Goal& goal, std::vector<Deed> deeds,
                                   const StopTest& mustStop) {
    Pilot pilot(goal, mustStop);
    const auto dropsAt = [&](const State& state, std::size_t first, std::size_t count) {
        const auto rest = first + count < deeds.size()
                              ? playDeeds(state, std::span(deeds).subspan(first + count), pilot)
                              : std::nullopt;
        if (!rest || !goal.isReachedIn(rest->state)) {
            return false;
        }
        const auto begin = deeds.begin() + static_cast<std::ptrdiff_t>(first);
        deeds.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
        return true;
    };
    // One that goes may free another before it. Two go together where one undoes the other.
    for (std::size_t before = 0; before != deeds.size() && !mustStop();) {
        before = deeds.size();
        std::optional<Leg> done = Leg{start};
        for (std::size_t next = 0; done && next < deeds.size() && !mustStop();) {
            if (!dropsAt(done->state, next, 1) && !dropsAt(done->state, next, 2)) {
                done = pilot.carryOut(done->state, deeds[next++]);
            }
        }
    }
    return deeds;
}

} // namespace

std::optional<Leg> trimmedRun(const State& start, const Goal& goal, std::vector<Deed> deeds,
                              const StopTest& mustStop) {
    Pilot pilot(goal, [] { return false; });
    auto run = playDeeds(start, withoutIdleDeeds(start, goal, std::move(deeds), mustStop), pilot);
    if (run && !goal.isReachedIn(run->state)) {
        return std::nullopt;
    }
    return run;
}

} // namespace maze::gruntz::solver
