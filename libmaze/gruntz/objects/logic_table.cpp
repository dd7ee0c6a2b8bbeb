#include "libmaze/gruntz/objects/logic_table.h"

#include "libmaze/core/strings.h"

#include <unordered_map>

namespace maze::gruntz {
namespace {

constexpr std::string_view internalLogics =
    "Grunt Warlord Wormhole Projectile Boomerang Explosion Particlez LightFx DroppedObject "
    "DroppedObjectShadow TileTriggerTransition ToyPeek ActionArea GruntVoice GruntSelectedSprite "
    "GruntHealthSprite GruntStaminaSprite GruntToySprite GruntToyTimeSprite GruntWingzTimeSprite "
    "GruntPowerupSprite StatusBarSprite CursorSnapSprite MenuSparkle SimpleAnimation SingleAnimation "
    "DoNothing DoNothingNormal DemoMover DemoSign";

/// In the order of the enum.
std::vector<LogicTraits> makeTable() {
    constexpr std::size_t checkpointSlots = 15;
    constexpr std::string_view trigger = "GAME_WAPWORLDONLY_TRIGGER";
    constexpr std::string_view onSwitch = "GAME_WAPWORLDONLY_SWITCH";
    constexpr std::string_view guard = "GAME_WAPWORLDONLY_GUARDPOINT";
    constexpr std::string_view voice = "GAME_WAPWORLDONLY_VOICE";
    const Text basics = Text::tr("Grunts and goals");
    const Text puzzles = Text::tr("Puzzles");
    const Text hazards = Text::tr("Hazards");
    const Text battlez = Text::verbatim("Battlez");
    const Text scenery = Text::tr("Scenery and sound");
    const Text byPosition = Text::tr("A picture that never blocks. Grunts pass behind or before it.");
    const Text under = Text::tr("A picture that never blocks, always under the grunts.");
    const Text over = Text::tr("A picture that never blocks, always over the grunts.");
    const Text fromHere = Text::tr("A sound that is heard from this place.");
    return {
        {.logic = Logic::GruntStartingPoint,
         .name = "GruntStartingPoint",
         .imageSet = trigger,
         .picture = "object-grunt",
         .label = Text::tr("Grunt"),
         .help = Text::tr("Where a grunt starts. A team has at most 15."),
         .group = basics,
         .isOnePerTile = true},
        {.logic = Logic::ExitTrigger,
         .name = "ExitTrigger",
         .imageSet = "LEVEL_FORT",
         .picture = "object-fort",
         .label = Text::tr("Fort"),
         .help = Text::tr("Bringing the warpstone here wins the level. It covers 3 by 3 tiles."),
         .group = basics},
        {.logic = Logic::FortressFlag,
         .name = "FortressFlag",
         .imageSet = "GAME_FORTRESSFLAGZ_KING",
         .picture = "object-flag",
         .label = Text::tr("Fort flag"),
         .help = Text::tr("A decoration in a team's colour."),
         .group = basics},
        {.logic = Logic::GruntCreationPoint,
         .name = "GruntCreationPoint",
         .imageSet = "GAME_GRUNTCREATIONPOINT",
         .picture = "object-creation-pad",
         .label = Text::tr("Creation pad"),
         .help = Text::tr("Newly baked grunts are dropped here. In Battlez a team also starts on its pads."),
         .group = basics,
         .appearance = Appearance::Flat},
        {.logic = Logic::GruntPuddle,
         .name = "GruntPuddle",
         .imageSet = trigger,
         .picture = "object-puddle",
         .label = Text::tr("Goo puddle"),
         .help = Text::tr("A goober straw sucks it into the well."),
         .group = basics,
         .appearance = Appearance::Flat},
        {.logic = Logic::LevelTime,
         .name = "LevelTime",
         .imageSet = trigger,
         .picture = "object-marker-time",
         .label = Text::tr("Time limit"),
         .help = Text::tr("The level is lost when it runs out. It may stand anywhere."),
         .group = basics,
         .appearance = Appearance::Marker},
        {.logic = Logic::CoveredPowerup,
         .name = "CoveredPowerup",
         .imageSet = trigger,
         .picture = "object-marker-hidden",
         .label = Text::tr("Hidden item"),
         .help = Text::tr("What a rock, mound or hole hides. On bare ground it brings a rock along."),
         .group = puzzles,
         .family = LogicFamily::Hider,
         .appearance = Appearance::Marker,
         .isOnePerTile = true},
        {.logic = Logic::Teleporter,
         .name = "Teleporter",
         .imageSet = "GAME_WORMHOLE",
         .picture = "object-teleporter",
         .label = Text::tr("Teleporter"),
         .help = Text::tr("Takes a grunt to its destination, one way."),
         .group = puzzles,
         .family = LogicFamily::Teleporter,
         .appearance = Appearance::Flat,
         .isOnePerTile = true,
         .keepsTargetInSpeed = true},
        {.logic = Logic::SecretTeleporterTrigger,
         .name = "SecretTeleporterTrigger",
         .imageSet = trigger,
         .picture = "object-marker-secret-teleporter",
         .label = Text::tr("Secret teleporter trigger"),
         .help = Text::tr("Invisible. Stepping here opens a red teleporter elsewhere."),
         .group = puzzles,
         .family = LogicFamily::Teleporter,
         .appearance = Appearance::Marker,
         .keepsTargetInSpeed = true},
        {.logic = Logic::CheckpointTrigger,
         .name = "CheckpointTrigger",
         .imageSet = "GAME_CHECKPOINTFLAG",
         .picture = "object-checkpoint-flag",
         .label = Text::tr("Checkpoint flag"),
         .help = Text::tr("Rises when its checkpoint switches are down, and offers a save."),
         .group = puzzles,
         .family = LogicFamily::Trigger,
         .switchSlots = checkpointSlots},
        {.logic = Logic::TileTrigger,
         .name = "TileTrigger",
         .imageSet = trigger,
         .picture = "object-marker-trigger",
         .label = Text::tr("Trigger"),
         .help = Text::tr("Moves the pyramid, bridge or two-way arrow under it. Linking a switch adds one."),
         .group = puzzles,
         .family = LogicFamily::Trigger,
         .appearance = Appearance::Marker,
         .switchSlots = slotCount},
        {.logic = Logic::TileSecretTrigger,
         .name = "TileSecretTrigger",
         .imageSet = trigger,
         .picture = "object-marker-secret-trigger",
         .label = Text::tr("Secret trigger"),
         .help = Text::tr("Replaces its tile for a while. Linking a secret switch adds one."),
         .group = puzzles,
         .family = LogicFamily::Trigger,
         .appearance = Appearance::Marker,
         .switchSlots = slotCount},
        {.logic = Logic::InGameText,
         .name = "InGameText",
         .imageSet = "GAME_HELPBOX",
         .picture = "object-help-book",
         .label = Text::tr("Help book"),
         .help = Text::tr("Shows one of the game's own messages."),
         .group = puzzles},
        {.logic = Logic::ToobSpikez,
         .name = "ToobSpikez",
         .imageSet = "GAME_TOOBSPIKEZHORIZ",
         .picture = "object-toob-spikes-horizontal",
         .label = Text::tr("Toob spikes"),
         .help = Text::tr("Pop a toob. They usually lie on a landing dock."),
         .group = puzzles,
         .appearance = Appearance::Flat},
        {.logic = Logic::SecretLevelTrigger,
         .name = "SecretLevelTrigger",
         .imageSet = guard,
         .picture = "object-marker-secret-level",
         .label = Text::tr("Secret level exit"),
         .help = Text::tr("Does nothing in custom levels."),
         .group = puzzles,
         .appearance = Appearance::Marker},
        {.logic = Logic::RollingBall,
         .name = "RollingBall",
         .imageSet = "LEVEL_ROLLINGBALL_EAST",
         .picture = "object-rolling-ball",
         .label = Text::tr("Rolling ball"),
         .help = Text::tr("Rolls straight on, follows arrows, presses switches and squashes grunts."),
         .group = hazards},
        {.logic = Logic::StaticHazard,
         .name = "StaticHazard",
         .imageSet = "LEVEL_STATICHAZARD",
         .picture = "object-static-hazard",
         .label = Text::tr("Static hazard"),
         .help = Text::tr("Kills on its tile in bursts. The game has pictures for areas 3 to 8."),
         .group = hazards},
        {.logic = Logic::ObjectDropper,
         .name = "ObjectDropper",
         .imageSet = "LEVEL_OBJECTDROPPER_EAST",
         .picture = "object-dropper",
         .label = Text::tr("Object dropper"),
         .help = Text::tr("Flies across the map and drops things on the player's grunts. For areas 3 and 4."),
         .group = hazards},
        {.logic = Logic::SpotLight,
         .name = "SpotLight",
         .imageSet = "LEVEL_SPOTLIGHT",
         .picture = "object-spotlight",
         .label = Text::tr("Spotlight"),
         .help = Text::tr("Circles this tile and catches the player's grunts. For area 5."),
         .group = hazards},
        {.logic = Logic::KitchenSlime,
         .name = "KitchenSlime",
         .imageSet = "LEVEL_KITCHENSLIME_EAST",
         .picture = "object-slime",
         .label = Text::tr("Kitchen slime"),
         .help = Text::tr("Creeps round a rectangle and melts grunts. For area 6."),
         .group = hazards,
         .keepsTargetInSpeed = true},
        {.logic = Logic::RainCloud,
         .name = "RainCloud",
         .imageSet = "LEVEL_RAINCLOUD",
         .picture = "object-rain-cloud",
         .label = Text::tr("Rain cloud"),
         .help = Text::tr("Follows its waypoints and strikes the player's grunts. For area 7."),
         .group = hazards,
         .family = LogicFamily::PathHazard},
        {.logic = Logic::Ufo,
         .name = "UFO",
         .imageSet = "LEVEL_UFO",
         .picture = "object-ufo",
         .label = Text::tr("UFO"),
         .help = Text::tr("Follows its waypoints with two deadly beams. For area 8."),
         .group = hazards,
         .family = LogicFamily::PathHazard},
        {.logic = Logic::TimeBomb,
         .name = "TimeBomb",
         .imageSet = "GAME_TIMEBOMB",
         .picture = "item-lit-bomb",
         .label = Text::tr("Lit time bomb"),
         .help = Text::tr("Its fuse burns from the start of the level."),
         .group = hazards},
        {.logic = Logic::WayPoint,
         .name = "WayPoint",
         .imageSet = "GAME_WAPWORLDONLY_WAYPOINT",
         .picture = "object-marker-waypoint",
         .label = Text::tr("Waypoint"),
         .help = Text::tr("Computer teams pass one of these on the way to this team's fort."),
         .group = battlez,
         .appearance = Appearance::Marker},
        {.logic = Logic::GuardPoint,
         .name = "GuardPoint",
         .imageSet = guard,
         .picture = "object-marker-guard-point",
         .label = Text::tr("Guard point"),
         .help = Text::tr("An intruder next to it alerts this team's computer defenders."),
         .group = battlez,
         .appearance = Appearance::Marker},
        {.logic = Logic::WarpStonePad,
         .name = "WarpStonePad",
         .imageSet = onSwitch,
         .picture = "object-warpstone-pad",
         .label = Text::tr("Warpstone pad"),
         .help = Text::tr("A team wins with a warpstone on each of its pads."),
         .group = battlez,
         .appearance = Appearance::Flat},
        {.logic = Logic::EyeCandy,
         .name = "EyeCandy",
         .imageSet = "LEVEL_TREE1",
         .picture = "object-scenery",
         .label = Text::tr("Scenery"),
         .help = byPosition,
         .group = scenery,
         .family = LogicFamily::Scenery},
        {.logic = Logic::BehindCandy,
         .name = "BehindCandy",
         .imageSet = "LEVEL_TREE1",
         .picture = "object-scenery",
         .label = Text::tr("Scenery behind"),
         .help = under,
         .group = scenery,
         .family = LogicFamily::Scenery,
         .appearance = Appearance::Behind},
        {.logic = Logic::FrontCandy,
         .name = "FrontCandy",
         .imageSet = "LEVEL_TREE1",
         .picture = "object-scenery",
         .label = Text::tr("Scenery in front"),
         .help = over,
         .group = scenery,
         .family = LogicFamily::Scenery,
         .appearance = Appearance::InFront},
        {.logic = Logic::EyeCandyAni,
         .name = "EyeCandyAni",
         .imageSet = "LEVEL_WATER1",
         .picture = "object-scenery",
         .label = Text::tr("Animated scenery"),
         .help = byPosition,
         .group = scenery,
         .family = LogicFamily::Scenery},
        {.logic = Logic::BehindCandyAni,
         .name = "BehindCandyAni",
         .imageSet = "LEVEL_WATER1",
         .picture = "object-scenery",
         .label = Text::tr("Animated scenery behind"),
         .help = under,
         .group = scenery,
         .family = LogicFamily::Scenery,
         .appearance = Appearance::Behind},
        {.logic = Logic::FrontCandyAni,
         .name = "FrontCandyAni",
         .imageSet = "LEVEL_WATER1",
         .picture = "object-scenery",
         .label = Text::tr("Animated scenery in front"),
         .help = over,
         .group = scenery,
         .family = LogicFamily::Scenery,
         .appearance = Appearance::InFront},
        {.logic = Logic::AniCycle,
         .name = "AniCycle",
         .imageSet = "LEVEL_WATER1",
         .picture = "object-scenery",
         .label = Text::tr("Looping picture"),
         .help = Text::tr("Shows the frames of an image set in turn."),
         .group = scenery,
         .family = LogicFamily::Scenery},
        {.logic = Logic::VoiceTrigger,
         .name = "VoiceTrigger",
         .imageSet = voice,
         .picture = "object-marker-voice",
         .label = Text::tr("Voice trigger"),
         .help = Text::tr("A grunt of the player who comes here speaks a line, once."),
         .group = scenery,
         .appearance = Appearance::Marker},
        {.logic = Logic::GlobalAmbientSound,
         .name = "GlobalAmbientSound",
         .imageSet = voice,
         .picture = "object-marker-sound",
         .label = Text::tr("Background sound"),
         .help = Text::tr("Plays from the start of the level."),
         .group = scenery,
         .family = LogicFamily::Sound,
         .appearance = Appearance::Marker},
        {.logic = Logic::AmbientSound,
         .name = "AmbientSound",
         .imageSet = voice,
         .picture = "object-marker-sound",
         .label = Text::tr("Nearby background sound"),
         .help = Text::tr("Starts once the view comes near."),
         .group = scenery,
         .family = LogicFamily::Sound,
         .appearance = Appearance::Marker},
        {.logic = Logic::AmbientPosSound,
         .name = "AmbientPosSound",
         .imageSet = voice,
         .picture = "object-marker-sound",
         .label = Text::tr("Sound at a place"),
         .help = fromHere,
         .group = scenery,
         .family = LogicFamily::Sound,
         .appearance = Appearance::Marker},
        {.logic = Logic::SpotAmbientSound,
         .name = "SpotAmbientSound",
         .imageSet = voice,
         .picture = "object-marker-sound",
         .label = Text::tr("Spot sound"),
         .help = fromHere,
         .group = scenery,
         .family = LogicFamily::Sound,
         .appearance = Appearance::Marker},
        {.logic = Logic::InGameIcon,
         .name = "InGameIcon",
         .picture = "item-unknown",
         .label = Text::tr("Item"),
         .help = Text::tr("An item in plain sight."),
         .isOnePerTile = true},
        {.logic = Logic::TileTriggerSwitch,
         .name = "TileTriggerSwitch",
         .imageSet = onSwitch,
         .picture = "object-marker-switch",
         .label = Text::tr("Switch"),
         .help = Text::tr("Makes the switch under it work."),
         .appearance = Appearance::Marker,
         .switchSlots = slotCount,
         .isOnePerTile = true},
        {.logic = Logic::GiantRock,
         .name = "GiantRock",
         .imageSet = "GAME_WAPWORLDONLY_ROCK",
         .picture = "object-marker-giant-rock",
         .label = Text::tr("Giant rock"),
         .help = Text::tr("Says what the giant rock under it hides."),
         .family = LogicFamily::Hider,
         .appearance = Appearance::Marker},
        {.logic = Logic::Brickz,
         .name = "Brickz",
         .imageSet = "GAME_WAPWORLDONLY_BRICK",
         .picture = "object-marker-bricks",
         .label = Text::tr("Bricks"),
         .help = Text::tr("Makes the bricks under it work."),
         .appearance = Appearance::Marker,
         .isOnePerTile = true},
        {.logic = Logic::PathHazard,
         .name = "PathHazard",
         .picture = "object-path-hazard",
         .label = Text::tr("Path hazard"),
         .help = Text::tr("The bare basis of the rain cloud and the UFO."),
         .family = LogicFamily::PathHazard},
        {.logic = Logic::Unknown, .picture = "object-marker-unknown", .appearance = Appearance::Marker},
    };
}

std::span<const LogicTraits> table() {
    static const std::vector<LogicTraits> all = makeTable();
    return all;
}

} // namespace

std::span<const LogicTraits> logics() {
    return table().first(static_cast<std::size_t>(Logic::Unknown));
}

const LogicTraits& traitsOf(Logic logic) {
    return table()[static_cast<std::size_t>(logic)];
}

const LogicTraits& traitsOf(const Object& object) {
    return traitsOf(logicOf(object));
}

Logic logicOf(const Object& object) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, Logic> all;
        for (const LogicTraits& traits : logics()) {
            all.emplace(traits.name, traits.logic);
        }
        return all;
    }();
    const auto found = byName.find(object.logic);
    return found == byName.end() ? Logic::Unknown : found->second;
}

bool hasLogic(const Object& object, Logic logic) {
    if (logic == Logic::Unknown) {
        return logicOf(object) == Logic::Unknown;
    }
    return object.logic == traitsOf(logic).name;
}

std::span<const std::string> logicNames() {
    static const auto all = [] {
        std::vector<std::string> names;
        for (const LogicTraits& traits : logics()) {
            names.emplace_back(traits.name);
        }
        for (const std::string_view name : split(internalLogics, ' ')) {
            names.emplace_back(name);
        }
        return names;
    }();
    return all;
}

bool gameHasLogicOf(const Object& object) {
    return logicOf(object) != Logic::Unknown ||
           std::ranges::find(logicNames(), object.logic) != logicNames().end();
}

} // namespace maze::gruntz
