#include "libmaze/core/mending.h"
#include "libmaze/core/random.h"
#include "libmaze/gruntz/edit/edge_repair.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/terrain/brushes.h"
#include "libmaze/gruntz/terrain/seams.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/suite.h"
#include "tests/support/tile_numbers.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Area;
using maze::Cell;
using maze::TileId;
using Brush = TerrainBrush;

namespace {

// What release 0.1.0 offered for terrain, and some things to put on it.
constexpr int oldCliff = 39;
constexpr int oldShore = 144;
constexpr int openWater = 157;
constexpr int oldDeath = 117;
constexpr int pyramid = 251;

std::vector<Cell> cellsIn(Area area) {
    std::vector<Cell> cells;
    for (const Cell cell : area) {
        cells.push_back(cell);
    }
    return cells;
}

struct Painted : Level {
    explicit Painted(int area = 1, Wwd wwd = Map()) : Level(std::move(wwd)) {
        setValue("area", std::to_string(area)).value();
    }

    const maze::TileGrid& tiles() const { return survey().tiles(); }
    std::size_t seams() const { return findSeams(tiles(), edgeTable(area())).size(); }

    /// Returns how many cells were refused.
    std::size_t brush(TerrainBrush with, Cell from, Cell to, maze::Symmetry symmetry = {}) {
        const PlannedStroke planned =
            planStroke(tiles(), area(), with, cellsIn(Area::spanning(from, to)), symmetry);
        history.append(paint(mainPlane(), planned.edits).value());
        return planned.refusals.size();
    }

    void byNumber(int number, Cell from, Cell to) {
        const maze::Stamp stamp({1, 1}, static_cast<TileId>(number));
        paint(mainPlane(), maze::patternOn(cellsIn(Area::spanning(from, to)), stamp, {}, false)).value();
    }

    void brushAtRandom(maze::Random& random, int strokes) {
        const auto below = [&](int limit) {
            return static_cast<int>(random.below(static_cast<std::size_t>(limit)));
        };
        for (int count = 0; count < strokes; ++count) {
            const Cell from{below(tiles().width()), below(tiles().height())};
            brush(terrainBrushes()[random.below(terrainBrushes().size())].brush, from,
                  from + Cell{below(7) - 3, below(7) - 3}, {random.oneIn(5), random.oneIn(5)});
        }
    }

    void mend() { paint(mainPlane(), planEdgeRepair(survey()).edits).value(); }

    /// Rows of numbers, with - for the empty tile.
    std::string numbers(Cell from, Cell to) const {
        std::string text = tileSet().toText(maze::capture(tiles(), cellsIn(Area::spanning(from, to))));
        std::ranges::replace(text, '\n', '/');
        return text;
    }

    maze::Change history;
};

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePaintedCellsAreTheInside_data() {
        QTest::addColumn<int>("area");
        QTest::addColumn<int>("brush");
        QTest::addColumn<QString>("numbers");
        const auto row = [](const char* name, int area, TerrainBrush brush, const char* numbers) {
            QTest::newRow(name) << area << static_cast<int>(brush) << numbers;
        };
        row("water", 1, Brush::Water, "144 145 145 147/155 157 157 160/176 178 178 179/");
        row("raise", 1, Brush::Raise, "67 71 71 64/55 1 1 52/49 41 41 46/");
        row("lower", 1, Brush::Lower, "45 41 41 43/52 1 1 55/63 71 71 68/");
        row("wall", 1, Brush::Wall, "1 1 1 1/1 67 71 64/1 49 41 46/");
        row("second ground", 3, Brush::SecondGround, "31 34 34 30/26 9 9 27/23 18 18 22/");
        row("late water", 8, Brush::Water, "142 145 145 143/162 157 157 168/180 178 178 181/");
        row("death in space", 8, Brush::Death, "99 101 101 104/111 - - 117/133 135 135 138/");
        row("late death", 6, Brush::Death, "99 101 101 104/111 114 114 117/133 135 135 138/");
    }

    void thePaintedCellsAreTheInside() {
        QFETCH(int, area);
        QFETCH(int, brush);
        QFETCH(QString, numbers);
        Painted map(area);
        QCOMPARE(map.brush(static_cast<TerrainBrush>(brush), {3, 3}, {4, 3}), 0U);
        COMPARE_TEXT(map.numbers({2, 2}, {5, 4}), numbers.toStdString());
    }

    void randomStrokesLeaveNoSeamAndUndoToTheSameBytes() {
        for (int area = 1; area <= 8; ++area) {
            maze::Random random(static_cast<std::uint64_t>(area));
            Painted map(area);
            const maze::FileSet before = map.files();
            for (int round = 0; round < 12; ++round) {
                map.brushAtRandom(random, 10);
                QCOMPARE(map.seams(), 0U);
            }
            QVERIFY(map.files() != before);
            map.history.undo(map);
            QVERIFY(map.files() == before);
        }
    }

