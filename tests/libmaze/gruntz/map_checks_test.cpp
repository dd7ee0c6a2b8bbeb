#include "libmaze/core/mending.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

constexpr maze::Cell here{4, 2};
constexpr maze::Cell there{6, 2};

/// Tiles by their numbers.
enum Tile : std::uint16_t {
    Wall = 39,
    Rock = 77,
    Water = 157,
    GreenSwitch = 229,
    PurpleSwitch = 237,
    OrangeSwitch = 239,
    TimerSwitch = 243,
    Pyramid = 251,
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
        {"link-dangling", wired(GreenSwitch).add("CheckpointTrigger", {1, 1}, {{slot(0), addressOf(here)}})},
        {"orange-group-empty", wired(OrangeSwitch), false},
        {"trigger-cover-missing", wired(GreenSwitch).tile(there, Rock), false},
        {"trigger-inert", Map().tile(here, Pyramid).add("TileTrigger", here)},
        {"trigger-time-zero", wired(TimerSwitch)},
        {"trigger-time-zero", Map().tile(here, AutomaticBridge).add("TileTrigger", here)},
        {"target-invalid", Map().add("Teleporter", here), false},
        {"target-invalid", Map().add("UFO", here, {{slot(0), 1}, {slot(2), 28}}), false},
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
        {"no-player-grunt", without(0), false},
        {"no-warpstone", without(1), false},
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
            COMPARE_TEXT(codesOf(level), each.code);
            maze::Mended mended = mend(level, {}, {.codes = {std::string(each.code)}});
            QVERIFY2((codesOf(level).find(each.code) == std::string::npos) == each.fixable,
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
            QVERIFY2(std::ranges::find(all, kind.code, &Case::code) != all.end(), code.c_str());
            QVERIFY2(manual.find("| `" + code + "` | " + std::string(nameOf(kind.severity))) !=
                         std::string::npos,
                     code.c_str());
        }
    }

    void nearMissesAreNoProblems() {
        for (const Map& map :
             {wired(GreenSwitch), withGrunts(15), Map(without(1).megaphone(here, 1, 20)),
              Map(Map().add("EyeCandy", here, {{X, 130}})),
              Map(Map().tile(here, Water).add("GruntStartingPoint", here, {{Smarts, 1}, {Powerup, 18}}))}) {
            COMPARE_TEXT(codesOf(Level(map)), "");
        }
        Level rock(withGiantRock());
        mend(rock, {}, {true, {}});
        COMPARE_TEXT(codesOf(rock), "");
    }

    void aDanglingLinkIsAnErrorOnlyInAGroup() {
        QCOMPARE(Level(wired(GreenSwitch, {}, 77)).check({}).at(0).kind.severity, maze::Severity::Warning);
        QCOMPARE(Level(wired(PurpleSwitch, {}, 77)).check({}).at(0).kind.severity, maze::Severity::Error);
    }

    void theMapsOwnTableDecidesWhatATileDoes() {
        Map map = Map().tile(here, Water).add("GruntStartingPoint", here);
        putWord(map.table->records[Water], TileTable::recordStart, 0);
        COMPARE_TEXT(codesOf(Level(map)), "");
    }
};

MAZE_SUITE(MapChecksTest)
#include "map_checks_test.moc"
