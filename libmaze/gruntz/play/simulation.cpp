#include "libmaze/gruntz/play/simulation.h"

#include "libmaze/core/json.h"
#include "libmaze/gruntz/play/inputs.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/start.h"

namespace maze::gruntz {
namespace {

constexpr std::array<const char*, prizeCount> prizeKeys{"tools", "toys",    "powerups",
                                                        "coins", "secrets", "letters"};

const char* statusOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Won: return "won";
    case Outcome::Lost: return "lost";
    case Outcome::Undecided: break;
    }
    return "playing";
}

Json machineOf(const State& state, int team) {
    return {{"next", nextCall(state, team)}, {"shelf", state.machines[static_cast<std::size_t>(team)].shelf}};
}

} // namespace

Result<Run> Run::start(const Level& level, const PlayOptions& options) {
    RunLog log;
    Result<State> state = startState(level, options, &log);
    if (!state) {
        return fail(state.error());
    }
    // What a grunt is handed or stands on from the start is no news.
    log.forgetPlainEvents();
    return Run(std::move(*state), std::move(log));
}

int Run::ticksPerSecond() const {
    return 1000 / figures::tick;
}

void Run::step() {
    gruntz::step(state_, &log_);
}

Result<void> Run::input(const Json& input) {
    const Result<Command> command = commandIn(input, state_);
    if (!command) {
        return fail(command.error());
    }
    if (const auto refusal = carryOut(state_, *command, &log_)) {
        log_.onEvent({Event::Kind::Refusal, state_.tick, refusal->cell, refusal->message});
    }
    return {};
}

std::vector<Sighting> Run::sightings() const {
    std::vector<Sighting> seen;
    for (const Grunt& grunt : state_.grunts) {
        if (state_.isPlayers(grunt) && !state_.isComputers(grunt.team)) {
            const std::size_t index = state_.indexOf(grunt);
            seen.push_back({.actor = static_cast<int>(index),
                            .cell = grunt.at,
                            .deaths = grunt.isAlive() ? 0 : 1,
                            .pickUps = log_.pickUpsOf(index)});
        }
    }
    return seen;
}

std::size_t Run::weight() const {
    return weightOf(state_) + sizeof(RunLog) + log_.weight();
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
              {"status", statusOf(state_.outcome)},
              {"grunts", std::move(grunts)},
              {"machine", machineOf(state_, 0)},
              {"coins", state_.found[static_cast<std::size_t>(Prize::Coins)]},
              {"timeLeft", state_.timeLeft ? Json(*state_.timeLeft) : Json()},
              {"well", state_.bakeries[0].well},
              {"baked", std::ranges::count(state_.bakeries[0].ovens, 0)},
              {"curse", state_.curse},
              {"curseLeft", state_.curseLeft},
              {"tally", std::move(tally)}};
    if (state_.stage->isBattlez) {
        for (int team = 0; team < static_cast<int>(teamCount); ++team) {
            json["machines"].push_back(machineOf(state_, team));
        }
    }
    return json;
}

} // namespace maze::gruntz