    void aHighHillPushesItsCliffsFarOut() {
        Painted map;
        constexpr int levels = 14;
        for (int level = 0; level < levels; ++level) {
            QCOMPARE(map.brush(Brush::Raise, {2, 2}, {2, 2}), 0U);
        }
        QCOMPARE(map.seams(), 0U);
        COMPARE_TEXT(map.numbers({2 + levels, 2}, {3 + levels, 2}), "52 1/");
    }

    void waterIsRefusedOnACliffAndBesideOne() {
        Painted map;
        map.brush(Brush::Raise, {3, 3}, {3, 3});
        const auto planned =
            planStroke(map.tiles(), 1, Brush::Water, cellsIn(Area::spanning({4, 3}, {6, 3})));
        QCOMPARE(planned.refusals.size(), 2U);
        QVERIFY(planned.refusals[0].reason.english().starts_with("This is a cliff"));
        QVERIFY(planned.refusals[1].reason.english().ends_with("a cliff is too near."));
        QCOMPARE(planned.edits.size(), 9U);
    }

    void aMirroredWallIsItsExactImage() {
        Painted map;
        map.brush(Brush::Wall, {3, 2}, {3, 4}, {.leftRight = true});
        const maze::Stamp whole = maze::capture(map.tiles(), cellsIn(map.tiles().cells()));
        QVERIFY(maze::transformed(whole, maze::Transform::FlipHorizontally, map.tileSet()) == whole);
    }

    void lowerCutsAGateIntoAWall() {
        Painted map;
        map.brush(Brush::Wall, {2, 3}, {8, 3});
        map.brush(Brush::Lower, {5, 3}, {5, 3});
        COMPARE_TEXT(map.numbers({4, 3}, {6, 4}), "64 1 67/46 1 49/");
    }

    void stairsAndDocksTakeTheirNumbersFromTheEdge() {
        Painted map;
        map.brush(Brush::Raise, {2, 2}, {5, 4});
        QCOMPARE(map.brush(Brush::Stairs, {3, 5}, {4, 5}), 0U);
        COMPARE_TEXT(map.numbers({2, 5}, {5, 5}), "273 274 274 275/");
        map.brush(Brush::Stairs, {6, 3}, {6, 3});
        COMPARE_TEXT(map.numbers({6, 2}, {6, 4}), "277/279/281/");
        QCOMPARE(map.brush(Brush::Stairs, {2, 1}, {2, 1}), 1U);

        map.brush(Brush::Water, {10, 3}, {10, 3});
        QCOMPARE(map.brush(Brush::Dock, {9, 2}, {11, 4}), 5U);
        COMPARE_TEXT(map.numbers({9, 2}, {11, 4}), "144 285 147/284 157 283/176 282 179/");
        QCOMPARE(map.seams(), 0U);
    }

    void aBridgeRunsFromDockToDock() {
        Painted map;
        map.brush(Brush::Water, {3, 3}, {5, 4});
        map.byNumber(tile_numbers::waterBridge, {1, 3}, {7, 3});
        COMPARE_TEXT(map.numbers({1, 2}, {7, 3}), "1 144 145 145 145 147 1/1 284 257 257 257 283 1/");

        // Drawn only over the inside, and as the wrong kind.
        map.brush(Brush::Death, {10, 3}, {11, 4});
        map.byNumber(tile_numbers::waterBridge, {10, 3}, {10, 4});
        COMPARE_TEXT(map.numbers({10, 2}, {10, 5}), "285/259/259/282/");
        QCOMPARE(map.seams(), 0U);
    }

    void turnedTerrainStillMeets() {
        for (const int area : {1, 6, 8}) {
            maze::Random random(7);
            Painted map(area);
            map.brushAtRandom(random, 60);
            map.brush(Brush::Raise, {2, 2}, {6, 6});
            map.brush(Brush::Stairs, {1, 1}, {7, 7});
            const maze::Stamp whole = maze::capture(map.tiles(), cellsIn(map.tiles().cells()));
            for (const auto transform :
                 {maze::Transform::FlipHorizontally, maze::Transform::FlipVertically,
                  maze::Transform::RotateClockwise, maze::Transform::RotateAnticlockwise}) {
                const maze::Stamp turned = maze::transformed(whole, transform, map.tileSet());
                maze::TileGrid tiles(turned.size());
                for (const Cell cell : tiles.cells()) {
                    tiles[cell] = *turned[cell];
                }
                QCOMPARE(findSeams(tiles, edgeTable(area)).size(), 0U);
            }
        }
        const maze::Stamp stairs = tileSet().fromText("273 274 275").value();
        COMPARE_TEXT(tileSet().toText(transformed(stairs, maze::Transform::RotateClockwise, tileSet())),
                     "276\n278\n280\n");
        QVERIFY(transformed(stairs, maze::Transform::FlipHorizontally, tileSet()) == stairs);
    }

