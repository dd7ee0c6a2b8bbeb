#include "libmaze/gruntz/solver/facts.h"

namespace maze::gruntz::solver {

FactId Facts::add(const Fact& fact) {
    facts_.push_back(fact);
    return static_cast<FactId>(facts_.size() - 1);
}

FactId Facts::both(FactId one, FactId other) {
    if (one == given || other == given) {
        return one == given ? other : one;
    }
    return add({one, other});
}

FactId Facts::afterStep(FactId before, FactId with) {
    return add({.one = before, .other = with, .isStep = true});
}

FactId Facts::afterDeed(FactId before, Cell place) {
    return add({.one = before, .place = place});
}

Needs Facts::needsOf(FactId goal) const {
    Needs needs;
    std::vector<bool> seen(facts_.size());
    for (std::vector<FactId> open{goal}; !open.empty();) {
        const FactId id = open.back();
        open.pop_back();
        if (id == given || seen[static_cast<std::size_t>(id)]) {
            continue;
        }
        seen[static_cast<std::size_t>(id)] = true;
        const Fact& fact = facts_[static_cast<std::size_t>(id)];
        needs.steps += fact.isStep ? 1 : 0;
        if (fact.place) {
            needs.places.push_back(*fact.place);
        }
        open.insert(open.end(), {fact.one, fact.other});
    }
    std::ranges::sort(needs.places);
    needs.places.erase(std::ranges::unique(needs.places).begin(), needs.places.end());
    return needs;
}

} // namespace maze::gruntz::solver
