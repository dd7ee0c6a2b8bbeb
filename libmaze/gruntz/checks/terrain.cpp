#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

void checkGiantRockTile(Report& report, Cell cell, std::set<Cell>& reported) {
    Cell centre = cell - giantRockPart(report.tiles()[cell]).value_or(Cell{});
    if (!report.tiles().contains(centre)) {
        centre = cell;
    }
    if (!report.giantRockOver(cell) && !reported.contains(centre)) {
        reported.insert(centre);
        report.add(kinds::giantRockMissing, Text::tr("The giant rock has no GiantRock object"),
                   placeOf(centre), {addFix(makeGiantRock(centre))});
    }
}

void checkTilesHaveObjects(Report& report) {
    std::set<Cell> giantRocks;
    // A small file can inflate to millions of such tiles. The rest are listed once these are mended.
    int left = longestSide * longestSide;
    for (const Cell cell : report.tiles().cells()) {
        if (left <= std::ssize(giantRocks)) {
            break;
        }
        if (report.attributeAt(cell) == Attribute::GiantRock) {
            checkGiantRockTile(report, cell, giantRocks);
        }
        if (isBrick(numberOf(report.tiles()[cell])) && report.find(cell, Logic::Brickz) == nullptr) {
            --left;
            report.add(kinds::brickLogicMissing,
                       Text::tr("The bricks have no Brickz object, so the game quits when they are broken"),
                       placeOf(cell), {addFix(makeObject(Logic::Brickz, cell))});
        }
        if (switchKind(report.effectiveAt(cell)) && report.find(cell, Logic::TileTriggerSwitch) == nullptr) {
            --left;
            report.add(
                kinds::switchLogicMissing,
                Text::tr("The switch has no TileTriggerSwitch object, so the game stops when it is pressed"),
                placeOf(cell), {addFix(makeObject(Logic::TileTriggerSwitch, cell))});
        }
    }
}

void checkRevealed(Report& report, Placed placed, NumberProperty revealed) {
    const int number = revealed(placed.object);
    const Word word = revealed.word;
    const Fix choose = choiceFix(Text::tr("Choose a tile"), placed.index, keyOf(word));
    if (!hasPicture(number)) {
        report.add(kinds::revealedTileInvalid,
                   Text::tr("Tile %1 would appear here, but the game has no such tile").arg(number),
                   placeOf(placed, word), {choose});
    } else if (isBrick(number) && isHider(placed.object)) {
        report.add(kinds::revealedTileInvalid, Text::tr("Bricks cannot be revealed"), placeOf(placed, word),
                   {choose});
    }
}

void checkGrunt(Report& report, Placed placed) {
    const Object& grunt = placed.object;
    const Attribute ground = report.attributeAt(grunt.tile());
    const bool swims = isWater(ground) && GruntStart::isEnemy(grunt) && GruntStart::tool(grunt) == item::toob;
    if (!isSafeGround(ground) && !swims) {
        report.add(kinds::gruntTileInvalid,
                   Text::tr("The grunt cannot stand on this tile, so the map will not load"), placeOf(placed),
                   {choiceFix(Text::tr("Move it"), placed.index, "tile")});
    } else if (isFortGround(report, grunt.tile())) {
        report.add(kinds::gruntTileInvalid,
                   Text::tr("The grunt starts next to a fort or on it, so the map will not load"),
                   placeOf(placed), {choiceFix(Text::tr("Move it"), placed.index, "tile")});
    }
}

void checkGround(Report& report, Placed placed) {
    const Logic logic = logicOf(placed.object);
    const Cell cell = placed.object.tile();
    if (logic == Logic::CoveredPowerup) {
        if (!isCover(report.attributeAt(cell))) {
            report.add(kinds::coverTileInvalid,
                       Text::tr("There is no rock, mound or hole here to hide anything"), placeOf(placed),
                       {deleteFix(report, placed)});
        }
        if (CoveredPowerup::revealedTile(placed.object) != 0) {
            checkRevealed(report, placed, CoveredPowerup::revealedTile);
        }
    } else if (logic == Logic::GiantRock) {
        for (const Cell offset : threeByThree) {
            checkRevealed(report, placed, GiantRock::revealedTile(offset));
        }
    } else if (logic == Logic::TileSecretTrigger) {
        checkRevealed(report, placed, SecretTrigger::temporaryTile);
    } else if (logic == Logic::GruntStartingPoint) {
        checkGrunt(report, placed);
    } else if (logic == Logic::Brickz && !isBrick(numberOf(report.tiles()[cell]))) {
        report.add(kinds::brickTileInvalid,
                   Text::tr("The Brickz object is not on bricks, so the map will not load"), placeOf(placed),
                   {deleteFix(report, placed)});
    } else if (logic == Logic::TileTriggerSwitch && !switchKind(report.effectiveAt(cell))) {
        report.add(kinds::switchTileInvalid,
                   Text::tr("The switch object is not on a switch, so the map will not load"),
                   placeOf(placed), {deleteFix(report, placed)});
    }
}

} // namespace

void checkTerrain(Report& report) {
    checkTilesHaveObjects(report);
    for (const Placed& placed : report.placed()) {
        checkGround(report, placed);
    }
}

} // namespace maze::gruntz
