#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

/// As maps store them.
enum class Spell : std::uint8_t { Random, Freeze, Health, Resurrection, RandomToys, Teleport, RollingBalls };

bool isBeingSucked(const State& state, Cell puddle) {
    return std::ranges::any_of(state.grunts, [puddle](const Grunt& grunt) {
        return grunt.activity == Activity::UsingTool && grunt.tool == item::straw && grunt.aim == puddle;
    });
}

/// A Battlez team plays for as long as it has a fort.
bool isOut(const State& state, int team) {
    return state.stage->isBattlez && !state.hasFort(team);
}

void resurrect(State& state, Cell centre) {
    // The game leaves out the right column and the bottom row.
    const Area reach{centre - Cell{figures::spellRange, figures::spellRange},
                     {2 * figures::spellRange, 2 * figures::spellRange}};
    state.puddles.eraseIf([&](Cell cell, const Puddle& puddle) {
        if (!reach.contains(cell) || isBeingSucked(state, cell) || isOut(state, puddle.team) ||
            state.gruntAt(cell) != nullptr || !hasRoomFor(state, puddle.team)) {
            return false;
        }
        Grunt& risen = state.births.emplace_back();
        risen.team = puddle.team;
        risen.colour = puddle.team == 0 ? colourOfTeam(0) : puddle.colour;
        risen.at = cell;
        risen.health = figures::resurrectedHealth;
        risen.mind = {.behaviour = Conduct::Defender, .sense = figures::resurrectedSense, .post = cell};
        return true;
    });
}

void rollBalls(State& state, Cell centre) {
    for (const Direction direction : allDirections) {
        const Cell start = centre + offsetOf(direction);
        state.hazards.push_back(
            {.kind = Hazard::Kind::Ball,
             .path = {start, start},
             .heading = offsetOf(direction),
             .pace = state.stage->easy ? figures::easySpellBallPace : figures::spellBallPace,
             .lifetime = figures::spellBallLife});
    }
}

/// Any but a scroll.
int randomToy(State& state) {
    const int toy = item::firstToy + static_cast<int>(state.random.below(item::lastToy - item::firstToy));
    return toy >= item::scroll ? toy + 1 : toy;
}

void sendWithin(State& state, Grunt& grunt, Area area, const Text& news) {
    std::vector<Cell> places;
    for (const Cell cell : area) {
        if (isSafeGround(state.attributeAt(cell)) && state.gruntAt(cell) == nullptr) {
            places.push_back(cell);
        }
    }
    if (!places.empty() && grunt.isAlive()) {
        const Cell to = places[state.random.below(places.size())];
        logEvent(state, to, withPlace(news, to).arg(nameOf(state, grunt)));
        transport(state, grunt, to);
    }
}

void freeze(State& state, Grunt& grunt) {
    stopPlaying(grunt);
    grunt.frozenFor = figures::frozen;
    grunt.order = {};
    if (grunt.activity == Activity::Running) {
        kill(state, grunt, Text::tr("his bomb went off"));
    }
}

void teleport(State& state, Grunt& grunt) {
    if (grunt.activity == Activity::Running) {
        kill(state, grunt, Text::tr("his bomb went off"));
    } else if (grunt.frozenFor == 0) {
        const Area inner = Area{{}, state.tiles.size()}.grown(-1);
        sendWithin(state, grunt, inner, Text::tr("A spell teleported %3 to %1, %2"));
    }
}

bool getsRandomToy(const State& state, const Grunt& grunt) {
    return grunt.isFreeForToy() && !isSwimming(state, grunt) && grunt.powerup != item::conversion &&
           grunt.powerup != item::deathTouch;
}

void affect(State& state, Grunt& grunt, Spell spell) {
    if (spell == Spell::Freeze) {
        freeze(state, grunt);
    } else if (spell == Spell::Health) {
        grunt.health = fullHealth;
    } else if (spell == Spell::RandomToys && getsRandomToy(state, grunt)) {
        grunt.gifts.push_back({.id = item::toyBox, .owner = Gift::noOwner, .toy = randomToy(state)});
    } else if (spell == Spell::Teleport) {
        teleport(state, grunt);
    }
}

} // namespace

std::vector<Grunt*> gruntsWithin(State& state, Cell centre, int range) {
    std::vector<Grunt*> nearby;
    for (Grunt& grunt : state.grunts) {
        if (grunt.isAlive() && distanceBetween(grunt.at, centre) <= range) {
            nearby.push_back(&grunt);
        }
    }
    return nearby;
}

void sendAnywhere(State& state, Grunt& grunt, const Text& news) {
    sendWithin(state, grunt, {{}, state.tiles.size()}, news);
}

void cast(State& state, Grunt& caster, int number) {
    constexpr int inBattlez = static_cast<int>(Spell::RollingBalls);
    constexpr int inQuestz = static_cast<int>(Spell::Resurrection);
    if (number < 0 || number > inBattlez) {
        logEvent(
            state, caster.at,
            withPlace(Text::tr("Nothing was cast at %1, %2: there is no spell %3"), caster.at).arg(number),
            Event::Kind::Refusal);
        return;
    }
    if (static_cast<Spell>(number) == Spell::Random) {
        number = 1 + static_cast<int>(state.random.below(state.stage->isBattlez ? inBattlez : inQuestz));
    }
    logEvent(state, caster.at,
             withPlace(Text::tr("%3 cast a spell at %1, %2: %4"), caster.at)
                 .arg(nameOf(state, caster))
                 .arg(nameOfSpell(number)));
    showEffect(state, Effect::Kind::Spell, caster.at, number);
    const auto spell = static_cast<Spell>(number);
    if (spell == Spell::Resurrection) {
        resurrect(state, caster.at);
        return;
    }
    if (spell == Spell::RollingBalls) {
        rollBalls(state, caster.at);
        return;
    }
    for (Grunt* const grunt : gruntsWithin(state, caster.at, figures::spellRange)) {
        if (grunt != &caster && grunt->isAlive() && grunt->protectedFor == 0) {
            affect(state, *grunt, spell);
        }
    }
}

} // namespace maze::gruntz