    void anotherAreaKeepsTheShapesAndWhatTheyDo() {
        maze::Random random(3);
        Painted map;
        map.brushAtRandom(random, 60);
        const Painted first(1, map.wwd());
        for (const int area : {8, 5, 2, 7, 4, 8, 1}) {
            map.setValue("area", std::to_string(area)).value();
            QCOMPARE(map.seams(), 0U);
            for (const Cell cell : map.tiles().cells()) {
                QCOMPARE(map.survey().attributeAt(cell), first.survey().attributeAt(cell));
            }
        }
    }

    void anotherAreaTranslatesHiddenTilesAndKeepsAnEditedTable() {
        Map wwd = Map().tile({4, 4}, 77).add("CoveredPowerup", {4, 4}, {{Word::Smarts, oldDeath}});
        wwd.table->records[100] = wwd.table->records[1];
        const Painted map(6, wwd);
        QCOMPARE(CoveredPowerup::revealedTile(map.objects().back()), 114);
        QCOMPARE(attributeOf(map.wwd(), TileId{99}), Attribute::Death);
        QCOMPARE(attributeOf(map.wwd(), TileId{100}), Attribute::Clear);
    }

    void aMapOfTheFirstReleaseIsMended() {
        Painted map(1, Map().tile({14, 3}, pyramid));
        map.byNumber(oldCliff, {0, 0}, {27, 0});
        map.byNumber(oldCliff, {0, 0}, {0, 15});
        map.byNumber(oldCliff, {14, 1}, {14, 2});
        map.byNumber(oldCliff, {14, 4}, {14, 6});
        map.byNumber(oldCliff, {20, 2}, {24, 5});
        map.byNumber(oldShore, {3, 10}, {9, 14});
        map.byNumber(openWater, {4, 11}, {8, 13});
        map.byNumber(openWater, {3, 3}, {9, 3});
        map.byNumber(tile_numbers::waterBridge, {6, 3}, {6, 3});
        map.byNumber(oldDeath, {12, 11}, {16, 14});
        map.byNumber(oldDeath, {19, 12}, {19, 12});
        map.byNumber(numberOf(tile::alternateGround), {21, 11}, {25, 14});
        const Painted before(1, map.wwd());
        const EdgeRepair repair = planEdgeRepair(map.survey());
        QCOMPARE(repair.seamsBefore, map.seams());
        QCOMPARE(repair.seamsAfter, 0U);

        maze::mend(map, {}, {.codes = {"terrain-edge-mismatch"}});
        QCOMPARE(map.seams(), 0U);
        COMPARE_TEXT(map.numbers({13, 3}, {15, 3}), "1 251 1/");
        COMPARE_TEXT(map.numbers({6, 2}, {6, 4}), "285/257/282/");
        COMPARE_TEXT(map.numbers({3, 11}, {9, 11}), "155 157 157 157 157 157 160/");
        for (const Cell cell : map.tiles().cells()) {
            const bool closes = isSafeGround(before.survey().attributeAt(cell)) &&
                                !isSafeGround(map.survey().attributeAt(cell));
            QCOMPARE(std::ranges::count(repair.closed, cell), closes ? 1 : 0);
        }
    }

    void oneWrongEdgeIsPutRight() {
        for (const TerrainBrush brush :
             {Brush::SecondGround, Brush::Water, Brush::Death, Brush::Raise, Brush::Lower}) {
            Painted map;
            map.brush(brush, {3, 2}, {8, 5});
            const maze::TileGrid right = map.tiles();
            for (const Cell cell : {Cell{2, 1}, Cell{5, 1}, Cell{9, 3}, Cell{4, 6}}) {
                map.byNumber(numberOf(right[{9, 6}]), cell, cell);
                QVERIFY(map.seams() > 0);
                map.mend();
                QVERIFY(map.tiles() == right);
            }
        }
    }

    void mendingKeepsToTheSelectionAndOffWhatIsInUse() {
        Painted map(1, Map().add("EyeCandy", {4, 2}));
        map.byNumber(openWater, {2, 2}, {6, 5});
        map.byNumber(openWater, {12, 2}, {16, 5});
        const EdgeRepair repair = planEdgeRepair(map.survey(), cellsIn(Area::spanning({0, 0}, {9, 7})));
        QCOMPARE(repair.seamsAfter, 0U);
        for (const maze::CellEdit& edit : repair.edits) {
            QVERIFY(edit.cell.x <= 9);
            QVERIFY(edit.cell != Cell(4, 2));
        }
    }

    void realMapsHaveTheirKnownSeams() {
        const std::filesystem::path corpus = sharedFolder() / "corpus/gruntz";
        if (!std::filesystem::exists(corpus)) {
            QSKIP("The real maps are absent; see docs/development.md.");
        }
        const auto seamsIn = [&](const char* name) {
            const Level map(readWwd(contentsOf(corpus / name)).value());
            return std::ranges::count_if(map.check({}), [](const maze::Problem& problem) {
                return problem.kind.code == "terrain-edge-mismatch";
            });
        };
        QCOMPARE(seamsIn("BombzAway!.wwd"), 0);
        QCOMPARE(seamsIn("RockySwitch.wwd"), 25);
    }
};

MAZE_SUITE(TerrainTest)
#include "terrain_test.moc"
