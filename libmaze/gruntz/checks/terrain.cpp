#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/items.h"

namespace maze::gruntz {
namespace {

constexpr int giantRockCorner = 286;

Fix giantRockFix(Cell centre) {
    Fix fix = addFix("GiantRock", "ROCK", centre, Fix::When::Unasked);
    fix.apply = [add = fix.apply](maze::Level& level) {
        return add(level).map([&](Change change) {
            change.append(Level::of(level).editObjects([](std::vector<Object>& objects) {
                // A 0 would be tile 0, which ends the game; 1 is plain ground.
                for (const Cell offset : Area{{-1, -1}, {3, 3}}) {
                    objects.back()[revealedWord(offset)] = 1;
                }
            }));
            return change;
        });
    };
    return fix;
}

void checkGiantRockTile(Report& report, Cell cell, std::vector<Cell>& reported) {
    // The picture says which of the nine parts this is.
    const int part = numberOf(report.tiles()[cell]) - giantRockCorner;
    Cell centre = part >= 0 && part < 9 ? cell + Cell{1 - (part % 3), 1 - (part / 3)} : cell;
    centre = report.tiles().contains(centre) ? centre : cell;
    if (report.giantRockNear(cell) == nullptr && std::ranges::find(reported, centre) == reported.end()) {
        reported.push_back(centre);
        report.add(kinds::giantRockMissing, Text::tr("The giant rock has no GiantRock object"),
                   placeOf(centre), {giantRockFix(centre)});
    }
}

void checkTilesHaveObjects(Report& report) {
    std::vector<Cell> giantRocks;
    for (const Cell cell : report.tiles().cells()) {
        if (report.attributeAt(cell) == Attribute::GiantRock) {
            checkGiantRockTile(report, cell, giantRocks);
        }
        if (isBrick(numberOf(report.tiles()[cell])) && report.find(cell, "Brickz") == nullptr) {
            report.add(kinds::brickLogicMissing,
                       Text::tr("The bricks have no Brickz object, so the game quits when they are broken"),
                       placeOf(cell), {addFix("Brickz", "BRICK", cell, Fix::When::Unasked)});
        }
        if (switchKind(report.effectiveAt(cell)) && report.find(cell, "TileTriggerSwitch") == nullptr) {
            report.add(
                kinds::switchLogicMissing,
                Text::tr("The switch has no TileTriggerSwitch object, so the game stops when it is pressed"),
                placeOf(cell), {addFix("TileTriggerSwitch", "SWITCH", cell, Fix::When::Unasked)});
        }
    }
}

void checkRevealed(Report& report, Placed placed, Word word, bool zeroIsDefault) {
    const int number = placed.object[word];
    if (number == 0 && zeroIsDefault) {
        return;
    }
    if (!hasPicture(number)) {
        report.add(kinds::revealedTileInvalid,
                   Text::tr("Tile %1 would appear here, but the game has no such tile").arg(number),
                   placeOf(placed, word));
    } else if (isBrick(number) && isHider(placed.object)) {
        report.add(kinds::revealedTileInvalid, Text::tr("Bricks cannot be revealed"), placeOf(placed, word));
    }
}

void checkGrunt(Report& report, Placed placed) {
    const Object& grunt = placed.object;
    const Attribute ground = report.attributeAt(grunt.tile());
    const bool swims = isWater(ground) && grunt[Word::Smarts] != 0 && grunt[Word::Powerup] == item::toob;
    if (!isSafeGround(ground) && !swims) {
        report.add(kinds::gruntTileInvalid,
                   Text::tr("The grunt cannot stand on this tile, so the map will not load"),
                   placeOf(placed));
    }
}

void checkGround(Report& report, Placed placed) {
    const Bytes& logic = placed.object.logic;
    const Cell cell = placed.object.tile();
    if (logic == "CoveredPowerup") {
        if (!isCover(report.attributeAt(cell))) {
            report.add(kinds::coverTileInvalid,
                       Text::tr("There is no rock, mound or hole here to hide anything"), placeOf(placed),
                       {deleteFix(placed)});
        }
        checkRevealed(report, placed, Word::Smarts, true);
    } else if (logic == "GiantRock") {
        for (const Cell offset : Area{{-1, -1}, {3, 3}}) {
            checkRevealed(report, placed, revealedWord(offset), false);
        }
    } else if (logic == "TileSecretTrigger") {
        checkRevealed(report, placed, Word::Smarts, false);
    } else if (logic == "GruntStartingPoint") {
        checkGrunt(report, placed);
    } else if (logic == "Brickz" && !isBrick(numberOf(report.tiles()[cell]))) {
        report.add(kinds::brickTileInvalid,
                   Text::tr("The Brickz object is not on bricks, so the map will not load"), placeOf(placed),
                   {deleteFix(placed)});
    } else if (logic == "TileTriggerSwitch" && !switchKind(report.effectiveAt(cell))) {
        report.add(kinds::switchTileInvalid,
                   Text::tr("The switch object is not on a switch, so the map will not load"),
                   placeOf(placed), {deleteFix(placed)});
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
