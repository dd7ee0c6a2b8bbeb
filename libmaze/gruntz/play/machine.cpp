#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

#include <numeric>

namespace maze::gruntz {
namespace {

Machine& machineOf(State& state, int team) {
    return state.machines[static_cast<std::size_t>(team)];
}

/// An index into `odds`.
int draw(Random& random, std::span<const int> odds) {
    const int sum = std::accumulate(odds.begin(), odds.end(), 0);
    auto lot = static_cast<int>(random.below(static_cast<std::size_t>(sum)));
    std::size_t index = 0;
    while (lot >= odds[index]) {
        lot -= odds[index];
        ++index;
    }
    return static_cast<int>(index);
}

int randomCall(Random& random) {
    const int column = draw(random, figures::kindOdds);
    if (column == shelfColumnOf(item::bomb)) {
        return item::bomb + draw(random, figures::toolOdds);
    }
    if (column == shelfColumnOf(item::firstToy)) {
        return random.between(item::firstToy, item::lastToy);
    }
    return random.between(item::redBrick, item::blackBrick);
}

bool isFreeItemDue(const State& state, int team) {
    return state.stage->isBattlez && state.tick % (figures::freeDelivery / figures::tick) == 0 &&
           state.hasFort(team) && !state.isComputers(team);
}

void runMachine(State& state, int team) {
    Machine& machine = machineOf(state, team);
    if (isFreeItemDue(state, team)) {
        ++machine.callsWaiting;
    }
    if (machine.callsWaiting == 0) {
        return;
    }
    if (machine.coming == 0) {
        machine.coming = state.stage->isBattlez ? randomCall(state.random) : nextCall(state, team);
        machine.timeLeft = figures::delivery[static_cast<std::size_t>(shelfColumnOf(machine.coming))];
    }
    const auto inColumn = std::ranges::count(machine.shelf, shelfColumnOf(machine.coming), shelfColumnOf);
    machine.timeLeft -= figures::tick;
    if (machine.timeLeft > inColumn * figures::shorterFall) {
        return;
    }
    const int id = std::exchange(machine.coming, 0);
    machine.timeLeft = 0;
    --machine.callsWaiting;
    ++machine.delivered;
    if (std::cmp_less(inColumn, shelfColumn)) {
        machine.shelf.push_back(id);
        logEvent(state, std::nullopt,
                 withTeam(state, Text::tr("The grunt machine delivered: %1").arg(nameOfItem(id)), team));
    } else {
        logEvent(state, std::nullopt,
                 withTeam(state,
                          Text::tr("The shelf was full, so this was destroyed: %1").arg(nameOfItem(id)),
                          team),
                 Event::Kind::Loss);
    }
}

} // namespace

int callMachine(State& state, const Grunt& grunt) {
    const Stage& stage = *state.stage;
    Machine& machine = machineOf(state, grunt.team);
    const std::size_t place = machine.delivered + static_cast<std::size_t>(machine.callsWaiting);
    const auto say = [&](const Text& text, Event::Kind kind) {
        logEvent(state, grunt.at, withTeam(state, text, grunt.team), kind);
    };
    const auto waiting = std::span(stage.calls).first(std::min(place + 1, stage.calls.size()));
    if (stage.isBattlez) {
        ++machine.callsWaiting;
        say(withPlace(Text::tr("Megaphone at %1, %2 called a random item"), grunt.at), Event::Kind::Plain);
    } else if (stage.megaphonesStopped) {
        say(withPlace(
                Text::tr("Megaphone at %1, %2 did nothing: as documented, one of order 0 stops them all"),
                grunt.at),
            Event::Kind::Refusal);
    } else if (!std::ranges::all_of(waiting, item::isCallable)) {
        say(withPlace(
                Text::tr("Megaphone at %1, %2 did nothing: a call without an item has jammed the machine"),
                grunt.at),
            Event::Kind::Refusal);
    } else if (place >= stage.calls.size()) {
        say(withPlace(Text::tr("Megaphone at %1, %2 did nothing: there is nothing left to call"), grunt.at),
            Event::Kind::Refusal);
    } else {
        ++machine.callsWaiting;
        say(withPlace(Text::tr("Megaphone at %1, %2 called %3, order %4 of %5"), grunt.at)
                .arg(nameOfItem(stage.calls[place]))
                .arg(place + 1)
                .arg(stage.calls.size()),
            Event::Kind::Plain);
        return stage.calls[place];
    }
    return 0;
}

int nextCall(const State& state, int team) {
    const std::size_t place = state.machines[static_cast<std::size_t>(team)].delivered;
    const bool works =
        !state.stage->isBattlez && !state.stage->megaphonesStopped && place < state.stage->calls.size();
    return works && item::isCallable(state.stage->calls[place]) ? state.stage->calls[place] : 0;
}

bool isJammed(const State& state, int team) {
    const bool hasCallsLeft =
        state.machines[static_cast<std::size_t>(team)].delivered < state.stage->calls.size();
    return !state.stage->isBattlez && hasCallsLeft && nextCall(state, team) == 0;
}

Result<void> handOver(State& state, Grunt& grunt, int id) {
    if (!grunt.isAlive()) {
        return fail(Text::tr("he is dead"));
    }
    if (const auto why = whyNotTaken(state, grunt, id)) {
        return fail(*why);
    }
    std::vector<int>& shelf = machineOf(state, grunt.team).shelf;
    const auto found = std::ranges::find(shelf, id);
    if (found == shelf.end()) {
        return fail(Text::tr("that is not on the shelf"));
    }
    shelf.erase(found);
    grunt.gifts.push_back({id});
    return {};
}

void runMachines(State& state) {
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        runMachine(state, team);
    }
}

} // namespace maze::gruntz
