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

inline constexpr std::array<Weapon, 22> weapons{{
    // Bare hands.
    {.tool = 0, .damage = 5, .toShield = 0, .toGunHat = 5, .recharge = 2000},
    {.tool = item::boomerang,
     .damage = 30,
     .toShield = 30,
     .toGunHat = 15,
     .recharge = 6000,
     .range = 5,
     .flight = Weapon::Flight::Returning,
     .flightTime = 200},
    {.tool = item::brickTools, .damage = 20, .toShield = 10, .toGunHat = 20, .recharge = 2500},
    {.tool = item::club, .damage = 40, .toShield = 20, .toGunHat = 40, .recharge = 3500},
    {.tool = item::gauntlets, .damage = 25, .toShield = 10, .toGunHat = 25, .recharge = 2750},
    {.tool = item::gloves, .damage = 5, .toShield = 0, .toGunHat = 5, .recharge = 2000, .knocksBack = true},
    {.tool = item::straw, .damage = 10, .toShield = 5, .toGunHat = 10, .recharge = 2250},
    {.tool = item::gravityBoots, .damage = 15, .toShield = 5, .toGunHat = 15, .recharge = 2250},
    {.tool = item::gunHat,
     .damage = 50,
     .toShield = 50,
     .toGunHat = 25,
     .recharge = 10'000,
     .range = 6,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1500},
    {.tool = item::spongeGun,
     .damage = 5,
     .toShield = 5,
     .toGunHat = 0,
     .recharge = 5000,
     .knocksBack = true,
     .range = 5,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1500},
    {.tool = item::rocks,
     .damage = 40,
     .toShield = 40,
     .toGunHat = 20,
     .recharge = 8000,
     .range = 4,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1000},
    {.tool = item::shield, .damage = 5, .toShield = 0, .toGunHat = 5, .recharge = 2000},
    {.tool = item::shovel, .damage = 30, .toShield = 15, .toGunHat = 30, .recharge = 3000},
    {.tool = item::spring, .damage = 25, .toShield = 10, .toGunHat = 25, .recharge = 2750},
    {.tool = item::spyGear, .damage = 20, .toShield = 10, .toGunHat = 20, .recharge = 2500},
    {.tool = item::sword, .damage = 50, .toShield = 25, .toGunHat = 50, .recharge = 4000},
    {.tool = item::toob, .damage = 10, .toShield = 5, .toGunHat = 10, .recharge = 2250},
    {.tool = item::welder,
     .damage = 100,
     .toShield = 100,
     .toGunHat = 50,
     .recharge = 15'000,
     .range = 4,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1500},
    {.tool = item::wings,
     .damage = 10,
     .toShield = 10,
     .toGunHat = 5,
     .recharge = 5000,
     .knocksBack = true,
     .range = 4,
     .flight = Weapon::Flight::Sweeping,
     .flightTime = 500},
    // These two are powerups, and their recharge is assumed.
    {.tool = item::conversion, .damage = 0, .toShield = 0, .toGunHat = 0, .recharge = 2000},
    {.tool = item::deathTouch, .damage = 100, .toShield = 100, .toGunHat = 100, .recharge = 2000},
    // It is laid rather than swung, so only its range counts here.
    {.tool = item::timeBombs},
}};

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
