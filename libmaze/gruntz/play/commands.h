#pragma once

#include "libmaze/gruntz/play/state.h"

#include <variant>

/// What a player can do in a run, and what comes of it. Grunts go by their index.
namespace maze::gruntz {

struct OrderCommand {
    std::size_t grunt = 0;
    Order order;
};

/// Hands a grunt an item from his team's shelf.
struct GiveCommand {
    std::size_t grunt = 0;
    int item = 0;
};

/// Drops a baked grunt on a creation pad.
struct DropCommand {
    int team = 0;
    Cell pad;
};

using Command = std::variant<OrderCommand, GiveCommand, DropCommand>;

struct Refusal {
    Text message;
    /// Where the grunt who refuses stands.
    std::optional<Cell> cell = {};
};

/// A refused command changes nothing. Nor does any once the run is decided, though that is no refusal.
std::optional<Refusal> carryOut(State& state, const Command& command, Observer* observer = nullptr);
/// What `carryOut` would return.
std::optional<Refusal> refusalOf(const State& state, const Command& command);

/// The route that he would take, or why he cannot obey. The last tile is the first step.
Result<std::vector<Cell>> routeFor(const State& state, const OrderCommand& command);
/// Which of a group an order goes to. All of them move. For a tool or a toy one is enough: the nearest who
/// can do it, or else the first, to say why not.
std::vector<std::size_t> addresseesOf(const State& state, std::span<const std::size_t> group, Order order);
/// Whether pointing at the tile is enough to mean that one of the group should use his tool there.
bool invitesTool(const State& state, std::span<const std::size_t> group, Cell cell);

} // namespace maze::gruntz
