#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

/// As maps store them.
enum class Spell : std::uint8_t { Random, Freeze, Health, Resurrection, RandomToys, Teleport, RollingBalls };

void resurrect(State& state, Cell centre) {
    std::erase_if(state.puddles, [&](const auto& entry) {
        const auto& [cell, puddle] = entry;
        if (distanceBetween(cell, centre) > figures::spellRange || state.gruntAt(cell) != nullptr ||
            !hasRoomFor(state, puddle.team)) {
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
        state.hazards.push_back({.kind = Hazard::Kind::Ball,
                                 .path = {start, start},
                                 .heading = offsetOf(direction),
                                 .pace = figures::ballPace,
                                 .lifetime = figures::spellBallLife});
    }
}

void affect(State& state, Grunt& grunt, Spell spell) {
    if (spell == Spell::Freeze) {
        grunt.frozenFor = figures::frozen;
        grunt.order = {};
    } else if (spell == Spell::Health) {
        grunt.health = fullHealth;
    } else if (spell == Spell::RandomToys && grunt.isFreeForToy()) {
        const int toy = item::firstToy + static_cast<int>(state.random.below(item::lastToy - item::firstToy));
        grunt.gifts.push_back({item::toyBox, 0, -1, toy >= item::scroll ? toy + 1 : toy});
    } else if (spell == Spell::Teleport) {
        sendAnywhere(state, grunt, Text::tr("A spell teleported %3 to %1, %2"));
    }
}

} // namespace

std::vector<Grunt*> gruntsWithin(State& state, Cell centre, int range) {
    std::vector<Grunt*> near;
    for (Grunt& grunt : state.grunts) {
        if (grunt.isAlive() && distanceBetween(grunt.at, centre) <= range) {
            near.push_back(&grunt);
        }
    }
    return near;
}

void sendAnywhere(State& state, Grunt& grunt, const Text& news) {
    std::vector<Cell> places;
    for (const Cell cell : state.tiles.cells()) {
        if (isSafeGround(state.attributeAt(cell)) && state.gruntAt(cell) == nullptr) {
            places.push_back(cell);
        }
    }
    if (!places.empty() && grunt.isAlive()) {
        const Cell to = places[state.random.below(places.size())];
        note(state, to, at(news, to).arg(nameOf(state, grunt)));
        transport(state, grunt, to);
    }
}

void cast(State& state, Grunt& caster, int number) {
    constexpr int inBattlez = static_cast<int>(Spell::RollingBalls);
    constexpr int inQuestz = static_cast<int>(Spell::Resurrection);
    if (number < 0 || number > inBattlez) {
        note(state, caster.at,
             at(Text::tr("Nothing was cast at %1, %2: there is no spell %3"), caster.at).arg(number),
             Event::Kind::Refusal);
        return;
    }
    number = number != 0
                 ? number
                 : 1 + static_cast<int>(state.random.below(state.stage->isBattlez ? inBattlez : inQuestz));
    note(state, caster.at,
         at(Text::tr("%3 cast a spell at %1, %2: %4"), caster.at)
             .arg(nameOf(state, caster))
             .arg(nameOfSpell(number)));
    show(state, Effect::Kind::Spell, caster.at, number);
    const auto spell = static_cast<Spell>(number);
    if (spell == Spell::Resurrection || spell == Spell::RollingBalls) {
        (spell == Spell::Resurrection ? resurrect : rollBalls)(state, caster.at);
        return;
    }
    for (Grunt* const grunt : gruntsWithin(state, caster.at, figures::spellRange)) {
        if (grunt != &caster && grunt->isAlive()) {
            affect(state, *grunt, spell);
        }
    }
}

} // namespace maze::gruntz
