#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

constexpr int spyRange = 2;

constexpr std::size_t centrePart = 4;

TileId shifted(TileId tile, int by) {
    return static_cast<TileId>(numberOf(tile) + by);
}

void reveal(State& state, Cell cell, int number) {
    if (!hasPicture(number)) {
        fault(state, "revealed-tile-invalid", cell, Text::tr("tile %1 does not exist").arg(number));
    }
    state.tiles[cell] = hasPicture(number) ? static_cast<TileId>(number) : tile::ground;
}

void bringOut(State& state, Cell cell, const Hidden& hidden) {
    const int id = hidden.gift.id;
    if (id == item::litBomb) {
        state.bombs.push_back({cell, figures::hiddenFuse});
    } else if (id != 0 && item::isHideable(id)) {
        Gift gift = hidden.gift;
        gift.home = cell;
        drop(state, cell, gift);
    }
    if (id != 0 && item::isHideable(id)) {
        note(state, cell, at(Text::tr("Uncovered at %1, %2: %3"), cell).arg(nameOfItem(id)));
    }
    if (hidden.helpText != 0) {
        state.helpBooks[cell] = hidden.helpText;
    }
}

/// The tile becomes `usual`, unless what it hides says otherwise.
void uncover(State& state, Cell cell, TileId usual) {
    state.tiles[cell] = usual;
    if (const auto hidden = state.hidden.extract(cell)) {
        if (const int number = hidden.mapped().revealed[centrePart]; number != 0) {
            reveal(state, cell, number);
        }
        bringOut(state, cell, hidden.mapped());
    }
}

void breakGiantRock(State& state, Cell cell) {
    for (const Cell near : threeByThree) {
        if (const auto rock = state.giantRocks.extract(cell + near)) {
            for (const int* number = rock.mapped().revealed.data(); const Cell part : threeByThree) {
                if (state.tiles.contains(rock.key() + part)) {
                    reveal(state, rock.key() + part, *number);
                }
                ++number;
            }
            bringOut(state, rock.key(), rock.mapped());
            return;
        }
    }
    fault(state, "giant-rock-missing", cell, Text::tr("the giant rock has no GiantRock object"));
    state.tiles[cell] = tile::ground;
}

/// Returns the brick that it takes off a stack; 0 for a rock.
int smash(State& state, Cell cell) {
    constexpr TileId rubble{90};
    const Attribute ground = state.attributeAt(cell);
    if (ground == Attribute::GiantRock) {
        breakGiantRock(state, cell);
    } else if (isRock(ground)) {
        uncover(state, cell, shifted(rubble, ground == Attribute::Rock ? 0 : 1));
    }
    if (!isStack(ground)) {
        return 0;
    }
    if (!state.knownBricks.contains(cell)) {
        fault(state, "brick-logic-missing", cell, Text::tr("the bricks have no Brickz object"));
    }
    std::vector<int> bricks = bricksOf(state.tiles[cell]);
    const int top = bricks.empty() ? item::brownBrick : bricks.back();
    bricks.resize(bricks.empty() ? 0 : bricks.size() - 1);
    state.tiles[cell] = tileOfBricks(bricks);
    return top;
}

void scatter(State& state, Cell centre) {
    for (Grunt* const grunt : gruntsWithin(state, centre, 1)) {
        sendAnywhere(state, *grunt, Text::tr("A blue brick teleported %3 to %1, %2"));
    }
}

void punch(State& state, Grunt& grunt) {
    const Cell cell = grunt.aim;
    if (const std::vector<int> bricks = bricksOf(state.tiles[cell]);
        !bricks.empty() && bricks.back() == item::goldBrick) {
        state.knownBricks[cell] |= 1U << static_cast<unsigned>(grunt.team);
        note(state, cell, at(Text::tr("The gold brick at %1, %2 held"), cell));
        return;
    }
    const int brick = smash(state, cell);
    if (brick == item::redBrick) {
        grunt.tool = 0;
        note(state, cell, at(Text::tr("The red brick at %1, %2 broke the gauntletz"), cell));
    } else if (brick == item::blueBrick) {
        scatter(state, cell);
    } else if (brick == item::blackBrick) {
        explode(state, cell);
    }
}

void layBrick(State& state, Grunt& grunt) {
    std::vector<int> bricks = bricksOf(state.tiles[grunt.aim]);
    bricks.resize(std::min<std::size_t>(bricks.size(), 2));
    if (grunt.brick != 0) {
        std::ranges::fill(bricks, item::brownBrick);
    }
    bricks.push_back(grunt.brick != 0 ? std::exchange(grunt.brick, 0) : item::brownBrick);
    state.tiles[grunt.aim] = tileOfBricks(bricks);
    state.knownBricks[grunt.aim] = 1U << static_cast<unsigned>(grunt.team);
    if (bricks.size() == 3 && grunt.order.kind == Order::Kind::Tool && grunt.order.target == grunt.aim) {
        grunt.order = {};
    }
}

