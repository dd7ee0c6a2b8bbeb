#include "libmaze/gruntz/objects/logics.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/binary.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/items.h"

#include <unordered_map>

namespace maze::gruntz {
namespace {

constexpr std::string_view internalLogics =
    "Grunt Warlord Wormhole Projectile Boomerang Explosion Particlez LightFx DroppedObject "
    "DroppedObjectShadow TileTriggerTransition ToyPeek ActionArea GruntVoice GruntSelectedSprite "
    "GruntHealthSprite GruntStaminaSprite GruntToySprite GruntToyTimeSprite GruntWingzTimeSprite "
    "GruntPowerupSprite StatusBarSprite CursorSnapSprite MenuSparkle SimpleAnimation SingleAnimation "
    "DoNothing DoNothingNormal DemoMover DemoSign";

constexpr std::array<std::string_view, 4> headingSuffixes{"_NORTH", "_EAST", "_SOUTH", "_WEST"};

std::vector<Logic> makeLogics() {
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
        {"GruntStartingPoint", trigger, "object-grunt", Text::tr("Grunt"),
         Text::tr("Where a grunt starts. A team has at most 15."), basics},
        {"ExitTrigger", "LEVEL_FORT", "object-fort", Text::tr("Fort"),
         Text::tr("Bringing the warpstone here wins the level. It covers 3 by 3 tiles."), basics},
        {"FortressFlag", "GAME_FORTRESSFLAGZ_KING", "object-flag", Text::tr("Fort flag"),
         Text::tr("A decoration in a team's colour."), basics},
        {"GruntCreationPoint", "GAME_GRUNTCREATIONPOINT", "object-creation-pad", Text::tr("Creation pad"),
         Text::tr("Newly baked grunts are dropped here. In Battlez a team also starts on its pads."), basics},
        {"GruntPuddle", trigger, "object-puddle", Text::tr("Goo puddle"),
         Text::tr("A goober straw sucks it into the well."), basics},
        {"LevelTime", trigger, "object-marker-time", Text::tr("Time limit"),
         Text::tr("The level is lost when it runs out. It may stand anywhere."), basics},
        {"CoveredPowerup", trigger, "object-marker-hidden", Text::tr("Hidden item"),
         Text::tr("What a rock, mound or hole hides. On bare ground it brings a rock along."), puzzles},
        {"Teleporter", "GAME_WORMHOLE", "object-teleporter", Text::tr("Teleporter"),
         Text::tr("Takes a grunt to its destination, one way."), puzzles},
        {"SecretTeleporterTrigger", trigger, "object-marker-secret-teleporter",
         Text::tr("Secret teleporter trigger"),
         Text::tr("Invisible. Stepping here opens a red teleporter elsewhere."), puzzles},
        {"CheckpointTrigger", "GAME_CHECKPOINTFLAG", "object-checkpoint-flag", Text::tr("Checkpoint flag"),
         Text::tr("Rises when its checkpoint switches are down, and offers a save."), puzzles},
        {"TileTrigger", trigger, "object-marker-trigger", Text::tr("Trigger"),
         Text::tr("Moves the pyramid, bridge or two-way arrow under it. Linking a switch adds one."),
         puzzles},
        {"TileSecretTrigger", trigger, "object-marker-secret-trigger", Text::tr("Secret trigger"),
         Text::tr("Replaces its tile for a while. Linking a secret switch adds one."), puzzles},
        {"InGameText", "GAME_HELPBOX", "object-help-book", Text::tr("Help book"),
         Text::tr("Shows one of the game's own messages."), puzzles},
        {"ToobSpikez", "GAME_TOOBSPIKEZHORIZ", "object-toob-spikes-horizontal", Text::tr("Toob spikes"),
         Text::tr("Pop a toob. They usually lie on a landing dock."), puzzles},
        {"SecretLevelTrigger", guard, "object-marker-secret-level", Text::tr("Secret level exit"),
         Text::tr("Does nothing in custom levels."), puzzles},
        {"RollingBall", "LEVEL_ROLLINGBALL_EAST", "object-rolling-ball", Text::tr("Rolling ball"),
         Text::tr("Rolls straight on, follows arrows, presses switches and squashes grunts."), hazards},
        {"StaticHazard", "LEVEL_STATICHAZARD", "object-static-hazard", Text::tr("Static hazard"),
         Text::tr("Kills on its tile in bursts. The game has pictures for areas 3 to 8."), hazards},
        {"ObjectDropper", "LEVEL_OBJECTDROPPER_EAST", "object-dropper", Text::tr("Object dropper"),
         Text::tr("Flies across the map and drops things on the player's grunts. For areas 3 and 4."),
         hazards},
        {"SpotLight", "LEVEL_SPOTLIGHT", "object-spotlight", Text::tr("Spotlight"),
         Text::tr("Circles this tile and catches the player's grunts. For area 5."), hazards},
        {"KitchenSlime", "LEVEL_KITCHENSLIME_EAST", "object-slime", Text::tr("Kitchen slime"),
         Text::tr("Creeps round a rectangle and melts grunts. For area 6."), hazards},
        {"RainCloud", "LEVEL_RAINCLOUD", "object-rain-cloud", Text::tr("Rain cloud"),
         Text::tr("Follows its waypoints and strikes the player's grunts. For area 7."), hazards},
        {"UFO", "LEVEL_UFO", "object-ufo", Text::tr("UFO"),
         Text::tr("Follows its waypoints with two deadly beams. For area 8."), hazards},
        {"TimeBomb", "GAME_TIMEBOMB", "item-lit-bomb", Text::tr("Lit time bomb"),
         Text::tr("Its fuse burns from the start of the level."), hazards},
        {"WayPoint", "GAME_WAPWORLDONLY_WAYPOINT", "object-marker-waypoint", Text::tr("Waypoint"),
         Text::tr("Computer teams pass one of these on the way to this team's fort."), battlez},
        {"GuardPoint", guard, "object-marker-guard-point", Text::tr("Guard point"),
         Text::tr("An intruder next to it alerts this team's computer defenders."), battlez},
        {"WarpStonePad", onSwitch, "object-warpstone-pad", Text::tr("Warpstone pad"),
         Text::tr("A team wins with a warpstone on each of its pads."), battlez},
        {"EyeCandy", "LEVEL_TREE1", "object-scenery", Text::tr("Scenery"), byPosition, scenery},
        {"BehindCandy", "LEVEL_TREE1", "object-scenery", Text::tr("Scenery behind"), under, scenery},
        {"FrontCandy", "LEVEL_TREE1", "object-scenery", Text::tr("Scenery in front"), over, scenery},
        {"EyeCandyAni", "LEVEL_WATER1", "object-scenery", Text::tr("Animated scenery"), byPosition, scenery},
        {"BehindCandyAni", "LEVEL_WATER1", "object-scenery", Text::tr("Animated scenery behind"), under,
         scenery},
        {"FrontCandyAni", "LEVEL_WATER1", "object-scenery", Text::tr("Animated scenery in front"), over,
         scenery},
        {"AniCycle", "LEVEL_WATER1", "object-scenery", Text::tr("Looping picture"),
         Text::tr("Shows the frames of an image set in turn."), scenery},
        {"VoiceTrigger", voice, "object-marker-voice", Text::tr("Voice trigger"),
         Text::tr("A grunt of the player who comes here speaks a line, once."), scenery},
        {"GlobalAmbientSound", voice, "object-marker-sound", Text::tr("Background sound"),
         Text::tr("Plays from the start of the level."), scenery},
        {"AmbientSound", voice, "object-marker-sound", Text::tr("Nearby background sound"),
         Text::tr("Starts once the view comes near."), scenery},
        {"AmbientPosSound", voice, "object-marker-sound", Text::tr("Sound at a place"), fromHere, scenery},
        {"SpotAmbientSound", voice, "object-marker-sound", Text::tr("Spot sound"), fromHere, scenery},
        {"InGameIcon", "", "item-unknown", Text::tr("Item"), Text::tr("An item in plain sight."), {}},
        {"TileTriggerSwitch",
         onSwitch,
         "object-marker-switch",
         Text::tr("Switch"),
         Text::tr("Makes the switch under it work."),
         {}},
        {"GiantRock",
         "GAME_WAPWORLDONLY_ROCK",
         "object-marker-giant-rock",
         Text::tr("Giant rock"),
         Text::tr("Says what the giant rock under it hides."),
         {}},
        {"Brickz",
         "GAME_WAPWORLDONLY_BRICK",
         "object-marker-bricks",
         Text::tr("Bricks"),
         Text::tr("Makes the bricks under it work."),
         {}},
        {"PathHazard",
         "",
         "object-path-hazard",
         Text::tr("Path hazard"),
         Text::tr("The bare basis of the rain cloud and the UFO."),
         {}},
    };
}

} // namespace

