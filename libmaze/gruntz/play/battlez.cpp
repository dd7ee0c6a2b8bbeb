#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

void knockOut(State& state, int team, Grunt& raider) {
    note(state, raider.at,
         Text::tr("%1 has taken the fort of %2").arg(nameOf(state, raider)).arg(nameOfTeam(team)));
    std::erase_if(state.forts, [team](const auto& fort) { return fort.second == team; });
    for (auto& [cell, owner] : state.pads) {
        owner = owner == team ? raider.team : owner;
    }
    for (Grunt& grunt : state.grunts) {
        if (grunt.team == team) {
            kill(state, grunt, Text::tr("his fort has fallen"));
        }
    }
    leaveMap(state, raider);
    if (std::ranges::all_of(state.forts, [&](const auto& fort) { return fort.second == raider.team; })) {
        finish(state, Outcome::Won, Text::tr("The last team left: %1.").arg(nameOfTeam(raider.team)));
    }
}

bool hasAllStones(const State& state, int team) {
    bool any = false;
    for (const auto& [cell, owner] : state.stage->stonePads) {
        if (const auto lying = state.lying.find(cell);
            owner == team &&
            (lying == state.lying.end() || state.pickups[lying->second].gift.id != item::warpstone)) {
            return false;
        }
        any = any || owner == team;
    }
    return any;
}

} // namespace

void drawBrickColours(State& state) {
    for (const Cell cell : state.tiles.cells()) {
        if (std::vector<int> bricks = bricksOf(state.tiles[cell]); !bricks.empty()) {
            std::ranges::fill(bricks, item::brownBrick);
            const std::size_t place = state.random.below(bricks.size());
            bricks[place] += static_cast<int>(state.random.below(item::blackBrick - item::brownBrick + 1));
            state.tiles[cell] = tileOfBricks(bricks);
        }
    }
}

void dropWarpstone(State& state, Grunt& grunt, Cell cell) {
    grunt.tool = 0;
    const bool fits = isSafeGround(state.attributeAt(cell)) && !state.lying.contains(cell);
    drop(state, fits ? cell : grunt.stoneHome, {.id = item::warpstone, .home = grunt.stoneHome}, 0, true);
}

void judgeBattlez(State& state) {
    for (Grunt& grunt : state.grunts) {
        const auto fort = std::ranges::find_if(state.forts, [&](const auto& each) {
            return each.second != grunt.team && isNearFort(state, grunt, each.first);
        });
        if (fort != state.forts.end()) {
            knockOut(state, fort->second, grunt);
        }
    }
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        if (hasAllStones(state, team)) {
            finish(state, Outcome::Won,
                   Text::tr("%1 has a warpstone on each of its pads.").arg(nameOfTeam(team)));
        }
    }
}

} // namespace maze::gruntz
