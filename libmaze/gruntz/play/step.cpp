#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

void judgeQuestz(State& state) {
    bool anyLeft = false;
    for (const Grunt& grunt : state.grunts) {
        anyLeft = anyLeft || (grunt.isAlive() && grunt.team == 0);
        const auto isNear = [&](const auto& fort) { return isNearFort(state, grunt, fort.cell); };
        if (grunt.tool == item::warpstone && std::ranges::any_of(state.forts, isNear)) {
            finish(state, Outcome::Won, Text::tr("The warpstone has reached the fort."));
        }
    }
    if (!anyLeft) {
        finish(state, Outcome::Lost, Text::tr("No grunt of the player is left."));
    }
}

void runGrunts(State& state) {
    const std::vector<std::size_t>& firstCreated = state.stage->creationOrder;
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        for (std::size_t turn = 0; turn < state.grunts.size(); ++turn) {
            Grunt& grunt = state.grunts[turn < firstCreated.size() ? firstCreated[turn] : turn];
            if (grunt.team == team && grunt.isAlive()) {
                runGrunt(state, grunt);
            }
        }
    }
}

void runTick(State& state) {
    runTimers(state);
    runTeleporters(state);
    runGrunts(state);
    if (state.observer != nullptr) {
        state.observer->onTick();
    }
    runHazards(state);
    runShots(state);
    runBombs(state);
    runItems(state);
    runMachines(state);
    runBaking(state);
    if (state.stage->isBattlez) {
        runComputerTeams(state);
        judgeBattlez(state);
    } else {
        judgeQuestz(state);
    }
    if (state.timeLeft && runsOut(*state.timeLeft)) {
        finish(state, Outcome::Lost, Text::tr("The time has run out."));
    }
}

} // namespace

void finish(State& state, Outcome outcome, const Text& verdict) {
    if (state.outcome != Outcome::Undecided) {
        return;
    }
    state.outcome = outcome;
    logEvent(state, std::nullopt, verdict, outcome == Outcome::Won ? Event::Kind::Plain : Event::Kind::Loss);
    if (state.observer != nullptr) {
        state.observer->onVerdict(verdict);
    }
}

bool isNearFort(const State& state, const Grunt& grunt, Cell fort) {
    return grunt.isAlive() && !grunt.isMoving() && state.isPlayers(grunt) &&
           distanceBetween(grunt.at, fort) <= 1;
}

void step(State& state, Observer* observer) {
    if (state.outcome == Outcome::Undecided) {
        state.observer = observer;
        runTick(state);
        state.observer = nullptr;
    }
    ++state.tick;
}

} // namespace maze::gruntz
