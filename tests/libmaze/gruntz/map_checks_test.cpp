#include "libmaze/core/mending.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/areas.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/size_note.h"
#include "tests/support/suite.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

constexpr maze::Cell here{4, 2};
constexpr maze::Cell there{6, 2};
constexpr maze::Cell byTheFort{24, 7};

/// Tiles by their numbers.
enum Tile : std::uint16_t {
    Wall = 39,
    Rock = 77,
    Water = 157,
    CheckpointSwitch = 215,
    GreenSwitch = 229,
    PurpleSwitch = 237,
    OrangeSwitch = 239,
    TimerSwitch = 243,
    Pyramid = 251,
    RedPyramid = 253,
    AutomaticBridge = 263,
    GiantRockCorner = 286,
    Bricks = 303
};

/// A switch here that drives a pyramid there.
Map wired(int switchTile, Map::Values switchValues = {}, int secondLink = 0) {
    return Map()
        .tile(here, switchTile)
        .add("TileTriggerSwitch", here, switchValues)
        .tile(there, Pyramid)
        .add("TileTrigger", there, {{slot(0), addressOf(here)}, {slot(1), secondLink}});
}

/// With rocks from top to bottom, between the warpstone and the fort.
Map barred() {
    Map map;
    for (int y = 0; y < map.planes.back().tiles.height(); ++y) {
        map.tile({20, y}, Rock);
    }
    return map;
}

Map without(std::ptrdiff_t index) {
    Map map;
    map.objects().erase(map.objects().begin() + index);
    return map;
}

Map withGiantRock() {
    Map map;
    for (int part = 0; part < 9; ++part) {
        map.tile(here + maze::Cell{part % 3, part / 3}, GiantRockCorner + part);
    }
    return map;
}

Map withGrunts(int count) {
    Map map;
    for (int x = 0; x < count; ++x) {
        map.add("GruntStartingPoint", {x, 0}, {{Smarts, 1}});
    }
    return map;
}

Map named(std::string_view name) {
    Level level{Map()};
    level.setValue("name", name).value();
    Map map;
    map.header = level.wwd().header;
    return map;
}

Map ofSize(maze::Size size) {
    Level level{Map()};
    level.resize(size, {}).value();
    Map map;
    static_cast<Wwd&>(map) = level.wwd();
    return map;
}

Map battlezWithoutWarpstone() {
    Level level(named("Battlez 1"));
    mend(level, {}, {.codes = {"battlez-team-missing"}});
    Map map;
    static_cast<Wwd&>(map) = level.wwd();
    map.objects().erase(map.objects().begin() + 1);
    return map;
}

Map withEmptyCell() {
    Map map;
    map.planes.back().tiles[here] = emptyTile;
    return map;
}

/// The codes, but for the seams round the single tiles of wall and water in these maps.
std::string faultsOf(const Level& level) {
    std::set<std::string_view> codes;
    for (const maze::Problem& problem : withoutSizeNote(level.check({}))) {
        codes.insert(problem.kind.code);
    }
    codes.erase("terrain-edge-mismatch");
    std::string text;
    for (const std::string_view code : codes) {
        text.append(text.empty() ? "" : " ").append(code);
    }
    return text;
}

struct Case {
    /// The one code that the map has.
    std::string_view code;
    Map map;
    bool fixable = true;
};

