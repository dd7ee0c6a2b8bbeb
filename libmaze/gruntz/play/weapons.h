#pragma once

#include "libmaze/gruntz/objects/items.h"

/// What each tool does in a fight. Damage is from the game's logic; ranges and flight times are from the
/// designers' documents, and recharges from a fan remake's tuning table.
namespace maze::gruntz {

struct Weapon {
    enum class Flight : std::uint8_t {
        None,
        /// Over everything, onto the tile that was aimed at.
        Lobbed,
        /// Through all that is in its way.
        Sweeping,
        Returning
    };

    int tool = 0;
    int damage = 0;
    int toShield = 0;
    int toGunHat = 0;
    int recharge = 0;
    bool knocksBack = false;
    int range = 1;
    Flight flight = Flight::None;
    /// In all if it is lobbed, and else for each tile.
    int flightTime = 0;
};

inline constexpr std::array<Weapon, 22> weapons{
    {{0, 5, 0, 5, 2000},
     {item::boomerang, 30, 30, 15, 6000, false, 5, Weapon::Flight::Returning, 200},
     {item::brickTools, 20, 10, 20, 2500},
     {item::club, 40, 20, 40, 3500},
     {item::gauntlets, 25, 10, 25, 2750},
     {item::gloves, 5, 0, 5, 2000, true},
     {item::straw, 10, 5, 10, 2250},
     {item::gravityBoots, 15, 5, 15, 2250},
     {item::gunHat, 50, 50, 25, 10'000, false, 6, Weapon::Flight::Lobbed, 1500},
     {item::spongeGun, 5, 5, 0, 5000, true, 5, Weapon::Flight::Lobbed, 1500},
     {item::rocks, 40, 40, 20, 8000, false, 4, Weapon::Flight::Lobbed, 1000},
     {item::shield, 5, 0, 5, 2000},
     {item::shovel, 30, 15, 30, 3000},
     {item::spring, 25, 10, 25, 2750},
     {item::spyGear, 20, 10, 20, 2500},
     {item::sword, 50, 25, 50, 4000},
     {item::toob, 10, 5, 10, 2250},
     {item::welder, 100, 100, 50, 15'000, false, 4, Weapon::Flight::Lobbed, 1500},
     {item::wings, 10, 10, 5, 5000, true, 4, Weapon::Flight::Sweeping, 500},
     // These two are powerups, and their recharge is assumed.
     {item::conversion, 0, 0, 0, 2000},
     {item::deathTouch, 100, 100, 100, 2000},
     // It is laid rather than swung, so only its range counts here.
     {item::timeBombs}}};

/// Null for a bomb, a wand and the warpstone.
constexpr const Weapon* weaponFor(int tool) {
    const auto* const found = std::ranges::find(weapons, tool, &Weapon::tool);
    return found == weapons.end() ? nullptr : found;
}

constexpr int rangeOf(int tool) {
    const auto* const found = std::ranges::find(weapons, tool, &Weapon::tool);
    return found == weapons.end() ? 1 : found->range;
}

/// Whether it can be used on almost any tile.
constexpr bool worksAnywhere(int tool) {
    return tool == item::bomb || tool == item::timeBombs || tool == item::spyGear || tool == item::wand ||
           tool == item::warpstone;
}

/// As a smart chaser ranks them, the strongest first. What is not here is the weakest.
inline constexpr std::array toolsByStrength{
    item::bomb,       item::welder,       item::sword,  item::gunHat,    item::club,  item::rocks,
    item::shovel,     item::boomerang,    item::spring, item::gauntlets, item::wings, item::spyGear,
    item::brickTools, item::gravityBoots, item::shield, item::straw,     item::toob,  item::gloves,
    item::timeBombs,  item::spongeGun,    item::wand};

} // namespace maze::gruntz
