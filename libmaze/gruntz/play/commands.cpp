#include "libmaze/gruntz/play/commands.h"

#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

Refusal refusalBy(const State& state, const Grunt& grunt, const Text& why) {
    return {Text::tr("%1 refuses: %2").arg(nameOf(state, grunt)).arg(why), grunt.at};
}

std::optional<Refusal> execute(State& state, const OrderCommand& command) {
    Grunt& grunt = state.grunts[command.grunt];
    if (const Result<void> given = giveOrder(state, grunt, command.order); !given) {
        return refusalBy(state, grunt, given.error().cause);
    }
    return std::nullopt;
}

std::optional<Refusal> execute(State& state, const GiveCommand& command) {
    Grunt& grunt = state.grunts[command.grunt];
    if (const Result<void> given = handOver(state, grunt, command.item); !given) {
        return refusalBy(state, grunt, given.error().cause);
    }
    return std::nullopt;
}

std::optional<Refusal> execute(State& state, const DropCommand& command) {
    if (const Result<void> dropped = dropBaked(state, command.team, command.pad); !dropped) {
        return Refusal{dropped.error().cause};
    }
    return std::nullopt;
}

} // namespace

std::optional<Refusal> carryOut(State& state, const Command& command, Observer* observer) {
    if (state.outcome != Outcome::Undecided) {
        return std::nullopt;
    }
    state.observer = observer;
    auto refusal = std::visit([&](const auto& each) { return execute(state, each); }, command);
    state.observer = nullptr;
    return refusal;
}

std::optional<Refusal> refusalOf(const State& state, const Command& command) {
    State trial = state;
    return carryOut(trial, command);
}

Result<std::vector<Cell>> routeFor(const State& state, const OrderCommand& command) {
    const Grunt& grunt = state.grunts[command.grunt];
    return planOrder(state, grunt, orderMeant(state, grunt, command.order));
}

std::vector<std::size_t> addresseesOf(const State& state, std::span<const std::size_t> group, Order order) {
    if (order.kind == Order::Kind::Move || group.empty()) {
        return {group.begin(), group.end()};
    }
    const auto stepsFor = [&](std::size_t grunt) {
        const auto route = routeFor(state, {grunt, order});
        // One who gets there comes before one who only tries.
        return route ? std::pair(endsFarFrom(*route, order.target), route->size())
                     : std::pair(true, std::numeric_limits<std::size_t>::max());
    };
    return {std::ranges::min(group, {}, stepsFor)};
}

bool invitesTool(const State& state, std::span<const std::size_t> group, Cell cell) {
    const auto wouldWork = [&](std::size_t index) {
        // A bomb or a wand must not be set off by mistake.
        const Grunt& grunt = state.grunts[index];
        return !worksAnywhere(grunt.tool) && toolWorksOn(state, grunt, cell);
    };
    return state.gruntAt(cell) == nullptr && std::ranges::any_of(group, wouldWork);
}

} // namespace maze::gruntz