std::vector<Case> cases() {
    return {
        {"megaphone-order-zero", Map().megaphone(here, 0, 5)},
        {"megaphone-order-duplicate", Map().megaphone(here, 1, 5).megaphone(there, 1, 6)},
        {"megaphone-order-gap", Map().megaphone(here, 2, 5)},
        {"megaphone-item-invalid", Map().megaphone(here, 1, 34), false},
        {"megaphone-respawns",
         Map().icon("POWERUPZ_MEGAPHONEZ", here, {{Score, 1}, {Points, 38}, {Damage, 5000}})},
        {"megaphone-hidden",
         Map().tile(here, Rock).add("CoveredPowerup", here, {{Powerup, 50}, {Score, 1}, {Points, 5}}), false},
        {"toybox-team-invalid", Map().add("InGameIcon", here, {{Score, 4}, {Points, 23}}, "GAME_TOYBOX")},
        {"toybox-toy-invalid", Map().add("InGameIcon", here, {{Points, 22}}, "GAME_TOYBOX"), false},
        {"respawn-too-short", Map().icon("POWERUPZ_COIN", here, {{Damage, 1999}})},
        {"spell-invalid", Map().add("InGameIcon", here, {{Points, 30}, {FaceDir, 7}}, "GAME_TOYBOX")},
        {"field-ignored", Map().icon("POWERUPZ_MINICAM", here, {{FaceDir, 1000}})},
        {"off-centre", Map().icon("POWERUPZ_COIN", here, {{X, 130}})},
        {"tile-coordinates-stale", wired(GreenSwitch, {{SpeedX, 1}})},
        {"tile-coordinates-stale", Map().add("EyeCandy", here, {{SpeedX, 1}})},
        {"item-unknown", Map().icon("TOYZ_MONSTERWHEELZ", here)},
        {"item-unreachable", Map().tile(here, Wall).icon("POWERUPZ_COIN", here), false},
        {"hidden-item-invalid", Map().tile(here, Rock).add("CoveredPowerup", here, {{Powerup, 85}})},
        {"cover-tile-invalid", Map().add("CoveredPowerup", here)},
        {"revealed-tile-invalid", Map().tile(here, Rock).add("CoveredPowerup", here, {{Smarts, Bricks}}),
         false},
        {"revealed-tile-invalid", withGiantRock().add("GiantRock", here + maze::Cell{1, 1}), false},
        {"giant-rock-missing", withGiantRock()},
        {"brick-logic-missing", Map().tile(here, Bricks)},
        {"brick-tile-invalid", Map().add("Brickz", here)},
        {"switch-logic-missing", Map().tile(here, Rock).add("CoveredPowerup", here, {{Smarts, GreenSwitch}})},
        {"switch-tile-invalid", wired(1)},
        {"switch-without-target", Map().tile(here, GreenSwitch).add("TileTriggerSwitch", here), false},
        {"link-dangling", wired(GreenSwitch, {}, 77)},
        {"link-dangling",
         wired(GreenSwitch)
             .add("CheckpointTrigger", {1, 1}, {{slot(0), addressOf(here)}}, "GAME_CHECKPOINTFLAG")},
        {"orange-group-empty", wired(OrangeSwitch), false},
        {"trigger-cover-missing", wired(GreenSwitch).tile(there, Rock), false},
        {"trigger-inert", Map().tile(here, Pyramid).add("TileTrigger", here)},
        {"trigger-time-zero", wired(TimerSwitch)},
        {"trigger-time-zero", Map().tile(here, AutomaticBridge).add("TileTrigger", here)},
        {"target-invalid", Map().add("Teleporter", here), false},
        {"target-invalid", Map().add("PathHazard", here, {{slot(0), 1}, {slot(2), 28}}, "GAME_WORMHOLE"),
         false},
        {"teleporter-blocked",
         Map().tile(there, Pyramid).add("Teleporter", here, {{SpeedX, there.x}, {SpeedY, there.y}}), false},
        {"grunt-tile-invalid", Map().tile(here, Water).add("GruntStartingPoint", here, {{Powerup, 18}}),
         false},
        {"grunt-limit", withGrunts(16), false},
        {"value-out-of-range", Map().add("GruntStartingPoint", here, {{Points, 17}})},
        {"value-out-of-range", Map().icon("POWERUPZ_GHOST", here, {{FaceDir, -1}})},
        {"duplicate-on-tile", Map().icon("SECRETW", here).icon("SECRETA", here)},
        {"logic-unknown", Map().add("eyecandy", here)},
        {"object-outside-map", Map().add("EyeCandy", {-1, 0})},
        {"map-too-small", ofSize({28, 14})},
        {"level-number-invalid", named("Gruntz")},
        {"level-number-invalid", named("Level 33")},
        {"hazard-wrong-area", Map().add("StaticHazard", here)},
        {"hazard-wrong-area", Map().add("SpotLight", here)},
        {"image-set-invalid", Map().add("FortressFlag", here, {}, "GAME_FortressFlagz_King")},
        {"image-set-invalid", Map().add("FortressFlag", here, {}, "GAME_FORTRESSFLAGZ_QUEEN")},
        {"checkpoint-flag-unlinked", Map().add("CheckpointTrigger", here, {}, "GAME_CHECKPOINTFLAG"), false},
        {"battlez-team-missing", named("Battlez 1")},
        {"grunt-tile-invalid", Map().add("GruntStartingPoint", byTheFort), false},
        {"item-unreachable", Map().icon("POWERUPZ_COIN", byTheFort), false},
        {"teleporter-blocked", Map().add("Teleporter", here, {{SpeedX, byTheFort.x}, {SpeedY, byTheFort.y}}),
         false},
        {"teleporter-blocked", Map().add("Teleporter", here, {{SpeedX, here.x}, {SpeedY, here.y}}), false},
        {"target-order",
         wired(GreenSwitch).tile({8, 2}, RedPyramid).add("TileTrigger", {8, 2}, {{slot(0), addressOf(here)}}),
         false},
        {"fort-blocked", Map().tile({25, 8}, Wall), false},
        {"item-vanishes", Map().tile(here, Rock).add("InGameIcon", here, {{Points, 23}}, "GAME_TOYBOX"),
         false},
        {"secret-target-unset",
         Map().add("SecretTeleporterTrigger", here, {{SpeedX, there.x}, {SpeedY, there.y}}), false},
        {"help-text-missing", Map().add("InGameText", here), false},
        {"pad-without-warpstone", battlezWithoutWarpstone().add("WarpStonePad", {12, 8}), false},
        {"backdrop-missing", withEmptyCell(), false},
        {"no-player-grunt", without(0), false},
        {"no-warpstone", without(1), false},
        {"cannot-be-won", barred(), false},
        {"no-fort", without(2), false},
    };
}

} // namespace

class MapChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachProblemIsFoundAndItsFixRemovesIt() {
        for (const Case& each : cases()) {
            Level level(each.map);
            COMPARE_TEXT(faultsOf(level), each.code);
            maze::Mended mended = mend(level, {}, {.codes = {std::string(each.code)}});
            QVERIFY2((faultsOf(level).find(each.code) == std::string::npos) == each.fixable,
                     std::string(each.code).c_str());
            mended.change.undo(level);
            QVERIFY(mainBlockOf(level.wwd()) == mainBlockOf(each.map));
        }
    }

    void everyCodeHasACaseAndIsInTheManual() {
        const std::string manual = contentsOf(sourceFolder() / "docs/gruntz-problems.md");
        const auto all = cases();
        for (const maze::ProblemKind& kind : game().problemKinds()) {
            const std::string code(kind.code);
            // Seams are tested with the terrain.
            if (code != "terrain-edge-mismatch") {
                QVERIFY2(std::ranges::find(all, kind.code, &Case::code) != all.end(), code.c_str());
            }
            QVERIFY2(manual.find("| `" + code + "` | " + std::string(nameOf(kind.severity))) !=
                         std::string::npos,
                     code.c_str());
        }
    }

    void aQuickProofNamesItsCauseAndGoesWithIt() {
        const maze::Problem proof = Level(barred()).check({}).at(0);
        QVERIFY(proof.message.english().find("needs gauntletz") != std::string::npos);
        QCOMPARE(proof.place.cells.at(0).x, 20);
        COMPARE_TEXT(faultsOf(Level(barred().icon("TOOLZ_GAUNTLETZ", here))), "");
    }

    void nearMissesAreNoProblems() {
        for (const Map& map :
             {wired(GreenSwitch), withGrunts(15), Map(without(1).megaphone(here, 1, 20)),
              Map(Map().add("EyeCandy", here, {{X, 130}})),
              Map(Map().tile(here, Water).add("GruntStartingPoint", here, {{Smarts, 1}, {Powerup, 18}}))}) {
            COMPARE_TEXT(faultsOf(Level(map)), "");
        }
        Level rock(withGiantRock());
        mend(rock, {}, {true, {}});
        COMPARE_TEXT(faultsOf(rock), "");
    }

    void aMapBelowTheLargestScreenHasANote() {
        QCOMPARE(Level(ofSize({32, 23})).check({}).at(0).kind.severity, maze::Severity::Note);
        QCOMPARE(std::ranges::count(Level(ofSize({32, 24})).check({}), "map-too-small",
                                    [](const maze::Problem& problem) { return problem.kind.code; }),
                 0);
    }

    void fortsOfSeveralTeamsDoNotMakeAMapBattlez() {
        COMPARE_TEXT(faultsOf(Level(without(0).add("ExitTrigger", here, {{Smarts, 1}}))), "no-player-grunt");
    }

    void aMessageNamesItsObject() {
        const Level level(wired(GreenSwitch, {}, 77));
        QVERIFY(level.check({}).at(0).message.english().find("Green pyramid") != std::string::npos);
    }

    void nothingFromThePaletteStartsWithAnError() {
        for (int area = 1; area <= 8; ++area) {
            Map map = wired(CheckpointSwitch);
            map.header = named("Level " + std::to_string(4 * area)).header;
            for (const Prototype& prototype : prototypes()) {
                Level level(map);
                const auto placed =
                    level.tryEdit([&](Draft& draft) { return place(draft, prototype.object, {10, 5}); });
                QCOMPARE(placed.has_value(), existsInArea(logicOf(prototype.object), area));
                const maze::Problem worst = level.check({}).at(0);
                QVERIFY2(worst.kind.severity != maze::Severity::Error, worst.message.english().c_str());
            }
        }
    }

    void aCheckpointFlagIsRefusedWithoutASwitch() {
        Level level{Map()};
        QVERIFY(!level.tryEdit(
            [](Draft& draft) { return place(draft, makeObject(Logic::CheckpointTrigger, {}), here); }));
    }

    void aNewSoundIsThatOfItsArea() {
        Level level(named("Level 21"));
        QVERIFY(level.tryEdit(
            [](Draft& draft) { return place(draft, makeObject(Logic::AmbientSound, {}), here); }));
        COMPARE_TEXT(level.objects().back().animation, "LEVEL_AMBIENT_AMBIENT6LOOP");
    }

    void aDanglingLinkIsAnErrorOnlyInAGroup() {
        QCOMPARE(Level(wired(GreenSwitch, {}, 77)).check({}).at(0).kind.severity, maze::Severity::Warning);
        QCOMPARE(Level(wired(PurpleSwitch, {}, 77)).check({}).at(0).kind.severity, maze::Severity::Error);
    }

    void theMapsOwnTableDecidesWhatATileDoes() {
        Map map = Map().tile(here, Water).add("GruntStartingPoint", here);
        putWord(map.table->records[Water], TileTable::recordStart, 0);
        COMPARE_TEXT(faultsOf(Level(map)), "");
    }
};

MAZE_SUITE(MapChecksTest)
#include "map_checks_test.moc"
