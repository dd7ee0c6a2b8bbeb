#include "libmaze/gruntz/play/simulation.h"

#include "libmaze/core/json.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

constexpr std::array<std::pair<const char*, Order::Kind>, 3> orderKeys{
    {{"move", Order::Kind::Move}, {"tool", Order::Kind::Tool}, {"toy", Order::Kind::Toy}}};
constexpr std::array<const char*, prizeCount> prizeKeys{"tools", "toys",    "powerups",
                                                        "coins", "secrets", "letters"};

Result<Cell> cellIn(const Json& json, const char* key) {
    constexpr int farthest = 1'000'000;
    const auto x = integerMember(json, "x", -farthest, farthest);
    const auto y = integerMember(json, "y", -farthest, farthest);
    if (!x || !y) {
        return fail(Text::tr("\"%1\": %2").arg(key).arg((x ? y : x).error().cause));
    }
    return Cell{static_cast<int>(*x), static_cast<int>(*y)};
}

Json machineOf(const State& state, int team) {
    return {{"next", nextCall(state, team)}, {"shelf", state.machines[static_cast<std::size_t>(team)].shelf}};
}

} // namespace

Json inputFor(std::size_t grunt, Order order) {
    return {{"grunt", grunt},
            {std::ranges::find(orderKeys, order.kind, [](const auto& entry) { return entry.second; })->first,
             {{"x", order.target.x}, {"y", order.target.y}}}};
}

Json inputToGive(std::size_t grunt, int item) {
    return {{"grunt", grunt}, {"give", item}};
}

Json inputToDrop(int team, Cell pad) {
    return {{"team", team}, {"drop", {{"x", pad.x}, {"y", pad.y}}}};
}

int Run::ticksPerSecond() const {
    return 1000 / figures::tick;
}

void Run::step() {
    gruntz::step(state_);
}

Result<void> Run::input(const Json& input) {
    const bool goesOn = state_.outcome == Outcome::Undecided;
    if (const Json* const pad = memberOf(input, "drop")) {
        return integerMember(input, "team", 0, state_.stage->isBattlez ? teamCount - 1 : 0, 0)
            .and_then([&](std::int64_t team) {
                return cellIn(*pad, "drop").map([&](Cell cell) {
                    static_cast<void>(goesOn && dropBaked(state_, static_cast<int>(team), cell));
                });
            });
    }
    const auto index = integerMember(input, "grunt", 0, std::ssize(state_.grunts) - 1);
    if (!index) {
        return fail(index.error());
    }
    Grunt& grunt = state_.grunts[static_cast<std::size_t>(*index)];
    for (const auto& [key, kind] : orderKeys) {
        if (const Json* const target = memberOf(input, key)) {
            return cellIn(*target, key).map([&, which = kind](Cell cell) {
                static_cast<void>(goesOn && giveOrder(state_, grunt, {which, cell}));
            });
        }
    }
    if (memberOf(input, "give") == nullptr) {
        return fail(Text::tr("an input needs \"move\", \"tool\", \"toy\", \"give\" or \"drop\""));
    }
    return integerMember(input, "give", 0, item::litBomb).map([&](std::int64_t id) {
        static_cast<void>(goesOn && handOver(state_, grunt, static_cast<int>(id)));
    });
}

std::vector<Sighting> Run::sightings() const {
    std::vector<Sighting> seen;
    for (const Grunt& grunt : state_.grunts) {
        if (state_.isPlayers(grunt)) {
            seen.push_back(
                {static_cast<int>(state_.indexOf(grunt)), grunt.at, grunt.isAlive() ? 0 : 1, grunt.pickUps});
        }
    }
    return seen;
}

std::size_t Run::weight() const {
    // About what a node of a map or a line of the log takes, with its allocation.
    constexpr std::size_t entry = 128;
    const std::size_t entries = state_.pickups.size() + state_.lying.size() + state_.hidden.size() +
                                state_.knownBricks.size() + state_.puddles.size() + state_.timers.size() +
                                (2 * state_.hazards.size()) + state_.log.size();
    return sizeof(*this) + (state_.tiles.values().size() * (sizeof(TileId) + sizeof(std::uint16_t))) +
           (state_.grunts.size() * 2 * sizeof(Grunt)) + (entries * entry);
}

Json Run::snapshot() const {
    Json grunts = Json::array();
    for (const Grunt& grunt : state_.grunts) {
        grunts.push_back({{"team", grunt.team},
                          {"x", grunt.at.x},
                          {"y", grunt.at.y},
                          {"health", grunt.health},
                          {"tool", grunt.tool},
                          {"toy", grunt.toy},
                          {"powerup", grunt.powerup},
                          {"powerupLeft", grunt.powerupLeft}});
    }
    Json tally{{"gruntsLost", state_.gruntsLost}};
    for (std::size_t prize = 0; prize < prizeCount; ++prize) {
        tally[prizeKeys[prize]] = {{"found", state_.found[prize]},
                                   {"available", state_.stage->available[prize]}};
    }
    Json json{{"tick", state_.tick},
              {"status", state_.outcome == Outcome::Undecided ? "playing"
                         : state_.outcome == Outcome::Won     ? "won"
                                                              : "lost"},
              {"grunts", std::move(grunts)},
              {"machine", machineOf(state_, 0)},
              {"coins", state_.found[static_cast<std::size_t>(Prize::Coins)]},
              {"timeLeft", state_.timeLeft ? Json(*state_.timeLeft) : Json()},
              {"well", state_.bakeries[0].well},
              {"baked", std::ranges::count(state_.bakeries[0].ovens, 0)},
              {"curse", state_.curse},
              {"curseLeft", state_.curseLeft},
              {"tally", std::move(tally)}};
    for (int team = 0; team < static_cast<int>(teamCount) && state_.stage->isBattlez; ++team) {
        json["machines"].push_back(machineOf(state_, team));
    }
    return json;
}

} // namespace maze::gruntz
