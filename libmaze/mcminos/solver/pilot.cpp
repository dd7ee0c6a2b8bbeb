#include "libmaze/mcminos/solver/pilot.h"

#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos::solver {
namespace {

constexpr std::uint8_t beat = 64;

bool isWell(const State& state) {
    return state.status == Status::Playing && state.effects.poison == 0 && !state.spoiledBy;
}

/// Whether a death can lead to more than the start with fewer lives.
bool isWorthDying(const State& state) {
    const RestartMode mode = RestartMode::of(state.setup->settings.restartMode);
    return !mode.afresh && !state.spoiledBy &&
           ((mode.bonusLevel && state.setup->rules.allRestartModes) ||
            (state.lives > 1 && state.status != Status::Falling));
}

bool isInBlast(const State& state, Cell cell) {
    const Topology& topology = state.topology();
    return std::ranges::any_of(state.fuses, [&](const Fuse& fuse) {
        return separation(cell.x, fuse.cell.x, topology.size.width, topology.wrapX) <= 1 &&
               separation(cell.y, fuse.cell.y, topology.size.height, topology.wrapY) <= 1;
    });
}

} // namespace

bool Pilot::act(Leg& leg, Action action) const {
    State& state = leg.state;
    if (!isWell(state) || mustStop_()) {
        return false;
    }
    const auto aim = action.kind == Action::Kind::Go
                         ? state.topology().neighbour(state.player.cell, action.direction)
                         : state.player.cell;
    perform(state, leg.actions.emplace_back(action));
    if (state.effects.poison > 0 && state.inventory[Tool::Medicine] > 0) {
        perform(state, leg.actions.emplace_back(Action::use(Tool::Medicine)));
    }
    return isWell(state) && aim == state.player.cell;
}

bool Pilot::follow(Leg& leg, const Actions& actions) const {
    return std::ranges::all_of(actions, [&](Action action) { return act(leg, action); });
}

void Pilot::flee(Leg& leg) {
    escapes_.survey(leg.state, {.cells = random_.oneIn(2) ? 10U : 30U, .shunsGhosts = true}, random_);
    std::vector<Index> shelters;
    std::ranges::copy_if(escapes_.cells(), std::back_inserter(shelters), [&](Index index) {
        return !isInBlast(leg.state, layout_.cellOf(index)) &&
               (escapes_.canStay(leg.state, index) ||
                leg.state.board.values()[index].ground == Tile::WarpHole);
    });
    const Tick due = leg.state.fuses.back().due;
    if (!shelters.empty()) {
        follow(leg, escapes_.to(shelters[random_.below(1 + random_.below(shelters.size()))]));
    }
    if (leg.state.tick < due) {
        act(leg, Action::wait(static_cast<std::uint8_t>(due - leg.state.tick)));
    }
    if (!leg.state.fuses.empty() && random_.oneIn(2)) {
        linger(leg);
    }
}

void Pilot::linger(Leg& leg) {
    constexpr std::size_t longestChain = 300;
    const bool awaitsBlasts = !leg.state.fuses.empty();
    std::size_t beats = awaitsBlasts ? longestChain : std::size_t{2} << random_.below(4);
    while (beats > 0 && act(leg, Action::wait(beat)) && (!awaitsBlasts || !leg.state.fuses.empty())) {
        --beats;
    }
}

void Pilot::finish(Leg& leg, const Move& move, const Estimator& estimator) {
    switch (move.kind) {
    case Move::Kind::Walk: break;
    case Move::Kind::Step: act(leg, Action::go(move.direction)); break;
    case Move::Kind::Shove:
        for (int pushes = estimator.helpfulPushes(layout_.next(move.cell, move.direction), move.direction);
             pushes > 0 && act(leg, Action::go(move.direction));) {
            --pushes;
        }
        break;
    case Move::Kind::Use: act(leg, Action::use(move.tool, move.direction)); break;
    case Move::Kind::ClickDoor: act(leg, {Action::Kind::ClickDoor, move.direction}); break;
    case Move::Kind::Blast:
        if (act(leg, Action::use(move.tool)) && !leg.state.fuses.empty()) {
            flee(leg);
        }
        break;
    case Move::Kind::Pause: act(leg, Action::wait(static_cast<std::uint8_t>(1 + random_.below(beat)))); break;
    case Move::Kind::Linger: linger(leg); break;
    }
}

void Pilot::carryOut(const State& from, const Move& move, const Walks& walks, const Estimator& estimator,
                     std::vector<Leg>& legs) {
    Leg leg{from, {}};
    if (follow(leg, walks.to(move.cell))) {
        finish(leg, move, estimator);
    }
    if (!isWell(leg.state) && !leg.state.isTrulyWon()) {
        if (const std::size_t undone = 1 + random_.below(4); leg.actions.size() > undone) {
            Leg& shorter = legs.emplace_back(Leg{from, leg.actions});
            shorter.actions.resize(leg.actions.size() - undone);
            const auto redo = [&](Action action) {
                perform(shorter.state, action);
                return !mustStop_();
            };
            if (!std::ranges::all_of(shorter.actions, redo) || !isWell(shorter.state)) {
                legs.pop_back();
            }
        }
        while (!isWell(leg.state) && !leg.state.over() && isWorthDying(leg.state) && !mustStop_()) {
            perform(leg.state,
                    leg.actions.emplace_back(Action::wait(leg.state.status == Status::Playing ? beat : 1)));
        }
    }
    ticks_ += leg.state.tick - from.tick;
    spoiler_ = leg.state.spoiledBy ? leg.state.spoiledBy : spoiler_;
    if (isWell(leg.state) || leg.state.isTrulyWon()) {
        legs.push_back(std::move(leg));
    }
}

} // namespace maze::mcminos::solver