std::span<const Logic> logics() {
    static const std::vector<Logic> all = makeLogics();
    return all;
}

const Logic* logicNamed(std::string_view name) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Logic*> all;
        for (const Logic& logic : logics()) {
            all.emplace(logic.name, &logic);
        }
        return all;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

std::span<const std::string> knownLogics() {
    static const auto all = [] {
        std::vector<std::string> names;
        for (const Logic& logic : logics()) {
            names.emplace_back(logic.name);
        }
        for (const std::string_view name : split(internalLogics, ' ')) {
            names.emplace_back(name);
        }
        return names;
    }();
    return all;
}

bool isScenery(const Object& object) {
    const Logic* const logic = logicNamed(object.logic);
    return logic != nullptr && logic->picture == "object-scenery";
}

bool isSound(const Object& object) {
    return object.logic.ends_with("Sound") && logicNamed(object.logic) != nullptr;
}

bool isDecoration(const Object& object) {
    return isScenery(object) || isSound(object);
}

bool followsWaypoints(const Object& object) {
    return object.logic == "RainCloud" || object.logic == "UFO" || object.logic == "PathHazard";
}

bool isOnePerTile(const Object& object) {
    constexpr std::array<std::string_view, 6> names{"InGameIcon",     "Teleporter", "TileTriggerSwitch",
                                                    "CoveredPowerup", "Brickz",     "GruntStartingPoint"};
    return std::ranges::find(names, object.logic) != names.end();
}

