#pragma once

#include <array>

/// Every figure of the rules that is assumed or second-hand, apart from those in weapons.h and computer/.
/// Times are in milliseconds. The marks say where each comes from: G the game's logic, U its tuning file, F
/// its built-in fallback, D the designers' documents, T tuning values quoted by a fan remake, and A assumed.
namespace maze::gruntz::figures {

inline constexpr int tick = 10;                  // A
inline constexpr int walk = 600;                 // D
inline constexpr int walkWithSpyGear = 500;      // D
inline constexpr int walkLaden = 800;            // D: warpstone, spring, death touch
inline constexpr int swim = 1000;                // D
inline constexpr int runWithBomb = 200;          // D
inline constexpr int longestDetour = 3;          // G: extra steps round other grunts
inline constexpr int pickUp = 1500;              // A
inline constexpr int useTool = 1500;             // A
inline constexpr int teleport = 2000;            // A
inline constexpr int crumble = 1000;             // T
inline constexpr int fuse = 5000;                // F
inline constexpr int hiddenFuse = 2000;          // F
inline constexpr int stopwatch = 60'000;         // D, F
inline constexpr int powerup = 20'000;           // U
inline constexpr int documentedPowerup = 60'000; // D: see readings.h
inline constexpr int conversionPulse = 500;      // F
inline constexpr int conversionCost = 5;         // F
inline constexpr int toyBreaking = 2080;         // T
inline constexpr int scrollBreaking = 1700;      // T
inline constexpr int rechargeBricks = 15'000;    // T
inline constexpr int rechargeSpyGear = 5000;     // T
inline constexpr int rechargeTimeBombs = 8000;   // T
/// D: the health in a can, a bottle and a keg.
inline constexpr std::array<int, 3> cola{25, 50, 100};

inline constexpr int shotTouch = 23;           // G: pixels between centres
inline constexpr int knockBack = 150;          // T
inline constexpr int conversionGain = 25;      // D
inline constexpr int wandCost = 25;            // D, F
inline constexpr int rechargeWand = 15'000;    // T
inline constexpr int spellRange = 8;           // F
inline constexpr int frozen = 10'000;          // F
inline constexpr int resurrectedHealth = 25;   // T
inline constexpr int resurrectedSense = 2;     // T
inline constexpr int spellBallLife = 5000;     // U
inline constexpr int spellBallPace = 300;      // U
inline constexpr int easySpellBallPace = 1300; // U
inline constexpr int puddle = 25;              // D
inline constexpr int baking = 5000;            // F
inline constexpr int newbornProtection = 7000; // T
inline constexpr int wellDrip = 600;           // F: Battlez
inline constexpr int guardPointWatch = 250;    // A
inline constexpr int freeDelivery = 15'000;    // U: Battlez

inline constexpr int thinkEvery = 500;            // G
inline constexpr int bomberThinksEvery = 250;     // G
inline constexpr int idleBeforeSettingOut = 1000; // G: hit and runners, toyers and workers
inline constexpr int idleBeforeStroll = 3000;     // G
inline constexpr int badlyHurt = 5;               // G: health
inline constexpr int runAboutEvery = 1000;        // G
inline constexpr int clearOfVictim = 2;           // G: tiles
inline constexpr int clearOfBomb = 2;             // G: tiles
inline constexpr int waitAfterBombing = 8000;     // G
inline constexpr std::size_t placesTried = 8;     // A: for work, or to strike from

inline constexpr int ballPace = 1000;        // F
inline constexpr int slowerEasyBall = 1000;  // G: more for each tile in easy mode
inline constexpr int touch = 14;             // G: pixels between centres, on both axes
inline constexpr int cloudPicture = 96;      // A: pixels across, a dropper's too
inline constexpr int burst = 1500;           // A: its animation, all of which is taken as deadly
inline constexpr int afterBurst = 500;       // U
inline constexpr int dropperPace = 600;      // T
inline constexpr int dropperRest = 5000;     // T
inline constexpr int loadFall = 1000;        // D
inline constexpr int halfTurn = 3000;        // F
inline constexpr int spotlightRest = 15'000; // D
inline constexpr int slimePace = 2000;       // T
inline constexpr int cloudPace = 1000;       // F
inline constexpr int ufoRadius = 2;          // D

/// U: how long a tool, a toy and a brick take into an empty column of the shelf.
inline constexpr std::array<int, 3> delivery{8800, 7800, 6800};
/// U: less for each item that is in the column already.
inline constexpr int shorterFall = 140;
/// U: the odds that the Battlez machine delivers a tool, a toy or a brick.
inline constexpr std::array<int, 3> kindOdds{60, 30, 10};
/// U: the odds of each tool, in the order of their numbers.
inline constexpr std::array<int, 22> toolOdds{125, 60,  100, 100, 200, 100, 200, 100, 60, 75, 60,
                                              100, 200, 100, 100, 75,  100, 100, 60,  0,  60, 60};

struct Toy {
    int time = 0;
    /// How many tiles it carries its rider before it turns; 0 if it stays.
    int leg = 0;
    int pace = walk;
};
/// T, and D for the paces. In the order of their numbers.
inline constexpr std::array<Toy, 10> toys{{
    {.time = 5000, .leg = 1, .pace = 1200}, // baby walker
    {.time = 25'000},                       // beach ball
    {.time = 15'000, .leg = 3},             // big wheel
    {.time = 20'000, .leg = 4},             // go-kart
    {.time = 20'000},                       // jack-in-the-box
    {.time = 15'000},                       // jump rope
    {.time = 10'000, .leg = 2},             // pogo stick
    {.time = 4200},                         // scroll
    {.time = 10'000},                       // squeak toy
    {.time = 5000},                         // yo-yo
}};

} // namespace maze::gruntz::figures
