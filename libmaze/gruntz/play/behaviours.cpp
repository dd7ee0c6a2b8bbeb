// The seventeen ways in which an enemy acts. Each returns whether he has found something to do.
#include "libmaze/gruntz/play/brain.h"
#include "libmaze/gruntz/play/weapons.h"

namespace maze::gruntz {
namespace {

bool dumbChaser(Brain& brain) {
    return brain.attack(brain.sense());
}

bool runAbout(Brain& brain) {
    constexpr int reach = 3;
    brain.me.mind.thinkIn = figures::runAboutEvery;
    brain.goTo(brain.randomTileNear(reach));
    return true;
}

bool smartChaser(Brain& brain) {
    if (brain.me.health <= figures::badlyHurt) {
        return runAbout(brain);
    }
    const auto rank = [](const Grunt& grunt) {
        return std::ranges::find(toolsByStrength, grunt.activeTool());
    };
    return brain.attack(brain.sense([&](const Grunt& other) { return rank(other) >= rank(brain.me); }));
}

/// For those who are slow to begin a chase.
bool setsOutFor(const Brain& brain, const Grunt* foe) {
    return foe != nullptr && (brain.isReadyToSetOut() ||
                              distanceBetween(brain.me.at, foe->at) <= rangeOf(brain.me.activeTool()));
}

bool hitAndRunner(Brain& brain) {
    if (brain.me.health <= figures::badlyHurt) {
        return runAbout(brain);
    }
    const Grunt* const foe = brain.sense();
    if (foe == nullptr || brain.me.recharge == 0) {
        return setsOutFor(brain, foe) && brain.attack(foe);
    }
    if (!brain.carryOn(Order::Kind::Move)) {
        constexpr int reach = 2;
        const Cell refuge = brain.randomTileNear(reach);
        if (distanceBetween(refuge, foe->at) > figures::clearOfVictim) {
            brain.goTo(refuge);
        }
    }
    return true;
}

bool defender(Brain& brain) {
    Mind& mind = brain.me.mind;
    if (distanceBetween(brain.me.at, mind.post) - 1 > mind.sense) {
        mind.post = brain.me.at;
    }
    return brain.attackNearPost(brain.sense()) || brain.goTo(mind.post);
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
    brain.me.mind.thinkIn = figures::bomberThinksEvery;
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
        const int distance = distanceBetween(bomb.cell, brain.me.at);
        if (distance < figures::clearOfBomb && brain.retreatFrom(bomb.cell, figures::clearOfBomb)) {
            brain.me.mind.thinkIn = figures::waitAfterBombing;
        }
        if (distance <= figures::clearOfBomb) {
            return true;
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
    if (brain.me.toy == 0) {
        brain.me.mind.behaviour = Conduct::PostGuard;
        return false;
    }
    const Grunt* const foe = brain.sense();
    return setsOutFor(brain, foe) && brain.giveToyTo(foe);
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
    const Grunt* const foe = brain.sense();
    if (brain.me.toy != 0) {
        return brain.giveToyTo(foe);
    }
    // A blow would end the reading.
    return foe != nullptr && foe->isFreeForToy() && brain.attack(foe);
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

void decide(State& state, Grunt& grunt) {
    grunt.mind.thinkIn = figures::thinkEvery;
    Brain brain(state, grunt);
    if (behave(brain)) {
        return;
    }
    if (brain.previous.holdsGround) {
        grunt.order = brain.previous;
    } else if (wanders(grunt.mind.behaviour) && !brain.carryOn(Order::Kind::Move)) {
        brain.stroll();
    }
}

} // namespace

void think(State& state, Grunt& grunt) {
    if (state.isComputers(grunt.team)) {
        thinkForComputer(state, grunt);
    }
    if (state.isPlayers(grunt) || state.stage->enemiesSleep) {
        return;
    }
    Mind& mind = grunt.mind;
    if (mind.thinkIn == 0 && !awaitsBoomerang(state, grunt)) {
        decide(state, grunt);
    }
    const bool isIdle = grunt.order.kind == Order::Kind::None;
    mind.idleFor = isIdle ? std::min(mind.idleFor + figures::tick, figures::idleBeforeStroll) : 0;
}

bool wanders(Conduct behaviour) {
    return behaviour != Conduct::PostGuard && behaviour != Conduct::Defender &&
           behaviour != Conduct::ObjectGuard;
}

} // namespace maze::gruntz
