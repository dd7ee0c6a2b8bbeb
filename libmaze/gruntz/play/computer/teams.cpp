// What the computer does for a team as a whole: new grunts, items and alarms.
#include "libmaze/gruntz/objects/survey.h"
#include "libmaze/gruntz/play/computer/computer.h"
#include "libmaze/gruntz/play/ground.h"

namespace maze::gruntz {

namespace {

std::vector<Grunt*> membersOf(State& state, int team) {
    std::vector<Grunt*> members;
    for (Grunt& grunt : state.grunts) {
        if (grunt.isAlive() && grunt.team == team) {
            members.push_back(&grunt);
        }
    }
    return members;
}

/// On any free pad. The first on the map is another one in each of four mirrored bases, which favours some.
void addRecruit(State& state, int team) {
    std::vector<Cell> free;
    for (const auto& [cell, owner] : state.pads) {
        const Grunt* const there = state.gruntAt(cell);
        if (owner == team && (there == nullptr || there->team != team)) {
            free.push_back(cell);
        }
    }
    if (!free.empty() && hasRoomFor(state, team)) {
        dropGrunt(state, team, computer::anyOf(state, free));
    }
}

int anyItem(Random& random) {
    const std::size_t percent = random.below(100);
    if (percent < computer::toolPercent) {
        const int tool = random.between(item::bomb, item::wings - 1);
        return tool == item::warpstone ? item::wings : tool;
    }
    return percent < computer::toolPercent + computer::toyPercent
               ? random.between(item::firstToy, item::lastToy)
               : random.between(item::redBrick, item::blackBrick);
}

void hand(State& state, Grunt& grunt, int id) {
    if (!whyNotTaken(state, grunt, id)) {
        grunt.gifts.push_back({id});
    }
}

void drawItem(State& state, int team) {
    const std::vector<Grunt*> members = membersOf(state, team);
    const auto waiting =
        std::ranges::find_if(members, [](const Grunt* grunt) { return grunt->duty.awaitedTool != 0; });
    if (waiting != members.end() && state.random.below(100) < computer::awaitedToolPercent) {
        hand(state, **waiting, std::exchange((*waiting)->duty.awaitedTool, 0));
        return;
    }
    const std::size_t place = state.random.oneIn(10) ? members.size() : state.random.below(fullTeam);
    if (place >= members.size()) {
        return;
    }
    Grunt& grunt = *members[place];
    if (grunt.isPlaying() || grunt.activity == Activity::UsingTool ||
        grunt.order.kind == Order::Kind::Attack) {
        return;
    }
    const int id = anyItem(state.random);
    if (id == item::brickTools && std::ranges::count(members, id, &Grunt::tool) < 2) {
        for (Grunt* const member : members) {
            if (member->duty.role == Duty::Role::Defender) {
                hand(state, *member, id);
            }
        }
    } else if (!item::isTool(id) || grunt.tool == 0) {
        hand(state, grunt, id);
    }
}

bool isAtOpponentsFort(const State& state, const Grunt& grunt) {
    return std::ranges::any_of(state.forts, [&](const auto& fort) {
        return fort.value == grunt.duty.opponent &&
               distanceBetween(fort.cell, grunt.at) <= computer::nearFort;
    });
}

void watchGuardPoints(State& state) {
    for (const auto& [cell, team] : state.stage->guardPoints) {
        if (team < 0 || team >= static_cast<int>(teamCount) || !state.isComputers(team)) {
            continue;
        }
        const std::vector<Grunt*> near = gruntsWithin(state, cell, 1);
        const auto foe = std::ranges::find_if(
            near, [own = team](const Grunt* grunt) { return computer::isVisibleFoe(*grunt, own); });
        if (foe == near.end()) {
            continue;
        }
        for (Grunt* const member : membersOf(state, team)) {
            if (!member->duty.intruder && !isAtOpponentsFort(state, *member)) {
                member->duty.intruder = state.indexOf(**foe);
            }
        }
    }
}

} // namespace

void runComputerTeams(State& state) {
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        if (!state.isComputers(team) || !state.hasFort(team)) {
            continue;
        }
        const computer::Pace pace = computer::paceOf(state, team);
        ComputerClocks& clocks = state.computerClocks[static_cast<std::size_t>(team)];
        clocks.sinceGrunt += figures::tick;
        clocks.sinceItem += figures::tick;
        if (clocks.sinceGrunt >= pace.newGrunt) {
            clocks.sinceGrunt = 0;
            addRecruit(state, team);
        }
        if (clocks.sinceItem >= pace.itemDraw) {
            clocks.sinceItem = 0;
            drawItem(state, team);
        }
    }
    if (state.tick % (figures::guardPointWatch / figures::tick) == 0) {
        watchGuardPoints(state);
    }
}

} // namespace maze::gruntz
