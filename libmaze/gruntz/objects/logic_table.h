#pragma once

#include "libmaze/core/text.h"
#include "libmaze/gruntz/format/object.h"

/// The logics, and what is true of each. An object keeps its logic as the text that the file has, and only
/// this table compares that text.
namespace maze::gruntz {

/// Those that are meant for maps, by the game's own names and in the order of the palette.
enum class Logic : std::uint8_t {
    GruntStartingPoint,
    ExitTrigger,
    FortressFlag,
    GruntCreationPoint,
    GruntPuddle,
    LevelTime,
    CoveredPowerup,
    Teleporter,
    SecretTeleporterTrigger,
    CheckpointTrigger,
    TileTrigger,
    TileSecretTrigger,
    InGameText,
    ToobSpikez,
    SecretLevelTrigger,
    RollingBall,
    StaticHazard,
    ObjectDropper,
    SpotLight,
    KitchenSlime,
    RainCloud,
    Ufo,
    TimeBomb,
    WayPoint,
    GuardPoint,
    WarpStonePad,
    EyeCandy,
    BehindCandy,
    FrontCandy,
    EyeCandyAni,
    BehindCandyAni,
    FrontCandyAni,
    AniCycle,
    VoiceTrigger,
    GlobalAmbientSound,
    AmbientSound,
    AmbientPosSound,
    SpotAmbientSound,
    InGameIcon,
    TileTriggerSwitch,
    GiantRock,
    Brickz,
    PathHazard,
    /// Any other text: a misspelling, a logic of another game, or one that the game keeps to itself.
    Unknown
};

/// Logics that work alike.
enum class LogicFamily : std::uint8_t {
    None,
    /// Says what a rock, mound or hole hides.
    Hider,
    /// Acts when the switches that it lists are pressed.
    Trigger,
    Teleporter,
    /// Follows waypoints.
    PathHazard,
    Scenery,
    Sound
};

enum class Appearance : std::uint8_t {
    Upright,
    /// Lies on the ground.
    Flat,
    /// Always under the grunts.
    Behind,
    /// Always over the grunts.
    InFront,
    /// Only a designer sees it.
    Marker
};

struct LogicTraits {
    Logic logic = Logic::Unknown;
    std::string_view name = {};
    /// The usual one.
    std::string_view imageSet = {};
    /// In Mazewright's own art.
    std::string_view picture = {};
    Text label = {};
    Text help = {};
    /// Its heading in the palette; empty for one that is not placed by hand.
    Text group = {};
    LogicFamily family = LogicFamily::None;
    Appearance appearance = Appearance::Upright;
    /// How many of its slots list switches.
    std::size_t switchSlots = 0;
    /// Whether a second one on the same tile is a mistake.
    bool isOnePerTile = false;
    /// Whether Speed X and Y hold a target, where others keep their own tile.
    bool keepsTargetInSpeed = false;
};

/// All but `Logic::Unknown`.
std::span<const LogicTraits> logics();

const LogicTraits& traitsOf(Logic logic);
const LogicTraits& traitsOf(const Object& object);
Logic logicOf(const Object& object);
/// The same as `logicOf(object) == logic`, but needs no search.
bool hasLogic(const Object& object, Logic logic);

/// The name of every logic that the game has, its internal ones included.
std::span<const std::string> logicNames();
/// Whether the game has the object's logic, and so keeps the object.
bool gameHasLogicOf(const Object& object);

} // namespace maze::gruntz
