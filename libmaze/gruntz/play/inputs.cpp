#include "libmaze/gruntz/play/inputs.h"

#include "libmaze/core/json.h"

namespace maze::gruntz {
namespace {

struct OrderKey {
    const char* key;
    Order::Kind kind;
};
constexpr std::array<OrderKey, 3> orderKeys{
    {{"move", Order::Kind::Move}, {"tool", Order::Kind::Tool}, {"toy", Order::Kind::Toy}}};

Json jsonOf(Cell cell) {
    return {{"x", cell.x}, {"y", cell.y}};
}

Json jsonOf(const OrderCommand& command) {
    const char* const key = std::ranges::find(orderKeys, command.order.kind, &OrderKey::kind)->key;
    return {{"grunt", command.grunt}, {key, jsonOf(command.order.target)}};
}

Json jsonOf(const GiveCommand& command) {
    return {{"grunt", command.grunt}, {"give", command.item}};
}

Json jsonOf(const DropCommand& command) {
    return {{"team", command.team}, {"drop", jsonOf(command.pad)}};
}

Result<Cell> cellIn(const Json& json, const char* key) {
    constexpr int farthest = 1'000'000;
    const auto x = integerMember(json, "x", -farthest, farthest);
    const auto y = integerMember(json, "y", -farthest, farthest);
    if (!x || !y) {
        const Error& error = x ? y.error() : x.error();
        return fail(Text::tr("\"%1\": %2").arg(key).arg(error.cause));
    }
    return Cell{static_cast<int>(*x), static_cast<int>(*y)};
}

} // namespace

Json inputFor(const Command& command) {
    return std::visit([](const auto& each) { return jsonOf(each); }, command);
}

Result<Command> commandIn(const Json& input, const State& state) {
    if (const Json* const pad = memberOf(input, "drop")) {
        const auto team = integerMember(input, "team", 0, state.stage->isBattlez ? teamCount - 1 : 0, 0);
        if (!team) {
            return fail(team.error());
        }
        return cellIn(*pad, "drop").map([&](Cell cell) -> Command {
            return DropCommand{static_cast<int>(*team), cell};
        });
    }
    const auto index = integerMember(input, "grunt", 0, std::ssize(state.grunts) - 1);
    if (!index) {
        return fail(index.error());
    }
    const auto grunt = static_cast<std::size_t>(*index);
    for (const OrderKey& order : orderKeys) {
        if (const Json* const target = memberOf(input, order.key)) {
            return cellIn(*target, order.key).map([&](Cell cell) -> Command {
                return OrderCommand{grunt, {order.kind, cell}};
            });
        }
    }
    if (memberOf(input, "give") == nullptr) {
        return fail(Text::tr("an input needs \"move\", \"tool\", \"toy\", \"give\" or \"drop\""));
    }
    return integerMember(input, "give", 0, item::litBomb).map([&](std::int64_t id) -> Command {
        return GiveCommand{grunt, static_cast<int>(id)};
    });
}

} // namespace maze::gruntz