void spy(State& state, const Grunt& grunt) {
    for (const Cell cell : Area{grunt.at, {1, 1}}.grown(spyRange)) {
        if (const auto stack = state.knownBricks.find(cell); stack != state.knownBricks.end()) {
            stack->second |= 1U << static_cast<unsigned>(grunt.team);
        }
        for (std::map<Cell, Hidden>* const hiders : {&state.hidden, &state.giantRocks}) {
            if (const auto hidden = hiders->find(cell);
                hidden != hiders->end() && !std::exchange(hidden->second.isSpied, true)) {
                note(state, cell, at(Text::tr("Spy gear shows that something is hidden at %1, %2"), cell));
            }
        }
        if (const auto lying = state.lying.find(cell);
            lying != state.lying.end() && state.pickups[lying->second].gift.id == item::toyBox) {
            state.pickups[lying->second].gift.owner = grunt.team;
            note(state, cell,
                 at(Text::tr("The toy box at %1, %2 now belongs to %3"), cell).arg(nameOfTeam(grunt.team)));
        }
    }
}

} // namespace

void useTool(State& state, Grunt& grunt) {
    const Cell cell = grunt.aim;
    // The tile may have changed while he worked.
    switch (toolWorksOn(state, grunt, cell) ? grunt.tool : 0) {
    case item::wand:
        grunt.recharge = figures::rechargeWand;
        cast(state, grunt, grunt.toolSpell);
        hurt(state, grunt, figures::wandCost, Text::tr("his wand drained him"));
        break;
    case item::warpstone: dropWarpstone(state, grunt, cell); break;
    case item::gauntlets:
        grunt.recharge = weaponFor(item::gauntlets)->recharge;
        punch(state, grunt);
        break;
    case item::shovel:
        grunt.recharge = weaponFor(item::shovel)->recharge;
        if (state.attributeAt(cell) == Attribute::Mound) {
            uncover(state, cell, shifted(state.tiles[cell], 1));
        } else {
            state.tiles[cell] = shifted(state.tiles[cell], -1);
        }
        break;
    case item::brickTools:
        grunt.recharge = figures::rechargeBricks;
        layBrick(state, grunt);
        break;
    case item::spyGear:
        grunt.recharge = figures::rechargeSpyGear;
        spy(state, grunt);
        break;
    case item::straw:
        grunt.recharge = weaponFor(item::straw)->recharge;
        suck(state, grunt, cell);
        break;
    case item::timeBombs:
        grunt.recharge = figures::rechargeTimeBombs;
        state.bombs.push_back({cell, figures::fuse});
        note(state, cell, at(Text::tr("%3 laid a time bomb at %1, %2"), cell).arg(nameOf(state, grunt)));
        break;
    default: break;
    }
}

void explode(State& state, Cell centre) {
    show(state, Effect::Kind::Blast, centre);
    note(state, centre, at(Text::tr("Explosion at %1, %2"), centre));
    // What a giant rock reveals is not broken by the same blast.
    std::vector<std::pair<Cell, TileId>> hit;
    for (const Cell step : threeByThree) {
        if (isBreakable(state.attributeAt(centre + step))) {
            hit.emplace_back(centre + step, state.tiles[centre + step]);
        }
    }
    for (const auto& [cell, tile] : hit) {
        if (state.tiles[cell] == tile) {
            smash(state, cell);
        }
    }
    for (const Cell step : threeByThree) {
        if (Grunt* const grunt = state.gruntAt(centre + step);
            grunt != nullptr && !isInvulnerable(state, *grunt)) {
            kill(state, *grunt, Text::tr("he was blown up"));
        }
    }
}

void runBombs(State& state) {
    // An explosion can uncover further bombs, which join the list meanwhile.
    for (Fuse& bomb : std::exchange(state.bombs, {})) {
        if (isBlocked(state.attributeAt(bomb.cell)) || isDeadly(state.attributeAt(bomb.cell))) {
            note(state, bomb.cell,
                 at(Text::tr("The time bomb at %1, %2 vanished with its ground"), bomb.cell));
        } else if (bomb.left -= figures::tick; bomb.left <= 0) {
            explode(state, bomb.cell);
        } else {
            state.bombs.push_back(bomb);
        }
    }
}

} // namespace maze::gruntz
