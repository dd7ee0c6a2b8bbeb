#include "libmaze/core/painting.h"
#include "libmaze/core/prefab.h"
#include "libmaze/gruntz/edit/fragments.h"
#include "libmaze/gruntz/edit/timing.h"
#include "libmaze/gruntz/edit/turned.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"
#include "tests/support/tile_numbers.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;
using maze::Transform;

namespace {

constexpr Cell prefabCorner{6, 2};

Clipping shipped(const std::string& name) {
    const std::string bytes =
        contentsOf(sourceFolder() / "resources/prefabs/gruntz" / (name + ".prefab.json"));
    return clippingIn(maze::readPrefab(bytes).value().piece, 1).value();
}

/// One of our prefabs on an open field, turned a number of times, with grunts. Places are given as in the
/// prefab.
struct Placed {
    Placed(const std::string& name, int turnCount, const std::vector<Cell>& grunts) : turns(turnCount) {
        Clipping clipping = shipped(name);
        size = clipping.bounds().size;
        for (int turn = 0; turn < turns; ++turn) {
            clipping = transformed(clipping, Transform::RotateClockwise, 1);
        }
        Map field;
        field.objects().erase(field.objects().begin());
        for (const Cell cell : grunts) {
            field.add("GruntStartingPoint", at(cell));
        }
        Level level(field);
        level
            .tryEdit(
                [&](Draft& draft) { return paste(draft, clipping, prefabCorner - clipping.bounds().origin); })
            .value();
        static_cast<Wwd&>(map) = level.wwd();
    }

    Cell at(Cell cell) const {
        maze::Size turned = size;
        for (int turn = 0; turn < turns; ++turn) {
            cell = transformedCell(cell, turned, Transform::RotateClockwise);
            turned = {turned.height, turned.width};
        }
        return prefabCorner + cell;
    }
    void go(Play& play, Cell cell, std::size_t grunt = 0) const { play.go(at(cell).x, at(cell).y, grunt); }
    int errors() const {
        return static_cast<int>(
            std::ranges::count(Level(map).check({}), maze::Severity::Error,
                               [](const maze::Problem& each) { return each.kind.severity; }));
    }

    int turns;
    maze::Size size;
    Map map;
};

} // namespace

