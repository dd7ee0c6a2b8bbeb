#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {

bool enterTeleporter(State& state, Grunt& grunt) {
    if (const auto secret = state.secretTeleporters.take(grunt.at)) {
        state.teleporters.push_back(*secret);
        logEvent(state, secret->cell,
                 withPlace(Text::tr("A secret teleporter opened at %1, %2"), secret->cell));
    }
    const auto found = std::ranges::find_if(state.teleporters, [&](const Teleporter& each) {
        return each.cell == grunt.at && each.busyFor == 0;
    });
    if (found == state.teleporters.end()) {
        return false;
    }
    const Teleporter taken = *found;
    found->busyFor = figures::teleport;
    if (taken.kind != Teleporter::Kind::Reusable) {
        state.teleporters.erase(found);
    }
    if (taken.kind == Teleporter::Kind::Secret) {
        ++state.found[static_cast<std::size_t>(Prize::Secrets)];
    }
    if (taken.wayBack) {
        state.teleporters.push_back(
            {.cell = *taken.wayBack, .destination = taken.cell, .kind = Teleporter::Kind::SingleUse});
    }
    grunt.order = {};
    grunt.aim = taken.destination;
    beginActivity(grunt, Activity::Teleporting, figures::teleport);
    logEvent(state, taken.destination,
             withPlace(Text::tr("%3 is teleported to %1, %2"), taken.destination).arg(nameOf(state, grunt)));
    return true;
}

void runTeleporters(State& state) {
    std::erase_if(state.teleporters, [&](Teleporter& teleporter) {
        teleporter.busyFor = std::max(0, teleporter.busyFor - figures::tick);
        if (teleporter.closesIn <= 0 || !runsOut(teleporter.closesIn)) {
            return false;
        }
        logEvent(state, teleporter.cell,
                 withPlace(Text::tr("The teleporter at %1, %2 has closed"), teleporter.cell));
        return true;
    });
}

} // namespace maze::gruntz
