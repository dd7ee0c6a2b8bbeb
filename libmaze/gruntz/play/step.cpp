#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

bool isNearFort(const State& state, const Grunt& grunt, std::pair<Cell, int> fort) {
    return grunt.isAlive() && !grunt.isMoving() && state.isPlayers(grunt) &&
           distanceBetween(grunt.at, fort.first) <= 1;
}

void judgeQuestz(State& state) {
    bool anyLeft = false;
    for (const Grunt& grunt : state.grunts) {
        anyLeft = anyLeft || (grunt.isAlive() && grunt.team == 0);
        if (grunt.tool == item::warpstone && std::ranges::any_of(state.stage->forts, [&](auto fort) {
                return isNearFort(state, grunt, fort);
            })) {
            finish(state, Outcome::Won, Text::tr("The warpstone has reached the fort."));
        }
    }
    if (!anyLeft) {
        finish(state, Outcome::Lost, Text::tr("No grunt of the player is left."));
    }
}

void judgeBattlez(State& state) {
    for (const auto& fort : state.stage->forts) {
        const auto defends = [&](const Grunt& grunt) { return grunt.isAlive() && grunt.team == fort.second; };
        const auto raider = std::ranges::find_if(state.grunts, [&](const Grunt& grunt) {
            return grunt.team != fort.second && isNearFort(state, grunt, fort);
        });
        if (raider != state.grunts.end() && std::ranges::any_of(state.grunts, defends)) {
            for (Grunt& grunt : state.grunts) {
                if (defends(grunt)) {
                    kill(state, grunt, Text::tr("his fort has fallen"));
                }
            }
            if (std::ranges::all_of(state.grunts, [&](const Grunt& grunt) {
                    return !grunt.isAlive() || grunt.team == raider->team;
                })) {
                finish(state, Outcome::Won,
                       Text::tr("The last team left: %1.").arg(nameOfTeam(raider->team)));
            }
        }
    }
    if (std::ranges::none_of(state.grunts, &Grunt::isAlive)) {
        finish(state, Outcome::Lost, Text::tr("No grunt is left."));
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
        runBombs(state);
        runItems(state);
        (state.stage->isBattlez ? judgeBattlez : judgeQuestz)(state);
        if (state.timeLeft && (*state.timeLeft -= figures::tick) <= 0) {
            finish(state, Outcome::Lost, Text::tr("The time has run out."));
        }
    }
    ++state.tick;
}

} // namespace maze::gruntz
