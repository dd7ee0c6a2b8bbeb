#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

void declareWinner(State& state, int team, const Text& verdict) {
    if (state.outcome != Outcome::Undecided) {
        return;
    }
    state.winner = team;
    // A win of the computer's is a loss, if any person is playing.
    const bool isLoss =
        state.isComputers(team) && std::ranges::count(state.stage->leaders, Leader::Person) > 0;
    finish(state, isLoss ? Outcome::Lost : Outcome::Won, verdict);
}

void knockOut(State& state, int team, Grunt& raider) {
    logEvent(state, raider.at,
             Text::tr("%1 has taken the fort of %2").arg(nameOf(state, raider)).arg(nameOfTeam(team)));
    state.forts.eraseIf([team](Cell, int owner) { return owner == team; });
    for (const auto& [cell, owner] : state.pads) {
        if (owner == team) {
            state.pads[cell] = raider.team;
        }
    }
    for (Grunt& grunt : state.grunts) {
        if (grunt.team == team) {
            kill(state, grunt, Text::tr("his fort has fallen"));
        }
    }
    leaveMap(state, raider);
    if (std::ranges::all_of(state.forts, [&](const auto& fort) { return fort.value == raider.team; })) {
        declareWinner(state, raider.team, Text::tr("The last team left: %1.").arg(nameOfTeam(raider.team)));
    } else if (!state.isComputers(team) && std::ranges::all_of(state.forts, [&](const auto& fort) {
                   return state.isComputers(fort.value);
               })) {
        finish(state, Outcome::Lost, Text::tr("Your fort has fallen to %1.").arg(nameOfTeam(raider.team)));
    }
}

bool hasAllStones(const State& state, int team) {
    bool any = false;
    for (const auto& [cell, owner] : state.stage->stonePads) {
        if (owner != team) {
            continue;
        }
        const std::size_t* const pickup = state.lying.find(cell);
        if (pickup == nullptr || state.pickups[*pickup].gift.id != item::warpstone) {
            return false;
        }
        any = true;
    }
    return any;
}

} // namespace

void drawBrickColours(State& state) {
    state.tiles.transform([&](TileId tile) {
        std::vector<int> bricks(bricksOf(tile).size(), item::brownBrick);
        if (bricks.empty()) {
            return tile;
        }
        const std::size_t place = state.random.below(bricks.size());
        bricks[place] += static_cast<int>(state.random.below(item::blackBrick - item::brownBrick + 1));
        return tileOfBricks(bricks);
    });
}

void dropWarpstone(State& state, Grunt& grunt, Cell cell) {
    grunt.tool = 0;
    const bool fits = isSafeGround(state.attributeAt(cell)) && !state.lying.contains(cell);
    drop(state, fits ? cell : grunt.stoneHome, {.id = item::warpstone, .home = grunt.stoneHome}, 0, true);
}

void judgeBattlez(State& state) {
    for (Grunt& grunt : state.grunts) {
        const auto fort = std::ranges::find_if(state.forts, [&](const auto& each) {
            return each.value != grunt.team && isNearFort(state, grunt, each.cell);
        });
        if (fort != state.forts.end()) {
            knockOut(state, fort->value, grunt);
        }
    }
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        if (hasAllStones(state, team)) {
            declareWinner(state, team,
                          Text::tr("%1 has a warpstone on each of its pads.").arg(nameOfTeam(team)));
        }
    }
}

} // namespace maze::gruntz
