#pragma once

#include "libmaze/gruntz/objects/property.h"

/// Which word holds what, for each kind of object. `Megaphone::order(object)` reads a value and
/// `Megaphone::order.set(object, 2)` writes it. The fields in meanings.cpp are made from these same
/// properties, and have the help on each.
namespace maze::gruntz {

struct AnyObject {
    /// A copy of its own tile, unless its logic keeps a target there.
    static constexpr TileProperty storedTile{Word::SpeedX, Word::SpeedY};
};

/// How many tiles an enemy wanders, or a voice trigger reaches, beyond its own.
struct Margins {
    static constexpr NumberProperty left{slot(0)};
    static constexpr NumberProperty above{slot(1)};
    static constexpr NumberProperty right{slot(2)};
    static constexpr NumberProperty below{slot(3)};
};

// Items

/// An item, in plain sight or hidden.
struct AnyItem {
    static constexpr NumberProperty spell{Word::FaceDir};
    static constexpr TimeProperty duration{Word::FaceDir};
};

/// An item in plain sight.
struct ItemIcon {
    /// Counts only if the game does not know the image set.
    static constexpr NumberProperty fallbackItem{Word::Smarts};
    static constexpr TimeProperty respawnAfter{Word::Damage};
};

struct Megaphone {
    static constexpr NumberProperty order{Word::Score};
    static constexpr NumberProperty itemCalled{Word::Points};
};

struct ToyBox {
    static constexpr NumberProperty owner{Word::Score};
    static constexpr NumberProperty toy{Word::Points};
};

struct AnyHider {
    static constexpr NumberProperty hiddenItem{Word::Powerup};
    static constexpr NumberProperty helpText{Word::Points};
};

struct CoveredPowerup : AnyHider {
    /// 0 for the usual rubble or hole.
    static constexpr NumberProperty revealedTile{Word::Smarts};
};

struct GiantRock : AnyHider {
    /// For the part that lies `offset` from the centre.
    static constexpr NumberProperty revealedTile(Cell offset) {
        // One rectangle of four numbers for each row.
        const int index = ((offset.y + 1) * 4) + offset.x + 1;
        return {slot(static_cast<std::size_t>(index))};
    }
};

struct HelpBook {
    static constexpr int onlyInEasyMode = 1;
    static constexpr int onlyInNormalMode = 2;

    static constexpr NumberProperty text{Word::Smarts};
    static constexpr NumberProperty shown{Word::Health};
};

struct Brickz {
    static constexpr FlagProperty knownTo(std::size_t team) { return {slot(team)}; }
};

// Grunts and goals

/// A grunt, creation pad, fort, fort flag, waypoint or guard point.
struct TeamObject {
    static constexpr NumberProperty team{Word::Smarts};
};

struct GruntStart : TeamObject {
    // The behaviours that change which other values count.
    static constexpr int noBehaviour = 0;
    static constexpr int postGuard = 5;
    static constexpr int objectGuard = 6;

    static constexpr NumberProperty behaviour{Word::Points};
    static constexpr NumberProperty tool{Word::Powerup};
    static constexpr NumberProperty toy{Word::Damage};
    static constexpr NumberProperty colour{Word::Score};
    static constexpr NumberProperty senseRange{Word::Direction};
    static constexpr TileProperty guardedTile{Word::XMin, Word::XMax};

    static bool isEnemy(const Object& grunt) { return team(grunt) != 0; }
};

struct GooPuddle {
    static constexpr NumberProperty colour{Word::Score};
    static constexpr NumberProperty teamIfResurrected{Word::Smarts};
    static constexpr NumberProperty goo{Word::Points};
};

struct WarpstonePad {
    static constexpr NumberProperty team{Word::Score};
};

/// The level's time limit, or what a checkpoint adds to it.
struct ClockTime {
    static constexpr NumberProperty minutes{Word::Score};
    static constexpr NumberProperty seconds{Word::Points};
};

// Switches and triggers

/// The addresses that a trigger or an orange switch lists. 0 is a gap.
struct SwitchList {
    static constexpr NumberProperty entry(std::size_t index) { return {slot(index)}; }
};

struct TileSwitch {
    static constexpr NumberProperty requiredItem{Word::Smarts};
};

struct TileTrigger {
    static constexpr TimeProperty delay{Word::Points};
    static constexpr TimeProperty timeOn{Word::Damage};
    static constexpr TimeProperty timeOff{Word::Health};
};

struct SecretTrigger : TileTrigger {
    static constexpr NumberProperty temporaryTile{Word::Smarts};
};

// Teleporters

/// A teleporter, or the trigger of a secret one.
struct AnyTeleporter {
    static constexpr TileProperty destination{Word::SpeedX, Word::SpeedY};
    static constexpr TimeProperty closesAfter{Word::Speed};
};

struct OpenTeleporter : AnyTeleporter {
    static constexpr NumberProperty kind{Word::Smarts};
    static constexpr NumberProperty tint{Word::Health};
};

struct SecretTeleporter : AnyTeleporter {
    static constexpr TileProperty entrance{Word::Score, Word::Points};
    static constexpr TileProperty wayBack{Word::Powerup, Word::Damage};
};

struct SecretLevelExit {
    static constexpr NumberProperty requiredTool{Word::Powerup};
    static constexpr NumberProperty requiredToy{Word::Damage};
};

// Hazards

struct MovingHazard {
    static constexpr TimeProperty timePerTile{Word::Speed};
};

struct RollingBall : MovingHazard {
    static constexpr TimeProperty lifetime{Word::Points};
    static constexpr FlagProperty sameInEasyMode{Word::Smarts};
};

struct KitchenSlime : MovingHazard {
    static constexpr TileProperty oppositeCorner{Word::SpeedX, Word::SpeedY};
    static constexpr FlagProperty anticlockwise{Word::Direction};
};

struct PathHazard : MovingHazard {
    static constexpr std::size_t mostWaypoints = slotCount / 2;

    static constexpr TimeProperty wait{Word::Damage};
    static constexpr TileProperty waypoint(std::size_t index) {
        return {slot(2 * index), slot((2 * index) + 1)};
    }
};

struct Ufo : PathHazard {
    static constexpr TimeProperty halfTurn{Word::FaceDir};
};

struct StaticHazard {
    static constexpr TimeProperty firstDelay{Word::Points};
    static constexpr TimeProperty pause{Word::Damage};
};

struct Spotlight {
    static constexpr NumberProperty radius{Word::Smarts};
    static constexpr TimeProperty halfTurn{Word::Damage};
    static constexpr FlagProperty clockwise{Word::Direction};
    static constexpr FlagProperty startsOpposite{Word::Points};
};

struct TimeBomb {
    static constexpr TimeProperty fuse{Word::Damage};
};

// Sound

struct VoiceTrigger {
    static constexpr int puzzleAhead = 811;

    static constexpr NumberProperty voiceGroup{Word::Smarts};
    static constexpr NumberProperty line{Word::Health};
};

struct AmbientSound {
    static constexpr int fullVolume = 100;

    static constexpr NumberProperty volume{Word::Damage};
    // In pixels of the map.
    static constexpr NumberProperty audibleLeft{Word::XMin};
    static constexpr NumberProperty audibleTop{Word::YMin};
    static constexpr NumberProperty audibleRight{Word::XMax};
    static constexpr NumberProperty audibleBottom{Word::YMax};

    static constexpr TimeProperty shortestOn{slot(0)};
    static constexpr TimeProperty longestOn{slot(1)};
    static constexpr TimeProperty shortestOff{slot(2)};
    static constexpr TimeProperty longestOff{slot(3)};
};

} // namespace maze::gruntz
