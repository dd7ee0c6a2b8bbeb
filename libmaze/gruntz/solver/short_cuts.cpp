#include "libmaze/gruntz/solver/short_cuts.h"

#include "libmaze/gruntz/play/rules.h"
#include <set>

namespace maze::gruntz::solver {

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

std::vector<Solution::Remark> unneededBy(const State& start, std::span<const Footstep> trail) {
    std::set<Cell> trodden;
    std::ranges::transform(trail, std::inserter(trodden, trodden.end()), &Footstep::cell);
    std::map<Cell, Text> things;
    for (const auto& [cell, source] : start.stage->switches) {
        if (const Attribute ground = start.attributeAt(cell); !isPressedSwitch(ground)) {
            things[cell] = switchKind(ground) ? Text::tr("Switch") : Text::tr("Hidden switch");
        }
    }
    const auto addItem = [&](Cell cell, int id) {
        if ((item::isTool(id) && id != item::warpstone) || id == item::megaphone) {
            things[cell] = nameOfItem(id);
        }
    };
    for (const auto& [cell, index] : start.lying) {
        addItem(cell, start.pickups[index].gift.id);
    }
    for (const auto* const hiders : {&start.hidden, &start.giantRocks}) {
        for (const auto& [cell, hider] : *hiders) {
            addItem(cell, start.stage->hidden[hider.contents].gift.id);
        }
    }
    std::vector<Solution::Remark> remarks;
    for (const auto& [cell, name] : things) {
        if (!trodden.contains(cell)) {
            remarks.push_back({withPlace(Text::tr("%3 at %1, %2"), cell).arg(name), {0, {}, {cell}}});
        }
    }
    return remarks;
}

} // namespace maze::gruntz::solver