Text nameOf(const Object& object) {
    const Logic* const logic = logicNamed(object.logic);
    if (logic == nullptr) {
        return object.logic.empty() ? Text::tr("Object without a logic")
                                    : Text::verbatim(excerpt(textOf(object.logic)));
    }
    if (const auto id = itemOf(object); id && (*id != 0 || !isHider(object))) {
        const bool holds = *id == item::megaphone || *id == item::toyBox;
        const Text what = holds
                              ? Text::tr("%1: %2").arg(nameOfItem(*id)).arg(nameOfItem(object[Word::Points]))
                              : nameOfItem(*id);
        return isHider(object) ? Text::tr("%1 (hidden)").arg(what) : what;
    }
    if (object.logic == "GruntStartingPoint" && object[Word::Smarts] != 0) {
        const Behaviour* const behaviour = behaviourNumbered(object[Word::Points]);
        return behaviour != nullptr && object[Word::Points] != 0 ? Text::tr("Enemy: %1").arg(behaviour->label)
                                                                 : Text::tr("Enemy");
    }
    return isScenery(object) ? Text::tr("%1: %2").arg(logic->label).arg(excerpt(textOf(object.imageSet)))
                             : logic->label;
}

Text nameOf(const Object& object, const Survey& survey) {
    const Cell cell = object.tile();
    const bool isSwitch = object.logic == "TileTriggerSwitch" && switchKind(survey.effectiveAt(cell));
    if (!isSwitch && (object.logic != "TileTrigger" || !canFlip(survey.effectiveAt(cell)))) {
        return nameOf(object);
    }
    const Text tile = tileSet().describe(survey.revealedAt(cell).value_or(survey.tiles()[cell])).label;
    return isSwitch ? tile : Text::tr("%1: %2").arg(nameOf(object)).arg(tile);
}

std::optional<Direction> headingOf(const Object& object) {
    const auto* const found = std::ranges::find_if(
        headingSuffixes, [&](std::string_view suffix) { return object.imageSet.ends_with(suffix); });
    return found == headingSuffixes.end()
               ? std::nullopt
               : std::optional(static_cast<Direction>(found - headingSuffixes.begin()));
}

void setHeading(Object& object, Direction heading) {
    const std::string_view usual = headingOf(object) ? object.imageSet : logicNamed(object.logic)->imageSet;
    object.imageSet = std::string(usual.substr(0, usual.rfind('_')))
                          .append(headingSuffixes[static_cast<std::size_t>(heading)]);
}

std::size_t switchSlots(const Object& object) {
    constexpr std::size_t checkpointSlots = 15;
    if (object.logic == "CheckpointTrigger") {
        return checkpointSlots;
    }
    return object.logic == "TileTrigger" || object.logic == "TileSecretTrigger" ||
                   object.logic == "TileTriggerSwitch"
               ? slotCount
               : 0;
}

std::vector<Cell> waypointsOf(const Object& object) {
    std::vector<Cell> waypoints;
    if (followsWaypoints(object)) {
        for (std::size_t index = 0;
             index < slotCount && object.pairAt(slot(index), slot(index + 1)) != Cell{}; index += 2) {
            waypoints.push_back(object.pairAt(slot(index), slot(index + 1)));
        }
    }
    return waypoints;
}

void setWaypoints(Object& object, std::span<const Cell> waypoints) {
    for (std::size_t index = 0; index < slotCount / 2; ++index) {
        object.setPair(slot(2 * index), slot((2 * index) + 1),
                       index < waypoints.size() ? waypoints[index] : Cell{});
    }
}

} // namespace maze::gruntz
