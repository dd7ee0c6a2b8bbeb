// The seventeen ways in which an enemy acts. Each returns whether he has found something to do.
#include "libmaze/gruntz/play/brain.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

bool dumbChaser(Brain& brain) {
    return brain.attack(brain.sense());
}

bool smartChaser(Brain& brain) {
    const auto rank = [](const Grunt& grunt) {
        return std::ranges::find(toolsByStrength, grunt.activeTool());
    };
    return brain.attack(brain.sense([&](const Grunt& other) { return rank(other) >= rank(brain.me); }));
}

bool hitAndRunner(Brain& brain) {
    const Grunt* const foe = brain.sense();
    if (foe != nullptr && brain.me.recharge > 0) {
        return brain.keepAwayFrom(foe->at, figures::runAwayTo);
    }
    return brain.attack(foe);
}

bool defender(Brain& brain) {
    const bool wanders =
        brain.me.mind.wander.contains(brain.me.at) && brain.me.mind.wander.size != Size{1, 1};
    return brain.attack(brain.sense()) || (!wanders && brain.goTo(brain.me.mind.post));
}

bool objectGuard(Brain& brain) {
    constexpr std::array<Cell, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    Mind& mind = brain.me.mind;
    if (brain.attack(brain.sense())) {
        return true;
    }
    // On to the next corner once he is at this one, or cannot get there.
    for (std::size_t tried = 0; tried < corners.size(); ++tried) {
        if (brain.goTo(mind.post + corners[mind.corner])) {
            return true;
        }
        mind.corner = (mind.corner + 1) % corners.size();
    }
    return false;
}

/// An attack with a bomb is the run along a line.
bool bomber(Brain& brain) {
    return brain.attack(brain.sense());
}

bool brickLayer(Brain& brain) {
    return brain.attack(brain.sense()) || brain.workOn([](Cell) { return true; });
}

bool gauntletsGrunt(Brain& brain) {
    return brain.attackThroughRocks(brain.sense());
}

bool gooSucker(Brain& brain) {
    return brain.attack(brain.sense()) ||
           brain.workOn([&](Cell cell) { return brain.state.puddles.contains(cell); });
}

bool digger(Brain& brain) {
    return brain.attack(brain.sense()) ||
           brain.workOn([&](Cell cell) { return brain.state.attributeAt(cell) == Attribute::Mound; });
}

bool timeBomber(Brain& brain) {
    for (const Fuse& bomb : brain.state.bombs) {
        if (distanceBetween(bomb.cell, brain.me.at) <= figures::clearOfBomb) {
            return brain.keepAwayFrom(bomb.cell, figures::clearOfBomb);
        }
    }
    return brain.me.recharge == 0 && brain.attackThroughRocks(brain.sense());
}

bool toolThief(Brain& brain) {
    Grunt& me = brain.me;
    if (me.mind.hasStolen) {
        return brain.attack(brain.sense());
    }
    Grunt* const victim = brain.sense(
        [](const Grunt& other) { return other.activeTool() != 0 && other.tool != item::warpstone; });
    if (victim != nullptr && distanceBetween(me.at, victim->at) == 1 &&
        !isInvulnerable(brain.state, *victim)) {
        logEvent(brain.state, me.at,
                 Text::tr("%1 stole this from %2: %3")
                     .arg(nameOf(brain.state, me))
                     .arg(nameOf(brain.state, *victim))
                     .arg(nameOfItem(victim->tool)));
        me.tool = std::exchange(victim->tool, 0);
        me.toolSpell = victim->toolSpell;
        me.flightLeft = victim->flightLeft;
        me.mind.hasStolen = true;
    }
    return brain.follow(victim);
}

bool toyer(Brain& brain) {
    return brain.me.toy != 0 &&
           brain.giveToyTo(brain.sense([](const Grunt& other) { return other.isFreeForToy(); }));
}

bool wandGrunt(Brain& brain) {
    const Grunt* const foe = brain.sense();
    if (foe != nullptr && brain.me.recharge == 0 &&
        distanceBetween(brain.me.at, foe->at) <= figures::spellRange) {
        brain.me.order = {Order::Kind::Tool, brain.me.at};
        return true;
    }
    return brain.follow(foe);
}

bool scrollGrunt(Brain& brain) {
    if (brain.me.toy != 0) {
        return toyer(brain);
    }
    // A blow would end the reading.
    return brain.attack(brain.sense([](const Grunt& other) { return other.isFreeForToy(); }));
}

bool behave(Brain& brain) {
    switch (brain.me.mind.behaviour) {
    case Conduct::DumbChaser: return dumbChaser(brain);
    case Conduct::SmartChaser: return smartChaser(brain);
    case Conduct::HitAndRunner: return hitAndRunner(brain);
    case Conduct::Defender: return defender(brain);
    case Conduct::ObjectGuard: return objectGuard(brain);
    case Conduct::Bomber: return bomber(brain);
    case Conduct::BrickLayer: return brickLayer(brain);
    case Conduct::GauntletsGrunt: return gauntletsGrunt(brain);
    case Conduct::GooSucker: return gooSucker(brain);
    case Conduct::Digger: return digger(brain);
    case Conduct::TimeBomber: return timeBomber(brain);
    case Conduct::ToolThief: return toolThief(brain);
    case Conduct::Toyer: return toyer(brain);
    case Conduct::WandGrunt: return wandGrunt(brain);
    case Conduct::ScrollGrunt: return scrollGrunt(brain);
    // These only hit back, which every grunt does.
    case Conduct::None:
    case Conduct::PostGuard: break;
    }
    return false;
}

} // namespace

void think(State& state, Grunt& grunt) {
    if (state.isPlayers(grunt) || state.stage->enemiesSleep || grunt.mind.thinkIn > 0 ||
        awaitsBoomerang(state, grunt)) {
        return;
    }
    grunt.mind.thinkIn = figures::thinkEvery;
    const Order before = std::exchange(grunt.order, {});
    Brain brain(state, grunt);
    if (behave(brain)) {
        grunt.mind.strollTo.reset();
    } else if (before.holdsGround) {
        grunt.order = before;
    } else if (grunt.mind.behaviour != Conduct::PostGuard) {
        brain.stroll();
    }
}

} // namespace maze::gruntz
