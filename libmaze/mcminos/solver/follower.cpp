#include "libmaze/mcminos/solver/follower.h"

#include "libmaze/mcminos/play/rules.h"

#include <bit>

namespace maze::mcminos::solver {

Follower::Follower(const State& start, const Track& track, Itinerary errands, std::uint64_t seed)
    : start_(start), track_(track), errands_(std::move(errands)), random_(seed), walks_(track.layout),
      pools_(errands_.size() + 1), leg_{start, {}} {
    keepStop();
}

bool Follower::isStuck() const {
    constexpr std::size_t patience = 2000;
    return failures_ > patience || weight_ > track_.memory;
}

void Follower::keepStop() {
    constexpr std::size_t poolSize = 16;
    constexpr std::size_t cellsInOneEffort = 100;
    const Stop& stop =
        stops_.emplace_back(Stop{Packed(leg_.state, start_.board), from_, std::move(leg_.actions)});
    leg_.actions.clear();
    weight_ += stop.state.weight() + sizeof(Stop);
    effort_ += 1 + (track_.layout.count() / cellsInOneEffort);
    from_ = stops_.size() - 1;
    done_ = leg_.state.isTrulyWon() ? errands_.size() : done_;
    // The first stays, so that dodges cannot leave only hopeless ones.
    if (std::vector<std::size_t>& pool = pools_[done_]; pool.size() < poolSize) {
        pool.push_back(from_);
    } else {
        pool[1 + random_.below(poolSize - 1)] = from_;
    }
    if (done_ > furthest_) {
        furthest_ = done_;
        failures_ = 0;
    }
}

bool Follower::act(Action action) {
    constexpr Effort ticksInOneEffort = 20;
    const Tick before = leg_.state.tick;
    leg_.perform(action);
    effort_ += static_cast<Effort>(leg_.state.tick - before) / ticksInOneEffort;
    return (leg_.state.status == Status::Playing || leg_.state.status == Status::Won) &&
           !leg_.state.spoiledBy;
}

bool Follower::walk(const Actions& actions) {
    constexpr std::size_t stepsBetweenStops = 4;
    for (const Action action : actions) {
        if (leg_.actions.size() >= stepsBetweenStops) {
            keepStop();
        }
        const auto aim = leg_.state.topology().neighbour(leg_.state.player.cell, action.direction);
        if (!act(action) || (leg_.state.player.cell != aim && !leg_.state.over())) {
            return false;
        }
    }
    return true;
}

bool Follower::dodge() {
    const State& state = leg_.state;
    if (state.inventory[Tool::Chocolate] > 0 && random_.oneIn(10)) {
        return act(Action::use(Tool::Chocolate));
    }
    if (isPlain(state.board[state.player.cell]) && !random_.oneIn(3)) {
        const std::size_t cells = std::size_t{4} << random_.below(5);
        walks_.survey(state, {.cells = cells, .shunsGhosts = true, .staysOnPlain = true}, random_);
        const Index refuge = walks_.cells()[random_.below(walks_.cells().size())];
        if (isPlain(state.board.values()[refuge]) && !walk(walks_.to(refuge))) {
            return false;
        }
    }
    return state.over() ||
           act(Action::wait(static_cast<std::uint8_t>(random_.below(std::size_t{8} << random_.below(6)))));
}

bool Follower::doErrand() {
    const Errand& errand = errands_[done_];
    const State& state = leg_.state;
    if (!errand.action && !hasPickUp(state.board[errand.cell])) {
        return true;
    }
    if (state.player.cell != errand.cell) {
        const Index cell = track_.layout.indexOf(errand.cell);
        walks_.survey(state, {.shunsGhosts = random_.oneIn(2), .staysOnPlain = true, .goal = cell}, random_);
        effort_ += 1 + (walks_.cells().size() / 30);
        if (walks_.stepsTo(cell) <= 0 || !walk(walks_.to(cell))) {
            return false;
        }
    }
    if (!errand.action || state.over()) {
        return true;
    }
    const auto before = state.inventory;
    return act(*errand.action) && state.player.cell == errand.after &&
           (errand.action->kind != Action::Kind::Use || state.inventory.values != before.values);
}

Effort Follower::advance() {
    const std::size_t reach = std::size_t{1} << random_.below(1 + std::bit_width(failures_ / 4));
    done_ = furthest_ - std::min(furthest_, random_.below(reach));
    while (pools_[done_].empty()) {
        --done_;
    }
    from_ = pools_[done_][random_.below(pools_[done_].size())];
    leg_ = {stops_[from_].state.unpacked(start_.board), {}};
    effort_ = 2;
    if (failures_++ > 0) {
        if (!dodge()) {
            return effort_;
        }
        keepStop();
    }
    while (done_ < errands_.size() && !track_.mustStop() && doErrand()) {
        ++done_;
        if (!leg_.actions.empty() || done_ == errands_.size()) {
            keepStop();
        }
    }
    return effort_;
}

Leg Follower::furthest() const {
    const std::size_t last = pools_[furthest_].front();
    Leg leg{stops_[last].state.unpacked(start_.board), {}};
    for (std::size_t stop = last; stop != 0; stop = stops_[stop].parent) {
        leg.actions.insert(leg.actions.end(), stops_[stop].actions.rbegin(), stops_[stop].actions.rend());
    }
    std::ranges::reverse(leg.actions);
    return leg;
}

} // namespace maze::mcminos::solver
