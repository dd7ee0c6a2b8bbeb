#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/survey.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

void bear(State& state, Grunt grunt) {
    grunt.from = grunt.at;
    state.grunts.push_back(std::move(grunt));
    state.holders[state.grunts.back().at] = static_cast<std::uint16_t>(state.grunts.size());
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

void suck(State& state, const Grunt& grunt, Cell cell) {
    const int goo = state.puddles.extract(cell).mapped().goo;
    int& well = state.bakeries[static_cast<std::size_t>(grunt.team)].well;
    well = state.isPlayers(grunt) ? std::min(fullWell, well + goo) : 0;
    note(state, cell,
         state.isPlayers(grunt)
             ? Text::tr("The well is %1 % full").arg(well)
             : at(Text::tr("%3 sucked up the puddle at %1, %2"), cell).arg(nameOf(state, grunt)));
}

Result<void> dropBaked(State& state, int team, Cell pad) {
    std::vector<int>& ovens = state.bakeries[static_cast<std::size_t>(team)].ovens;
    const auto owner = state.pads.find(pad);
    std::optional<Text> why;
    if (ovens.empty() || ovens.front() > 0) {
        why = Text::tr("No grunt is baked.");
    } else if (owner == state.pads.end() || owner->second != team) {
        why = Text::tr("A baked grunt can be dropped only on his team's creation pad.");
    } else if (!hasRoomFor(state, team)) {
        why = Text::tr("A team can have only %1 grunts.").arg(fullTeam);
    }
    if (why) {
        note(state, std::nullopt, *why, Event::Kind::Refusal);
        return fail(*why);
    }
    if (Grunt* const other = state.gruntAt(pad)) {
        squash(state, *other, Text::tr("he was squashed"));
    }
    ovens.erase(ovens.begin());
    Grunt grunt;
    grunt.team = team;
    grunt.colour = colourOfTeam(team);
    grunt.at = pad;
    grunt.protectedFor = figures::newbornProtection;
    bear(state, std::move(grunt));
    note(state, pad,
         at(Text::tr("%3 was dropped on the pad at %1, %2"), pad).arg(nameOf(state, state.grunts.back())));
    return {};
}

void runBaking(State& state) {
    for (Bakery& bakery : state.bakeries) {
        runBakery(state, bakery);
    }
    std::erase_if(state.puddles, [&](const auto& puddle) {
        return isBlocked(state.attributeAt(puddle.first)) || isDeadly(state.attributeAt(puddle.first));
    });
    for (Grunt& grunt : std::exchange(state.births, {})) {
        if (state.gruntAt(grunt.at) == nullptr) {
            bear(state, std::move(grunt));
        }
    }
}

} // namespace maze::gruntz