/// Our prefabs in every direction, and what the wiring table says of them.
class PuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGateOpensForTwoGruntsAndNotForOne() {
        for (const char* const name : {"1-checkpoint-gate", "2-purple-gate"}) {
            for (int turns = 0; turns < 4; ++turns) {
                const Placed gate(name, turns, {{0, 3}, {2, 3}, {1, 1}});
                QCOMPARE(gate.errors(), 0);
                Play play(gate.map);
                gate.go(play, {0, 2}, 0);
                gate.go(play, {1, 0}, 2);
                QCOMPARE(play.grunt(2).at, gate.at({1, 1}));
                gate.go(play, {2, 2}, 1);
                gate.go(play, {1, 0}, 2);
                QCOMPARE(play.grunt(2).at, gate.at({1, 0}));
                QCOMPARE(play.logged("The switch moved: "), 1);
            }
        }
    }

    void theSolverGetsThroughEachPrefab() {
        for (const char* const name :
             {"1-checkpoint-gate", "2-purple-gate", "3-timed-bridge-run", "4-ball-loop", "5-secret-area"}) {
            Placed placed(name, 0, {{-2, 0}, {-2, 1}, {-2, 2}});
            // The goal is the prefab's far side or its inside, and walls leave no way round.
            const bool isGate = std::string_view(name).ends_with("gate");
            const int wall = std::string_view(name).ends_with("area") ? 1 : 0;
            const Cell goal =
                placed.at(isGate ? Cell{1, 0} : Cell{placed.size.width - 1 - wall, placed.size.height / 2});
            const maze::Area area{prefabCorner, placed.size};
            for (const Cell cell : area.grown(1)) {
                if (!area.contains(cell) && (isGate ? cell.y <= area.origin.y + 1 : cell.x > area.origin.x)) {
                    placed.map.tile(cell, 39);
                }
            }
            const maze::Solution solution =
                Level(placed.map).solve({.time = std::chrono::seconds(200), .goal = goal});
            QVERIFY2(solution.verdict == maze::Verdict::Solved, (name + solution.reason.english()).c_str());
        }
    }

    void theBridgeRunCanBeCrossedAndGoesAsTheTimelineSays() {
        for (int turns = 0; turns < 4; ++turns) {
            const int row = shipped("3-timed-bridge-run").bounds().size.height / 2;
            const Placed run("3-timed-bridge-run", turns, {{-1, row}});
            QCOMPARE(run.errors(), 0);
            Play play(run.map);
            for (int x = 0; x < run.size.width; ++x) {
                run.go(play, {x, row});
            }
            QVERIFY(play.grunt().isAlive());
            QCOMPARE(play.grunt().at, run.at({run.size.width - 1, row}));

            const Level level(run.map);
            const std::size_t timer =
                level.survey().indexOn(run.at({0, row}), Logic::TileTriggerSwitch).value();
            const std::vector<Wire> wires = wiresOf(level.survey(), std::array{timer});
            Play watched(run.map);
            run.go(watched, {0, row});
            watched.wait(100);
            for (int time = 100; time < 7000; time += 200) {
                maze::TileGrid told = level.survey().tiles();
                for (const maze::CellEdit& edit : tilesAt(level.survey(), wires, time)) {
                    told[edit.cell] = edit.tile;
                }
                for (const Wire& wire : wires) {
                    QCOMPARE(watched.tile(wire.target.x, wire.target.y), numberOf(told[wire.target]));
                }
                watched.wait(200);
            }
        }
    }

    void theBallStaysInItsLoop() {
        for (int turns = 0; turns < 4; ++turns) {
            const Placed loop("4-ball-loop", turns, {{1, 1}, {2, 3}});
            QCOMPARE(loop.errors(), 0);
            Play play(loop.map);
            play.wait(60'000);
            QCOMPARE(play.state().hazards.size(), 1U);
            QVERIFY(play.grunt(0).isAlive());
            QVERIFY(!play.grunt(1).isAlive());
        }
    }

    void theSecretSwitchLetsHimFetchTheCoins() {
        for (int turns = 0; turns < 4; ++turns) {
            const Placed area("5-secret-area", turns, {{1, 0}});
            QCOMPARE(area.errors(), 0);
            Play play(area.map);
            area.go(play, {0, 1});
            area.go(play, {5, 1});
            area.go(play, {1, 1});
            QCOMPARE(play.state().found[static_cast<std::size_t>(Prize::Coins)], 3);
            QCOMPARE(play.grunt().at, area.at({1, 1}));
        }
    }

    void fourTurnsOrTwoFlipsGiveTheSamePiece() {
        for (const std::filesystem::path& file :
             filesIn(sourceFolder() / "resources/prefabs/gruntz", ".json")) {
            const Clipping piece = shipped(file.stem().stem().string());
            Clipping turned = piece;
            for (const Transform step : {Transform::RotateClockwise, Transform::FlipHorizontally,
                                         Transform::RotateClockwise, Transform::FlipHorizontally}) {
                turned = transformed(turned, step, 1);
            }
            QVERIFY(turned.objects == piece.objects);
            QVERIFY(turned.tiles == piece.tiles);
        }
    }

    void linksFollowATurnedSwitchWhoseIdIsStale() {
        const std::int32_t stale = addressOf({9, 9});
        Map map = textMap("....|....|....");
        map.tile({1, 1}, tile_numbers::toggleSwitch).add("TileTriggerSwitch", {1, 1}, {{Word::Id, stale}});
        map.tile({2, 1}, tile_numbers::raised).add("TileTrigger", {2, 1}, {{slot(0), stale}});
        Level level(map);
        QVERIFY(level.edit([](Draft& draft) {
            return turnObjects(draft, std::array<std::size_t, 2>{0, 1}, Transform::FlipHorizontally);
        }));
        QCOMPARE(switchesOf(level.objects()[1]), std::vector{addressOf({2, 1})});
    }

    void playFromHereBringsSeveralGrunts() {
        const Play play(textMap("G.#....|G.#...."), {.start = Cell{5, 0}, .setup = {{"grunts", 3}}});
        QCOMPARE(play.state().grunts.size(), 3U);
        QVERIFY(std::ranges::all_of(play.state().grunts, [](const Grunt& grunt) { return grunt.at.x > 2; }));
    }
};

MAZE_SUITE(PuzzlesTest)
#include "puzzles_test.moc"
