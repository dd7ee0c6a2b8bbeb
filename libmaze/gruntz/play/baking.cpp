#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/survey.h"
#include "libmaze/gruntz/play/computer/computer.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

void addGrunt(State& state, Grunt grunt) {
    grunt.from = grunt.at;
    state.grunts.push_back(std::move(grunt));
    state.holders[state.grunts.back().at] = state.grunts.size() - 1;
}

void runBakery(State& state, Bakery& bakery) {
    for (int& oven : bakery.ovens) {
        oven = std::max(0, oven - figures::tick);
    }
    if (state.stage->isBattlez && (state.tick + 1) % (figures::wellDrip / figures::tick) == 0) {
        bakery.well = std::min(fullWell, bakery.well + 1);
    }
    if (bakery.well == fullWell && bakery.ovens.size() < ovenCount) {
        bakery.well = 0;
        bakery.ovens.push_back(figures::baking);
    }
}

} // namespace

bool hasRoomFor(const State& state, int team) {
    const auto belongs = [team](const Grunt& grunt) { return grunt.isAlive() && grunt.team == team; };
    return state.grunts.size() + state.births.size() < mostGrunts &&
           std::ranges::count_if(state.grunts, belongs) + std::ranges::count_if(state.births, belongs) <
               fullTeam;
}

void suckUpPuddle(State& state, const Grunt& grunt, Cell cell) {
    const int goo = state.puddles.take(cell)->goo;
    int& well = state.bakeries[static_cast<std::size_t>(grunt.team)].well;
    if (state.isComputers(grunt.team)) {
        state.computerClocks[static_cast<std::size_t>(grunt.team)].sinceGrunt +=
            computer::paceOf(state, grunt.team).newGrunt / 4;
    } else if (state.isPlayers(grunt)) {
        well = std::min(fullWell, well + goo);
        logEvent(state, cell, withTeam(state, Text::tr("The well is %1 % full").arg(well), grunt.team));
    } else {
        well = 0;
        logEvent(state, cell,
                 withPlace(Text::tr("%3 sucked up the puddle at %1, %2"), cell).arg(nameOf(state, grunt)));
    }
}

void dropGrunt(State& state, int team, Cell pad) {
    if (Grunt* const other = state.gruntAt(pad)) {
        squash(state, *other, Text::tr("he was squashed"));
    }
    Grunt grunt;
    grunt.team = team;
    grunt.colour = colourOfTeam(team);
    grunt.at = pad;
    grunt.protectedFor = figures::newbornProtection;
    addGrunt(state, std::move(grunt));
    logEvent(state, pad,
             withPlace(Text::tr("%3 was dropped on the pad at %1, %2"), pad)
                 .arg(nameOf(state, state.grunts.back())));
}

Result<void> dropBaked(State& state, int team, Cell pad) {
    Bakery& bakery = state.bakeries[static_cast<std::size_t>(team)];
    if (!bakery.isBaked(0) || state.isComputers(team)) {
        return fail(Text::tr("No grunt is baked."));
    }
    const int* const owner = state.pads.find(pad);
    if (owner == nullptr || *owner != team) {
        return fail(Text::tr("A baked grunt can be dropped only on his team's creation pad."));
    }
    if (!hasRoomFor(state, team)) {
        return fail(Text::tr("A team can have only %1 grunts.").arg(fullTeam));
    }
    bakery.ovens.erase(bakery.ovens.begin());
    dropGrunt(state, team, pad);
    return {};
}

void runBaking(State& state) {
    for (Bakery& bakery : state.bakeries) {
        runBakery(state, bakery);
    }
    state.puddles.eraseIf([&](Cell cell, const Puddle&) { return !holdsThings(state.attributeAt(cell)); });
    std::vector<Grunt> births = std::exchange(state.births, {});
    for (Grunt& grunt : births) {
        if (state.gruntAt(grunt.at) == nullptr) {
            addGrunt(state, std::move(grunt));
        }
    }
}

} // namespace maze::gruntz
