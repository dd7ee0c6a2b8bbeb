#pragma once

#include "libmaze/gruntz/format/wwd.h"

namespace maze::gruntz {

/// What a tile does, which a map's own table decides. Ranges are given by their first and last members.
enum class Attribute : std::uint8_t {
    Clear = 0,
    Solid = 1,
    Death = 4,
    Water = 10,
    FirstFixedArrow = 11,
    LastFixedArrow = 14,
    FirstTwoWayArrow = 15,
    LastTwoWayArrow = 18,
    CrossArrow = 19,
    Rock = 30,
    RockOnAlternate = 31,
    Spikes = 32,
    GiantRock = 33,
    Mound = 34,
    Hole = 35,
    Shore = 36,
    // Switches: each is followed by its pressed state.
    ToggleSwitch = 51,
    HoldSwitch = 53,
    PurpleSwitch = 55,
    OnceSwitch = 57,
    OrangeSwitch = 59,
    SecretSwitch = 61,
    TimerSwitch = 63,
    CheckpointSwitch = 65,
    LastSwitch = 66,
    // Pyramids: each is followed by its lowered state.
    FirstPyramid = 93,
    RedPyramid = 103,
    LoweredRedPyramid = 104,
    LastPyramid = 106,
    // Bridges: each but the crumbling ones is followed by its sunk state.
    WaterBridge = 107,
    SunkWaterBridge = 108,
    SunkDeathBridge = 110,
    CrumblingWaterBridge = 111,
    CrumblingDeathBridge = 112,
    AutomaticWaterBridge = 113,
    SunkAutomaticWaterBridge = 114,
    SunkAutomaticDeathBridge = 116,
    BrickPad = 150,
    OneBrick = 151,
    ThreeBricks = 153,
    FixedPyramid = 154,
    // No tile has these: a run lays them over the nine tiles round a fort.
    QuestzFort = 254,
    BattlezFort = 255,
};

constexpr bool isBetween(Attribute attribute, Attribute first, Attribute last) {
    return attribute >= first && attribute <= last;
}

/// The kind of a switch, whether it is up or pressed; none for any other tile.
constexpr std::optional<Attribute> switchKind(Attribute attribute) {
    if (!isBetween(attribute, Attribute::ToggleSwitch, Attribute::LastSwitch)) {
        return std::nullopt;
    }
    return static_cast<Attribute>((static_cast<int>(attribute) - 1) | 1);
}

constexpr bool isPressedSwitch(Attribute attribute) {
    return switchKind(attribute) && attribute != switchKind(attribute);
}

/// All of these flip together.
constexpr bool isRedPyramid(Attribute attribute) {
    return attribute == Attribute::RedPyramid || attribute == Attribute::LoweredRedPyramid;
}

constexpr bool isAutomaticBridge(Attribute attribute) {
    return isBetween(attribute, Attribute::AutomaticWaterBridge, Attribute::SunkAutomaticDeathBridge);
}

constexpr bool crumbles(Attribute attribute) {
    return attribute == Attribute::CrumblingWaterBridge || attribute == Attribute::CrumblingDeathBridge;
}

/// Whether a TileTrigger has anything to move here.
constexpr bool canFlip(Attribute attribute) {
    return isBetween(attribute, Attribute::FirstTwoWayArrow, Attribute::LastTwoWayArrow) ||
           isBetween(attribute, Attribute::FirstPyramid, Attribute::SunkDeathBridge) ||
           isAutomaticBridge(attribute);
}

/// Of one tile, and so no giant rock.
constexpr bool isRock(Attribute attribute) {
    return attribute == Attribute::Rock || attribute == Attribute::RockOnAlternate;
}

/// Whether a CoveredPowerup can hide something here.
constexpr bool isCover(Attribute attribute) {
    return isRock(attribute) || attribute == Attribute::Mound || attribute == Attribute::Hole;
}

constexpr bool isFort(Attribute attribute) {
    return attribute == Attribute::QuestzFort || attribute == Attribute::BattlezFort;
}

constexpr bool isWater(Attribute attribute) {
    return attribute == Attribute::Water || attribute == Attribute::SunkWaterBridge ||
           attribute == Attribute::SunkAutomaticWaterBridge;
}

/// Whether a grunt can be put here: it is not blocked, deadly, spikes or an arrow.
bool isSafeGround(Attribute attribute);

/// The low half of a cell; the high half chooses an image set.
constexpr int numberOf(TileId tile) {
    return static_cast<int>(static_cast<std::uint32_t>(tile) & 0xFFFFU);
}

/// Switches, pyramids, bridges and two-way arrows come in pairs, with the odd attribute first.
constexpr TileId toggled(TileId tile, Attribute attribute) {
    return static_cast<TileId>(numberOf(tile) + (static_cast<int>(attribute) % 2 == 1 ? 1 : -1));
}

/// Tiles that the code asks for by number.
namespace tile {
inline constexpr TileId ground{1};
inline constexpr TileId alternateGround{9};
inline constexpr TileId rock{77};
inline constexpr TileId rockOnAlternate{81};
inline constexpr TileId death{117};
inline constexpr TileId water{157};
inline constexpr TileId giantRockCentre{290};
inline constexpr TileId brickPad{301};
inline constexpr TileId firstBackdrop{401};
} // namespace tile

/// Which of a giant rock's nine pictures this is, as a step from its centre.
constexpr std::optional<Cell> giantRockPart(TileId tile) {
    const int part = numberOf(tile) - numberOf(tile::giantRockCentre) + 4;
    return part >= 0 && part < 9 ? std::optional(Cell{(part % 3) - 1, (part / 3) - 1}) : std::nullopt;
}

constexpr TileId giantRockTile(Cell offset) {
    return static_cast<TileId>(numberOf(tile::giantRockCentre) + (3 * offset.y) + offset.x);
}

/// A tile and its eight neighbours, as steps from it.
inline constexpr Area threeByThree{{-1, -1}, {3, 3}};

/// Bricks alone go by their number.
constexpr bool isBrick(int number) {
    return number >= 303 && number <= 329;
}

/// Whether the game has a picture for the tile. Revealing one that has none ends the game.
bool hasPicture(int number);

Attribute attributeOf(const Wwd& wwd, TileId tile);

/// The table for a new map of an area from 1 to 8. Only those of areas 1 and 8 have been seen in real maps.
TileTable standardTable(int area);

} // namespace maze::gruntz
