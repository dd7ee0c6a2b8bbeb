#pragma once

#include "libmaze/core/text.h"
#include "libmaze/gruntz/format/object.h"

namespace maze::gruntz {

/// Items go by the numbers that maps store.
namespace item {
inline constexpr int bomb = 1;
inline constexpr int boomerang = 2;
inline constexpr int brickTools = 3;
inline constexpr int club = 4;
inline constexpr int gauntlets = 5;
inline constexpr int gloves = 6;
inline constexpr int straw = 7;
inline constexpr int gravityBoots = 8;
inline constexpr int gunHat = 9;
inline constexpr int spongeGun = 10;
inline constexpr int rocks = 11;
inline constexpr int shield = 12;
inline constexpr int shovel = 13;
inline constexpr int spring = 14;
inline constexpr int spyGear = 15;
inline constexpr int sword = 16;
inline constexpr int timeBombs = 17;
inline constexpr int toob = 18;
inline constexpr int wand = 19;
inline constexpr int warpstone = 20;
inline constexpr int welder = 21;
inline constexpr int wings = 22;
inline constexpr int firstToy = 23;
inline constexpr int beachBall = 24;
inline constexpr int scroll = 30;
inline constexpr int lastToy = 32;
inline constexpr int brownBrick = 34;
inline constexpr int redBrick = 35;
inline constexpr int blueBrick = 36;
inline constexpr int goldBrick = 37;
inline constexpr int blackBrick = 38;
inline constexpr int megaphone = 50;
inline constexpr int firstCola = 51;
inline constexpr int invisibility = 54;
inline constexpr int superSpeed = 55;
inline constexpr int invulnerability = 56;
inline constexpr int conversion = 57;
inline constexpr int deathTouch = 58;
inline constexpr int roids = 59;
inline constexpr int reactiveArmor = 60;
inline constexpr int stopwatch = 75;
inline constexpr int coin = 80;
inline constexpr int toyBox = 85;
inline constexpr int litBomb = 99;

constexpr bool isTool(int id) {
    return id >= bomb && id <= wings;
}
constexpr bool isToy(int id) {
    return id >= firstToy && id <= lastToy;
}
constexpr bool isPowerup(int id) {
    return id >= invisibility && id <= reactiveArmor;
}
constexpr bool isCurse(int id) {
    return id >= 61 && id <= 64;
}
constexpr bool isCola(int id) {
    return id >= 51 && id <= 53;
}
constexpr bool isLetter(int id) {
    return id >= 90 && id <= 93;
}
constexpr bool isColouredBrick(int id) {
    return id >= redBrick && id <= blackBrick;
}
constexpr bool castsSpell(int id) {
    return id == wand || id == scroll;
}
/// Whether a designer can say how long it lasts.
constexpr bool hasDuration(int id) {
    return isPowerup(id) && id != conversion;
}
/// By a megaphone.
constexpr bool isCallable(int id) {
    return isTool(id) || isToy(id) || isColouredBrick(id);
}
/// Under a rock or mound.
constexpr bool isHideable(int id) {
    return id == 0 || isTool(id) || isToy(id) || id == megaphone || isCola(id) || isPowerup(id) ||
           id == stopwatch || id == coin || isLetter(id) || id == litBomb;
}
} // namespace item

struct Item {
    int id = 0;
    /// Empty for one that cannot lie in plain sight.
    std::string imageSet;
    Text label;
    std::string_view picture;
    Text help;
};

/// By number. The warpstone is in it once for each of its pieces.
std::span<const Item> items();
const Item* itemShownBy(std::string_view imageSet);
const Item* itemNumbered(int id);
Text nameOfItem(int id);
std::string_view pictureOfItem(int id);

/// A CoveredPowerup or a GiantRock.
bool isHider(const Object& object);

/// The item that an object shows or hides; none for other logics.
std::optional<int> itemOf(const Object& object);

/// Whether the object is a wand or a scroll, or a toy box with a scroll in it.
bool holdsSpell(const Object& object);

} // namespace maze::gruntz
