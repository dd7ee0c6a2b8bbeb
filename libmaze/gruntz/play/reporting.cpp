// How the rules tell an observer what happens.
#include "libmaze/gruntz/play/rules.h"

#include "libmaze/gruntz/objects/choices.h"

namespace maze::gruntz {

Text withPlace(const Text& text, Cell cell) {
    return text.arg(cell.x).arg(cell.y);
}

Text nameOf(const State& state, const Grunt& grunt) {
    const Text pattern = state.isPlayers(grunt) ? Text::tr("Grunt %1") : Text::tr("Enemy %1");
    return withTeam(state, pattern.arg(state.indexOf(grunt) + 1), grunt.team);
}

Text withTeam(const State& state, const Text& text, int team) {
    return state.stage->isBattlez ? Text::tr("%1 [%2]").arg(text).arg(nameOfTeam(team)) : text;
}

void logEvent(const State& state, std::optional<Cell> cell, Text text, Event::Kind kind) {
    if (state.observer != nullptr) {
        state.observer->onEvent({kind, state.tick, cell, std::move(text)});
    }
}

void reportFault(const State& state, std::string_view code, Cell cell, const Text& text) {
    if (state.observer != nullptr) {
        const Text message = Text::tr("The real game would stop here: %1").arg(text);
        state.observer->onFault({code, message, state.tick, cell, true});
    }
}

void showEffect(const State& state, Effect::Kind kind, Cell cell, int spell) {
    if (state.observer != nullptr) {
        state.observer->onEffect({kind, cell, spell});
    }
}

} // namespace maze::gruntz
