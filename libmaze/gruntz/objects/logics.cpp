#include "libmaze/gruntz/objects/logics.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/objects/items.h"

#include <map>

namespace maze::gruntz {
namespace {

constexpr std::string_view gameplayLogics =
    "InGameIcon GruntStartingPoint GruntCreationPoint GruntPuddle ExitTrigger FortressFlag LevelTime "
    "CoveredPowerup "
    "GiantRock Brickz ToobSpikez InGameText TileTriggerSwitch TileTrigger TileSecretTrigger "
    "CheckpointTrigger Teleporter "
    "SecretTeleporterTrigger SecretLevelTrigger RollingBall StaticHazard ObjectDropper SpotLight "
    "KitchenSlime RainCloud "
    "UFO PathHazard TimeBomb WayPoint GuardPoint WarpStonePad VoiceTrigger";
constexpr std::string_view decorationLogics = "GlobalAmbientSound AmbientSound AmbientPosSound "
                                              "SpotAmbientSound EyeCandy BehindCandy FrontCandy EyeCandyAni "
                                              "BehindCandyAni FrontCandyAni AniCycle";
constexpr std::string_view internalLogics =
    "Grunt Warlord Wormhole Projectile Boomerang Explosion Particlez LightFx DroppedObject "
    "DroppedObjectShadow "
    "TileTriggerTransition ToyPeek ActionArea GruntVoice GruntSelectedSprite GruntHealthSprite "
    "GruntStaminaSprite "
    "GruntToySprite GruntToyTimeSprite GruntWingzTimeSprite GruntPowerupSprite StatusBarSprite "
    "CursorSnapSprite "
    "MenuSparkle SimpleAnimation SingleAnimation DoNothing DoNothingNormal DemoMover DemoSign";

using enum ValueKind;
using Table = std::map<std::string_view, std::vector<Meaning>, std::less<>>;

/// The meanings that do not depend on an object's other numbers.
Table makeTable() {
    Table table;
    const auto add = [&](std::string_view logics, const std::vector<Meaning>& meanings) {
        for (const std::string_view logic : split(logics, ' ')) {
            std::ranges::copy(meanings, std::back_inserter(table[logic]));
        }
    };
    add("GruntStartingPoint GruntCreationPoint ExitTrigger FortressFlag WayPoint GuardPoint",
        {{Word::Smarts, Team, Text::tr("Team")}});
    add("GruntStartingPoint", {{Word::Points, Behaviour, Text::tr("Behaviour")},
                               {Word::Powerup, StartItem, Text::tr("Tool")},
                               {Word::Damage, ToyOrNone, Text::tr("Toy")}});
    add("GruntPuddle", {{Word::Smarts, Team, Text::tr("Team if resurrected")}});
    add("WarpStonePad", {{Word::Score, Team, Text::tr("Team")}});
    add("TileTrigger TileSecretTrigger", {{Word::Points, Milliseconds, Text::tr("Delay")}});
    add("TileTrigger", {{Word::Damage, Milliseconds, Text::tr("Time flipped")},
                        {Word::Health, Milliseconds, Text::tr("Time unflipped")}});
    add("TileSecretTrigger", {{Word::Damage, Milliseconds, Text::tr("Duration")}});
    add("Teleporter SecretTeleporterTrigger", {{Word::SpeedX, Column, Text::tr("Destination"), Word::SpeedY},
                                               {Word::Speed, Milliseconds, Text::tr("Closes after")}});
    add("Teleporter", {{Word::Smarts, TeleporterKind, Text::tr("Kind")}});
    add("SecretTeleporterTrigger", {{Word::Score, Column, Text::tr("Entrance opens at"), Word::Points},
                                    {Word::Powerup, Column, Text::tr("Return opens at"), Word::Damage}});
    add("SecretLevelTrigger", {{Word::Powerup, Tool, Text::tr("Required tool")},
                               {Word::Damage, ToyOrNone, Text::tr("Required toy")}});
    add("RollingBall KitchenSlime RainCloud UFO PathHazard",
        {{Word::Speed, Milliseconds, Text::tr("Time per tile")}});
    add("RollingBall", {{Word::Points, Milliseconds, Text::tr("Lifetime")}});
    add("StaticHazard", {{Word::Points, Milliseconds, Text::tr("First delay")},
                         {Word::Damage, Milliseconds, Text::tr("Pause between bursts")}});
    add("SpotLight", {{Word::Damage, Milliseconds, Text::tr("Time per half turn")}});
    add("KitchenSlime", {{Word::SpeedX, Column, Text::tr("Opposite corner"), Word::SpeedY}});
    add("RainCloud UFO PathHazard", {{Word::Damage, Milliseconds, Text::tr("Wait at each waypoint")}});
    add("UFO", {{Word::FaceDir, Milliseconds, Text::tr("Beams' time per half turn")}});
    add("TimeBomb", {{Word::Damage, Milliseconds, Text::tr("Fuse")}});
    add("GlobalAmbientSound AmbientSound", {{slot(0), Milliseconds, Text::tr("Shortest time on")},
                                            {slot(1), Milliseconds, Text::tr("Longest time on")},
                                            {slot(2), Milliseconds, Text::tr("Shortest time off")},
                                            {slot(3), Milliseconds, Text::tr("Longest time off")}});
    return table;
}

void addItemMeanings(std::vector<Meaning>& meanings, const Object& object, int id) {
    if (id == item::megaphone) {
        meanings.push_back({Word::Score, Number, Text::tr("Call order")});
        meanings.push_back({Word::Points, Number, Text::tr("Item called")});
    } else if (id == item::toyBox && !isHider(object)) {
        meanings.push_back({Word::Score, Number, Text::tr("Owner")});
        meanings.push_back({Word::Points, Number, Text::tr("Toy inside")});
    } else if (item::isPowerup(id) && id != item::conversion) {
        meanings.push_back({Word::FaceDir, Milliseconds, Text::tr("Duration")});
    }
    if (id != item::toyBox && !isHider(object)) {
        meanings.push_back({Word::Damage, Milliseconds, Text::tr("Respawn after")});
    }
}

} // namespace

std::span<const std::string> knownLogics() {
    static const auto all = [] {
        std::vector<std::string> names;
        for (const std::string_view list : {gameplayLogics, decorationLogics, internalLogics}) {
            for (const std::string_view name : split(list, ' ')) {
                names.emplace_back(name);
            }
        }
        return names;
    }();
    return all;
}

bool isDecoration(const Object& object) {
    static const auto names = split(decorationLogics, ' ');
    return std::ranges::find(names, object.logic) != names.end();
}

bool Meaning::allows(int value) const {
    constexpr int lastBehaviour = 16;
    switch (kind) {
    case Number:
    case Column: return true;
    case Milliseconds: return value >= 0;
    case Team: return value >= 0 && value <= 3;
    case Behaviour: return value >= 0 && value <= lastBehaviour;
    case Tool: return value == 0 || item::isTool(value);
    case ToyOrNone: return value == 0 || item::isToy(value);
    case ToolOrToy: return value == 0 || item::isTool(value) || item::isToy(value);
    case StartItem: return value == 0 || item::isTool(value) || item::isToy(value) || item::isPowerup(value);
    case TeleporterKind: return value >= 0 && value <= 2;
    }
    return false;
}

std::vector<Meaning> meaningsOf(const Object& object) {
    static const Table table = makeTable();
    const auto found = table.find(object.logic);
    std::vector<Meaning> meanings = found == table.end() ? std::vector<Meaning>() : found->second;
    if (const auto id = itemOf(object)) {
        addItemMeanings(meanings, object, *id);
    }
    constexpr int objectGuard = 6;
    if (object.logic == "GruntStartingPoint" && object[Word::Points] == objectGuard) {
        meanings.push_back({Word::XMin, Column, Text::tr("Guarded tile"), Word::XMax});
    }
    return meanings;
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
    if (object.logic == "RainCloud" || object.logic == "UFO" || object.logic == "PathHazard") {
        for (std::size_t index = 0;
             index < slotCount && object.pairAt(slot(index), slot(index + 1)) != Cell{}; index += 2) {
            waypoints.push_back(object.pairAt(slot(index), slot(index + 1)));
        }
    }
    return waypoints;
}

} // namespace maze::gruntz
