
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

void judgeQuestz(State& state) {
    bool anyLeft = false;
    for (const Grunt& grunt : state.grunts) {
        anyLeft = anyLeft || (grunt.isAlive() && grunt.team == 0);
        if (grunt.tool == item::warpstone && std::ranges::any_of(state.forts, [&](const auto& fort) {
                return isNearFort(state, grunt, fort.first);
            })) {
            finish(state, Outcome::Won, Text::tr("The warpstone has reached the fort."));
        }
    }
    if (!anyLeft) {
        finish(state, Outcome::Lost, Text::tr("No grunt of the player is left."));
    }
}

} // namespace

Text at(const Text& text, Cell cell) {
    return text.arg(cell.x).arg(cell.y);
}

void note(State& state, std::optional<Cell> cell, Text text, Event::Kind kind) {
    state.log.push_back({kind, state.tick, cell, std::move(text)});
}

void fault(State& state, std::string_view code, Cell cell, const Text& text) {
    if (std::ranges::none_of(state.notices,
                             [&](const Notice& old) { return old.code == code && old.cell == cell; })) {
        const Text whole = Text::tr("The real game would stop here: %1").arg(text);
        state.notices.push_back({code, whole, state.tick, cell});
        note(state, cell, whole, Event::Kind::Fault);
    }
}

void finish(State& state, Outcome outcome, Text verdict) {
    if (state.outcome == Outcome::Undecided) {
        state.outcome = outcome;
        note(state, std::nullopt, verdict, outcome == Outcome::Won ? Event::Kind::Plain : Event::Kind::Loss);
        state.verdict = std::move(verdict);
    }
}

Text nameOf(const State& state, const Grunt& grunt) {
    return (state.isPlayers(grunt) ? Text::tr("Grunt %1") : Text::tr("Enemy %1"))
        .arg(state.indexOf(grunt) + 1);
}

bool isNearFort(const State& state, const Grunt& grunt, Cell fort) {
    return grunt.isAlive() && !grunt.isMoving() && state.isPlayers(grunt) &&
           distanceBetween(grunt.at, fort) <= 1;
}

void step(State& state) {
    if (state.outcome == Outcome::Undecided) {
        runTimers(state);
        runTeleporters(state);
        for (int team = 0; team < static_cast<int>(teamCount); ++team) {
            for (Grunt& grunt : state.grunts) {
                if (grunt.team == team && grunt.isAlive()) {
                    runGrunt(state, grunt);
                }
            }
        }
        std::erase_if(state.effects, [](Effect& effect) { return runsOut(effect.left); });
        runHazards(state);
        runShots(state);
        runBombs(state);
        runItems(state);
        runBaking(state);
        (state.stage->isBattlez ? judgeBattlez : judgeQuestz)(state);
        if (state.timeLeft && runsOut(*state.timeLeft)) {
            finish(state, Outcome::Lost, Text::tr("The time has run out."));
        }
    }
    ++state.tick;
}

} // namespace maze::gruntz
