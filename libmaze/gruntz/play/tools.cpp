#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

constexpr int spyRange = 2;

void reveal(State& state, Cell cell, int number) {
    if (!hasPicture(number)) {
        reportFault(state, "revealed-tile-invalid", cell, Text::tr("tile %1 does not exist").arg(number));
    }
    state.tiles.set(cell, hasPicture(number) ? static_cast<TileId>(number) : tile::ground);
}

void releaseHidden(State& state, Cell cell, const Hidden& hidden) {
    const int id = hidden.gift.id;
    if (id == item::litBomb) {
        state.bombs.push_back({cell, figures::hiddenFuse});
    } else if (id != 0 && item::isHideable(id)) {
        Gift gift = hidden.gift;
        gift.home = cell;
        drop(state, cell, gift);
    }
    if (id != 0 && item::isHideable(id)) {
        logEvent(state, cell, withPlace(Text::tr("Uncovered at %1, %2: %3"), cell).arg(nameOfItem(id)));
    }
    if (hidden.helpText != 0) {
        state.helpBooks[cell] = hidden.helpText;
    }
}

/// The tile becomes `usual`, unless what it hides says otherwise.
void uncover(State& state, Cell cell, TileId usual) {
    state.tiles.set(cell, usual);
    if (const auto hider = state.hidden.take(cell)) {
        const Hidden& hidden = state.stage->hidden[hider->contents];
        if (hidden.revealed[Hidden::centre] != 0) {
            reveal(state, cell, hidden.revealed[Hidden::centre]);
        }
        releaseHidden(state, cell, hidden);
    }
}

void uncoverGiantRock(State& state, Cell centre, const Hidden& hidden) {
    std::size_t index = 0;
    for (const Cell part : threeByThree) {
        if (state.tiles.contains(centre + part)) {
            reveal(state, centre + part, hidden.revealed[index]);
        }
        ++index;
    }
    releaseHidden(state, centre, hidden);
}

void breakGiantRock(State& state, Cell cell) {
    for (const Cell offset : threeByThree) {
        if (const auto rock = state.giantRocks.take(cell + offset)) {
            uncoverGiantRock(state, cell + offset, state.stage->hidden[rock->contents]);
            return;
        }
    }
    reportFault(state, "giant-rock-missing", cell, Text::tr("the giant rock has no GiantRock object"));
    state.tiles.set(cell, tile::ground);
}

/// Returns the brick that it takes off a stack; 0 for a rock.
int smash(State& state, Cell cell) {
    const Attribute ground = state.attributeAt(cell);
    if (ground == Attribute::GiantRock) {
        breakGiantRock(state, cell);
    } else if (isRock(ground)) {
        uncover(state, cell, workedTile(state.tiles[cell], ground));
    }
    if (!isStack(ground)) {
        return 0;
    }
    if (!state.knownBricks.contains(cell)) {
        reportFault(state, "brick-logic-missing", cell, Text::tr("the bricks have no Brickz object"));
    }
    std::vector<int> bricks = bricksOf(state.tiles[cell]);
    int top = item::brownBrick;
    if (!bricks.empty()) {
        top = bricks.back();
        bricks.pop_back();
    }
    state.tiles.set(cell, tileOfBricks(bricks));
    return top;
}

void scatter(State& state, Cell centre) {
    for (Grunt* const grunt : gruntsWithin(state, centre, 1)) {
        sendAnywhere(state, *grunt, Text::tr("A blue brick teleported %3 to %1, %2"));
    }
}

void punch(State& state, Grunt& grunt) {
    const Cell cell = grunt.aim;
    const std::vector<int> bricks = bricksOf(state.tiles[cell]);
    if (!bricks.empty() && bricks.back() == item::goldBrick) {
        state.knownBricks[cell] |= 1U << static_cast<unsigned>(grunt.team);
        logEvent(state, cell, withPlace(Text::tr("The gold brick at %1, %2 held"), cell));
        return;
    }
    const int brick = smash(state, cell);
    if (brick == item::redBrick) {
        grunt.tool = 0;
        logEvent(state, cell, withPlace(Text::tr("The red brick at %1, %2 broke the gauntletz"), cell));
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
    bricks.push_back(grunt.brick != 0 ? grunt.brick : item::brownBrick);
    grunt.brick = 0;
    state.tiles.set(grunt.aim, tileOfBricks(bricks));
    state.knownBricks[grunt.aim] = 1U << static_cast<unsigned>(grunt.team);
    if (bricks.size() == 3 && grunt.order.kind == Order::Kind::Tool && grunt.order.target == grunt.aim) {
        grunt.order = {};
    }
}

void spy(State& state, const Grunt& grunt) {
    for (const Cell cell : Area{grunt.at, {1, 1}}.grown(spyRange)) {
        if (unsigned* const teams = state.knownBricks.find(cell)) {
            *teams |= 1U << static_cast<unsigned>(grunt.team);
        }
        for (Hider* const hider : {state.hidden.find(cell), state.giantRocks.find(cell)}) {
            if (hider != nullptr && !hider->isSpied) {
                hider->isSpied = true;
                logEvent(state, cell,
                         withPlace(Text::tr("Spy gear shows that something is hidden at %1, %2"), cell));
            }
        }
        const std::size_t* const pickup = state.lying.find(cell);
        if (pickup != nullptr && state.pickups[*pickup].gift.id == item::toyBox) {
            state.pickups[*pickup].gift.owner = grunt.team;
            logEvent(state, cell,
                     withPlace(Text::tr("The toy box at %1, %2 now belongs to %3"), cell)
                         .arg(nameOfTeam(grunt.team)));
        }
    }
}

} // namespace

void useTool(State& state, Grunt& grunt) {
    const Cell cell = grunt.aim;
    // The tile may have changed while he worked.
    if (!toolWorksOn(state, grunt, cell)) {
        return;
    }
    switch (grunt.tool) {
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
            uncover(state, cell, workedTile(state.tiles[cell], Attribute::Mound));
        } else {
            state.tiles.set(cell, workedTile(state.tiles[cell], Attribute::Hole));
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
        suckUpPuddle(state, grunt, cell);
        break;
    case item::timeBombs:
        grunt.recharge = figures::rechargeTimeBombs;
        state.bombs.push_back({cell, figures::fuse});
        logEvent(state, cell,
                 withPlace(Text::tr("%3 laid a time bomb at %1, %2"), cell).arg(nameOf(state, grunt)));
        break;
    default: break;
    }
}

void explode(State& state, Cell centre) {
    showEffect(state, Effect::Kind::Blast, centre);
    logEvent(state, centre, withPlace(Text::tr("Explosion at %1, %2"), centre));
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
        Grunt* const grunt = state.gruntAt(centre + step);
        if (grunt != nullptr && !isInvulnerable(state, *grunt)) {
            kill(state, *grunt, Text::tr("he was blown up"));
        }
    }
}

void runBombs(State& state) {
    // An explosion can uncover further bombs, which join the list meanwhile.
    std::vector<Fuse> bombs = std::exchange(state.bombs, {});
    for (Fuse& bomb : bombs) {
        if (!holdsThings(state.attributeAt(bomb.cell))) {
            logEvent(state, bomb.cell,
                     withPlace(Text::tr("The time bomb at %1, %2 vanished with its ground"), bomb.cell));
        } else if (runsOut(bomb.left)) {
            explode(state, bomb.cell);
        } else {
            state.bombs.push_back(bomb);
        }
    }
}

} // namespace maze::gruntz
