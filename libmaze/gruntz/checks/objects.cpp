#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

/// False if the game drops the object.
bool checkLogic(Report& report, Placed placed) {
    const Bytes& logic = placed.object.logic;
    if (gameHasLogicOf(placed.object)) {
        return true;
    }
    if (logic.empty()) {
        report.add({kinds::logicUnknown.code, Severity::Note},
                   Text::tr("The object has no logic, so the game drops it"), placeOf(placed));
        return false;
    }
    std::vector<Fix> fixes;
    if (const auto nearest = nearestWord(logic, logicNames())) {
        fixes.push_back(objectFix(Text::tr("Make it a %1").arg(*nearest), placed,
                                  [name = *nearest](Object& object) { object.logic = name; }));
    }
    report.add(kinds::logicUnknown,
               Text::tr("The game has no logic \"%1\" and drops the object").arg(excerpt(textOf(logic))),
               placeOf(placed), std::move(fixes));
    return false;
}

void checkPosition(Report& report, Placed placed) {
    const Object& object = placed.object;
    if (!isDecoration(object) &&
        (object[Word::X] % tileSide != tileSide / 2 || object[Word::Y] % tileSide != tileSide / 2)) {
        report.add(
            kinds::offCentre, Text::tr("The object is not in the middle of its tile"), placeOf(placed),
            {objectFix(Text::tr("Centre it"), placed, [](Object& same) { centreOn(same, same.tile()); })});
    }
    const Cell stored = AnyObject::storedTile(object);
    if (!hasLogic(object, Logic::TileTriggerSwitch) && !traitsOf(object).keepsTargetInSpeed &&
        stored != Cell{} && stored != object.tile()) {
        report.add({kinds::tileCoordinatesStale.code, Severity::Note},
                   Text::tr("The object's tile coordinates are out of date, which does no harm"),
                   placeOf(placed, AnyObject::storedTile.column),
                   {objectFix(Text::tr("CalcCowID"), placed, [](Object& same) { calcCowId(same); })});
    }
    if (isOnePerTile(object) && report.find(object.tile(), logicOf(object)) != &object) {
        report.add(kinds::duplicateOnTile, Text::tr("The tile already has a %1").arg(object.logic),
                   placeOf(placed), {deleteFix(report, placed)});
    }
}

void checkTargetTile(Report& report, Placed placed, const Meaning& meaning) {
    const Cell target = meaning.target()(placed.object);
    const Fix pick = choiceFix(Text::tr("Pick a tile"), placed.index, meaning.key);
    const bool teleports = traitsOf(placed.object).family == LogicFamily::Teleporter &&
                           meaning.target() == AnyTeleporter::destination;
    if (!report.tiles().contains(target)) {
        report.add(kinds::targetInvalid,
                   Text::tr("%1: %2, %3 is off the map").arg(meaning.label).arg(target.x).arg(target.y),
                   placeOf(placed, meaning.word), {pick});
    } else if (teleports && target == Cell{}) {
        report.add(kinds::targetInvalid, Text::tr("The teleporter has no destination"),
                   placeOf(placed, meaning.word), {pick});
    } else if (hasLogic(placed.object, Logic::SecretTeleporterTrigger) && target == Cell{}) {
        report.add(kinds::secretTargetUnset,
                   Text::tr("\"%1\" is not set, so a teleporter opens at 0, 0").arg(meaning.label),
                   placeOf(placed, meaning.word), {pick});
    } else if (teleports && target == placed.object.tile()) {
        report.add(kinds::teleporterBlocked, Text::tr("The teleporter leads to its own tile"),
                   placeOf(placed, meaning.word), {pick});
    } else if (teleports && (!isSafeGround(report.attributeAt(target)) || isFortGround(report, target))) {
        report.add(kinds::teleporterBlocked,
                   Text::tr("A grunt cannot be teleported to %1, %2 as that tile is at the start")
                       .arg(target.x)
                       .arg(target.y),
                   placeOf(placed, meaning.word), {pick});
    }
}

void checkRange(Report& report, Placed placed, const Meaning& meaning) {
    const int value = placed.object[meaning.word];
    if (!meaning.allows(value)) {
        report.add(kinds::valueOutOfRange, Text::tr("%1 cannot be %2").arg(meaning.label).arg(value),
                   placeOf(placed, meaning.word),
                   {setFix(placed, meaning.word, 0, Text::tr("Use the default"))});
    }
}

void checkValues(Report& report, Placed placed) {
    for (const Meaning* const meaning : meaningsOf(placed.object, report)) {
        checkRange(report, placed, *meaning);
        if (meaning->storage == Storage::Target) {
            checkTargetTile(report, placed, *meaning);
        }
    }
    const std::vector<Cell> waypoints = waypointsOf(placed.object);
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        const Cell waypoint = waypoints[index];
        if (!report.tiles().contains(waypoint)) {
            report.add(kinds::targetInvalid,
                       Text::tr("The waypoint %1, %2 is off the map").arg(waypoint.x).arg(waypoint.y),
                       placeOf(placed, PathHazard::waypoint(index).column),
                       {choiceFix(Text::tr("Pick the waypoints"), placed.index, "waypoints")});
        }
    }
}

void checkHelpText(Report& report, Placed placed) {
    // The numbers of the game's own texts.
    constexpr int firstText = 33032;
    constexpr int lastText = 33357;
    const int text = HelpBook::text(placed.object);
    if (text < firstText || text > lastText) {
        report.add(kinds::helpTextMissing,
                   Text::tr("The book shows no help text: the game's are numbered from %1 to %2")
                       .arg(firstText)
                       .arg(lastText),
                   placeOf(placed, HelpBook::text.word),
                   {choiceFix(Text::tr("Choose a text"), placed.index, "helpText")});
    }
}

void checkTeams(Report& report) {
    std::map<int, int> grunts;
    for (const Placed& placed : report.withLogic(Logic::GruntStartingPoint)) {
        const int team = GruntStart::team(placed.object);
        ++grunts[team];
        if (grunts[team] == fullTeam + 1) {
            report.add(
                kinds::gruntLimit,
                Text::tr("Team %1 has more than %2 grunts, so the map will not load").arg(team).arg(fullTeam),
                placeOf(placed));
        }
    }
    if (!report.isBattlez() && !grunts.contains(0)) {
        report.add(kinds::noPlayerGrunt, Text::tr("The player has no grunt"), {});
    }
    if (report.withLogic(Logic::ExitTrigger).empty()) {
        report.add(kinds::noFort, Text::tr("The map has no fort"), {});
    }
}

} // namespace

void checkObjects(Report& report) {
    for (std::size_t index = 0; index < report.objects().size(); ++index) {
        const Placed placed{index, report.objects()[index]};
        if (!report.tiles().contains(placed.object.tile())) {
            report.add(kinds::objectOutsideMap, Text::tr("The object is off the map, so the game drops it"),
                       placeOf(placed), {deleteFix(report, placed)});
        } else if (checkLogic(report, placed)) {
            checkPosition(report, placed);
            checkValues(report, placed);
        }
    }
    for (const Placed& placed : report.withLogic(Logic::InGameText)) {
        checkHelpText(report, placed);
    }
    checkTeams(report);
}

} // namespace maze::gruntz
