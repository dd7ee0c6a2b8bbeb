#pragma once

#include <array>

/// Every figure of the rules that is assumed or second-hand. Times are in milliseconds. The marks say where
/// each comes from: D the designers' documents, T tuning values quoted by a fan remake, F the game's built-in
/// fallback, which its tuning file may override, and A assumed.
namespace maze::gruntz::figures {

inline constexpr int tick = 10;                // A
inline constexpr int walk = 600;               // D
inline constexpr int walkWithSpyGear = 500;    // D
inline constexpr int walkLaden = 800;          // D: warpstone, spring, death touch
inline constexpr int swim = 1000;              // D
inline constexpr int runWithBomb = 200;        // D
inline constexpr int longestDetour = 3;        // A: extra steps round other grunts
inline constexpr int pickUp = 1500;            // A
inline constexpr int useTool = 1500;           // A
inline constexpr int delivery = 4000;          // A
inline constexpr int teleport = 2000;          // A
inline constexpr int crumble = 1000;           // T
inline constexpr int fuse = 5000;              // F
inline constexpr int hiddenFuse = 2000;        // F
inline constexpr int stopwatch = 60'000;       // D, F
inline constexpr int longPowerup = 60'000;     // D
inline constexpr int shortPowerup = 20'000;    // D, F: invulnerability, roidz
inline constexpr int conversionPulse = 500;    // F
inline constexpr int conversionCost = 5;       // F
inline constexpr int toyBreaking = 2000;       // T
inline constexpr int rechargeGauntlets = 2750; // T
inline constexpr int rechargeShovel = 3000;    // T
inline constexpr int rechargeBricks = 15'000;  // T
inline constexpr int rechargeSpyGear = 5000;   // T
inline constexpr int rechargeStraw = 2250;     // T
inline constexpr int rechargeTimeBombs = 8000; // T
/// D: the health in a can, a bottle and a keg.
inline constexpr std::array<int, 3> cola{25, 50, 100};
/// T: from the baby walker to the yo-yo.
inline constexpr std::array<int, 10> toyTimes{5000,   25'000, 15'000, 20'000, 20'000,
                                              15'000, 10'000, 4200,   10'000, 5000};

} // namespace maze::gruntz::figures
