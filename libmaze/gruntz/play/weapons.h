#pragma once

#include "libmaze/gruntz/objects/items.h"

/// What each tool does in a fight. Damage is from the game's logic; ranges, flight times and recharges are
/// from its tuning file, and the times of blows from a fan remake.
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
    /// Until the blow lands or the shot leaves.
    int blowTime = 0;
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
    {.tool = 0, .blowTime = 290, .damage = 5, .toShield = 0, .toGunHat = 5, .recharge = 2000},
    {.tool = item::boomerang,
     .blowTime = 400,
     .damage = 30,
     .toShield = 30,
     .toGunHat = 15,
     .recharge = 6000,
     .range = 5,
     .flight = Weapon::Flight::Returning,
     .flightTime = 200},
    {.tool = item::brickTools,
     .blowTime = 430,
     .damage = 20,
     .toShield = 10,
     .toGunHat = 20,
     .recharge = 2500},
    {.tool = item::club, .blowTime = 370, .damage = 40, .toShield = 20, .toGunHat = 40, .recharge = 3500},
    {.tool = item::gauntlets,
     .blowTime = 300,
     .damage = 25,
     .toShield = 10,
     .toGunHat = 25,
     .recharge = 2750},
    {.tool = item::gloves,
     .blowTime = 200,
     .damage = 5,
     .toShield = 0,
     .toGunHat = 5,
     .recharge = 2000,
     .knocksBack = true},
    {.tool = item::straw, .blowTime = 250, .damage = 10, .toShield = 5, .toGunHat = 10, .recharge = 2250},
    {.tool = item::gravityBoots,
     .blowTime = 475,
     .damage = 15,
     .toShield = 5,
     .toGunHat = 15,
     .recharge = 2250},
    {.tool = item::gunHat,
     .blowTime = 360,
     .damage = 50,
     .toShield = 50,
     .toGunHat = 25,
     .recharge = 10'000,
     .range = 6,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1500},
    {.tool = item::spongeGun,
     .blowTime = 350,
     .damage = 5,
     .toShield = 5,
     .toGunHat = 0,
     .recharge = 5000,
     .knocksBack = true,
     .range = 5,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1500},
    {.tool = item::rocks,
     .blowTime = 300,
     .damage = 40,
     .toShield = 40,
     .toGunHat = 20,
     .recharge = 8000,
     .range = 4,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1000},
    {.tool = item::shield, .blowTime = 300, .damage = 5, .toShield = 0, .toGunHat = 5, .recharge = 2000},
    {.tool = item::shovel, .blowTime = 300, .damage = 30, .toShield = 15, .toGunHat = 30, .recharge = 3000},
    {.tool = item::spring, .blowTime = 525, .damage = 25, .toShield = 10, .toGunHat = 25, .recharge = 2750},
    {.tool = item::spyGear, .blowTime = 325, .damage = 20, .toShield = 10, .toGunHat = 20, .recharge = 2500},
    {.tool = item::sword, .blowTime = 300, .damage = 50, .toShield = 25, .toGunHat = 50, .recharge = 4000},
    {.tool = item::toob, .blowTime = 340, .damage = 10, .toShield = 5, .toGunHat = 10, .recharge = 2250},
    {.tool = item::welder,
     .blowTime = 250,
     .damage = 100,
     .toShield = 100,
     .toGunHat = 50,
     .recharge = 15'000,
     .range = 4,
     .flight = Weapon::Flight::Lobbed,
     .flightTime = 1500},
    {.tool = item::wings,
     .blowTime = 450,
     .damage = 10,
     .toShield = 10,
     .toGunHat = 5,
     .recharge = 5000,
     .knocksBack = true,
     .range = 4,
     .flight = Weapon::Flight::Sweeping,
     .flightTime = 500},
    // These two are powerups, and need no recharge.
    {.tool = item::conversion, .blowTime = 600, .damage = 0, .toShield = 0, .toGunHat = 0},
    {.tool = item::deathTouch, .blowTime = 700, .damage = 100, .toShield = 100, .toGunHat = 100},
    // It is laid rather than swung, so only its time and range count here.
    {.tool = item::timeBombs, .blowTime = 700},
}};

/// Null for a bomb, a wand and the warpstone.
constexpr const Weapon* weaponFor(int tool) {
    const auto found = std::ranges::find(weapons, tool, &Weapon::tool);
    return found == weapons.end() ? nullptr : found;
}

constexpr int rangeOf(int tool) {
    const auto found = std::ranges::find(weapons, tool, &Weapon::tool);
    return found == weapons.end() ? 1 : found->range;
}

constexpr bool isRanged(int tool) {
    return rangeOf(tool) > 1;
}

/// Whether it can be used on almost any tile.
constexpr bool worksAnywhere(int tool) {
    return tool == item::bomb || tool == item::timeBombs || tool == item::spyGear || tool == item::wand ||
           tool == item::warpstone || isRanged(tool);
}

/// As a smart chaser ranks them, the strongest first. What is not here is the weakest.
inline constexpr std::array toolsByStrength{
    item::bomb,       item::welder,       item::sword,  item::gunHat,    item::club,  item::rocks,
    item::shovel,     item::boomerang,    item::spring, item::gauntlets, item::wings, item::spyGear,
    item::brickTools, item::gravityBoots, item::shield, item::straw,     item::toob,  item::gloves,
    item::timeBombs,  item::spongeGun,    item::wand};

} // namespace maze::gruntz
