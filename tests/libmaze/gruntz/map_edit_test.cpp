#include "libmaze/core/random.h"
#include "libmaze/gruntz/edit/fragments.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/edit/wiring.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/size_note.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;

namespace {

constexpr int greenSwitch = 229;
constexpr int greenPyramid = 251;

/// A map that is edited as the editor would.
struct Edited : Level {
    explicit Edited(Wwd wwd = Map()) : Level(std::move(wwd)) {}

    void paintOne(Cell cell, int number) {
        paint(mainPlane(), std::array{maze::CellEdit{cell, static_cast<maze::TileId>(number)}}).value();
    }
    int tileOn(Cell cell) const { return numberOf(survey().tiles()[cell]); }
    std::size_t at(Cell cell) const { return survey().objectsOn(cell).at(0); }
    const Object& on(Cell cell) const { return objects()[at(cell)]; }
    std::string get(Cell cell, std::string_view key) {
        return object(at(cell)).value()->value(key).value_or("none");
    }
    bool set(Cell cell, std::string_view key, std::string_view value) {
        return object(at(cell)).value()->editValue(key, value).has_value();
    }

    void put(std::string_view label, Cell cell) {
        const auto found = std::ranges::find(prototypes(), label,
                                             [](const Prototype& each) { return each.label.english(); });
        tryEdit([&](Draft& draft) { return place(draft, found->object, cell); }).value();
    }

    /// A switch at 4,2 that drives a pyramid at 6,2.
    void wire(int switchTile = greenSwitch) {
        paintOne({4, 2}, switchTile);
        paintOne({6, 2}, greenPyramid);
        set({4, 2}, "targets", "6,2");
    }

    std::string problems() const {
        std::string codes;
        for (const maze::Problem& problem : testing::withoutSizeNote(check({}))) {
            codes.append(codes.empty() ? "" : " ").append(problem.kind.code);
        }
        return codes;
    }

    std::string labelsAt(Cell cell) {
        std::string labels;
        for (const maze::Field& field : object(at(cell)).value()->fields()) {
            labels += field.group.id == "raw" ? "" : field.label.english() + "|";
        }
        return labels;
    }
};

maze::Result<maze::Change> randomEdit(Edited& map, maze::Random& random) {
    const auto cell = [&] {
        return Cell{static_cast<int>(random.below(9)) + 1, static_cast<int>(random.below(6)) + 1};
    };
    const std::array one{random.below(std::max<std::size_t>(1, map.objectCount()))};
    const Cell step = cell() - Cell{5, 3};
    const std::vector<maze::CellEdit> edits{{cell(), tileSet().kinds()[random.below(110)].id}};
    const Cell from = cell();
    const Cell to = cell();
    switch (map.objectCount() == 0 ? 0 : random.below(9)) {
    case 0:
    case 1: return map.paint(0, edits);
    case 2:
        return map.tryEdit([&](Draft& draft) {
            return place(draft, prototypes()[random.below(prototypes().size())].object, to);
        });
    case 3: return map.tryEdit([&](Draft& draft) { return moveObjects(draft, one, pixelsOf(step) + step); });
    case 4: return map.edit([&](Draft& draft) { deleteObjects(draft, one); });
    case 5: return map.tryEdit([&](Draft& draft) { return paste(draft, clipObjects(draft, one), step); });
    case 6: return map.object(one[0]).value()->editValue("targets", maze::formatCells(std::array{to}));
    case 7:
        if (giantRockPart(map.survey().tiles()[from])) {
            return maze::Change();
        }
        return map.carry(
            0, std::array<maze::CellEdit, 2>{{{from, tile::ground}, {to, map.survey().tiles()[from]}}},
            std::array{maze::CellMove{from, to}}, false);
    default:
        return map.resize({28, 16}, {static_cast<int>(random.below(2)), static_cast<int>(random.below(2))});
    }
}

} // namespace

class MapEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintingAddsAndRemovesTheObjectsThatTilesNeed() {
        Edited map;
        map.paintOne({3, 3}, 305);
        map.paintOne({5, 3}, 263);
        map.paintOne({9, 3}, 290);
        COMPARE_TEXT(map.on({3, 3}).logic + map.on({5, 3}).logic + map.on({9, 3}).logic,
                     "BrickzTileTriggerGiantRock");
        QCOMPARE(map.tileOn({8, 2}), numberOf(giantRockTile({-1, -1})));
        COMPARE_TEXT(map.problems(), "");
        for (const Cell cell : {Cell{3, 3}, Cell{5, 3}, Cell{10, 4}}) {
            map.paintOne(cell, 1);
        }
        QCOMPARE(testing::bytesOf(map), testing::bytesOf(Level(Map())));
    }

    void linkingAddsATriggerAndUnlinkingTakesItAway() {
        Edited map;
        map.wire();
        QCOMPARE(map.on({6, 2})[slot(0)], (4 * 256) + 2);
        COMPARE_TEXT(map.get({6, 2}, "switches"), "4,2");
        COMPARE_TEXT(map.problems(), "");
        QVERIFY(!map.set({4, 2}, "targets", "6,2 7,2"));
        QVERIFY(map.set({4, 2}, "targets", ""));
        COMPARE_TEXT(map.problems(), "switch-without-target");
    }

    void everyKindOfSwitchIsLinkedWithoutAProblem() {
        for (const int number : {215, 217, 221, 223, 237, 239, 241, 243}) {
            Edited map;
            map.wire(number);
            COMPARE_TEXT(map.problems(), "");
        }
    }

    void orangePartnersListEachOther() {
        Edited map;
        map.wire(239);
        map.paintOne({4, 4}, 239);
        QVERIFY(map.set({4, 2}, "partners", "4,4"));
        COMPARE_TEXT(map.get({4, 4}, "partners"), "4,4 4,2");
    }

    void aMovedSwitchTakesItsTileAndKeepsItsLinks() {
        Edited map;
        map.wire();
        QVERIFY(map.set({4, 2}, "tile", "9,5"));
        QCOMPARE(std::pair(map.tileOn({4, 2}), map.tileOn({9, 5})),
                 std::pair(numberOf(tile::ground), greenSwitch));
        COMPARE_TEXT(map.get({6, 2}, "switches"), "9,5");
        COMPARE_TEXT(map.problems(), "");
        QVERIFY(!map.set({9, 5}, "tile", "6,2"));
        map.paintOne({10, 5}, 39);
        QVERIFY(!map.set({9, 5}, "tile", "10,5"));
        QVERIFY(!map.set({9, 5}, "tile", "99,2"));
    }

    void movingSparesATargetThatCalcCowIdWouldDestroy() {
        Edited map(Map().add("Teleporter", {3, 3}, {{Word::SpeedX, 9}, {Word::SpeedY, 4}}));
        QVERIFY(map.set({3, 3}, "x", "144"));
        COMPARE_TEXT(map.get({4, 3}, "destination"), "9,4");
        QCOMPARE(map.on({4, 3})[Word::Id], addressOf({4, 3}));
    }

    void erasingASwitchLeavesNoDanglingLink() {
        Edited map;
        map.wire();
        map.paintOne({4, 2}, 1);
        QCOMPARE(map.objectCount(), 3U);
    }

    void resizingMovesLinksAndTargets() {
        Edited map(Map()
                       .add("Teleporter", {3, 3}, {{Word::SpeedX, 9}, {Word::SpeedY, 4}})
                       .add("PathHazard", {3, 5}, {{slot(0), 7}, {slot(1), 5}}, "GAME_WORMHOLE"));
        map.wire();
        QVERIFY(map.resize({40, 20}, {3, 1}));
        COMPARE_TEXT(map.get({7, 3}, "targets") + " " + map.get({6, 4}, "destination") + " " +
                         map.get({6, 6}, "waypoints"),
                     "9,3 12,5 10,6");
        COMPARE_TEXT(map.value("firstView").value(), "5,9");
        COMPARE_TEXT(map.problems(), "");
        QCOMPARE(readWwd(testing::bytesOf(map))->planes[0].tiles.size(), (maze::Size{40, 20}));
        QVERIFY(!map.resize({257, 20}, {}));
    }

    void aSwitchPastedWithItsTargetIsWiredToTheCopy() {
        Edited source;
        source.wire();
        const Clipping copied =
            clipObjects(source.survey(), std::array{source.at({4, 2}), source.at({6, 2})});
        const Clipping both =
            clippingIn(maze::readFragment(jsonFormOf(fragmentOf(copied, 1))).value(), 1).value();
        Edited other;
        for (Edited* const map : {&source, &other}) {
            QVERIFY(map->tryEdit([&](Draft& draft) { return paste(draft, both, {10, 1}); }));
            COMPARE_TEXT(map->get({14, 3}, "targets"), "16,3");
            COMPARE_TEXT(map->problems(), "");
        }
        COMPARE_TEXT(source.get({4, 2}, "targets"), "6,2");
    }

    void megaphonesTakeTheNextNumberAndCloseGaps() {
        Edited map;
        map.paintOne({5, 2}, 77);
        for (const int column : {3, 4, 5}) {
            map.put("Megaphone", {column, 2});
        }
        const auto orders = [&] { return map.get({4, 2}, "callOrder") + map.get({5, 2}, "callOrder"); };
        COMPARE_TEXT(map.on({5, 2}).logic + orders(), "CoveredPowerup23");
        QVERIFY(map.set({5, 2}, "callOrder", "1"));
        COMPARE_TEXT(orders(), "31");
        QVERIFY(!map.set({5, 2}, "callOrder", "0"));
        QVERIFY(map.set({3, 2}, "item", "80"));
        COMPARE_TEXT(orders(), "21");
        COMPARE_TEXT(map.problems(), "megaphone-hidden");
    }

    void aMegaphoneIsInsertedIntoTheQueueButNotOntoAnother() {
        Edited map;
        map.put("Megaphone", {3, 2});
        const auto insert = [&](Cell cell) {
            return map.tryEdit([&](Draft& draft) { return insertMegaphone(draft, cell, 0); }).has_value();
        };
        QVERIFY(insert({4, 2}));
        COMPARE_TEXT(map.get({4, 2}, "callOrder"), "1");
        COMPARE_TEXT(map.get({3, 2}, "callOrder"), "2");
        QVERIFY(!insert({3, 2}));
    }

    void labelsFollowTheItem() {
        Edited map;
        map.put("Megaphone", {3, 3});
        COMPARE_TEXT(map.labelsAt({3, 3}), "Item|Call order|Item called|Respawn after|Tile|Note|");
        map.set({3, 3}, "item", "85");
        COMPARE_TEXT(map.labelsAt({3, 3}), "Item|Owner|Toy inside|Tile|Note|");
        map.set({3, 3}, "toyInside", "30");
        COMPARE_TEXT(map.labelsAt({3, 3}), "Item|Owner|Toy inside|Spell|Tile|Note|");
        map.set({3, 3}, "item", "55");
        COMPARE_TEXT(map.labelsAt({3, 3}), "Item|Duration|Respawn after|Tile|Note|");
    }

    void allLogicsHaveSheetsWhoseValuesReadBack() {
        QCOMPARE(logics().size(), 43U);
        for (const LogicTraits& logic : logics()) {
            Edited map(Map().add(logic.name, {3, 3}, {}, logic.imageSet));
            std::set<std::string> keys;
            for (const maze::Field& field : map.object(3).value()->fields()) {
                QVERIFY2(keys.insert(field.key).second, field.key.c_str());
                const bool isPlace =
                    field.kind == maze::FieldKind::Cell || field.kind == maze::FieldKind::Cells;
                if (field.group.id != "raw" && !isPlace) {
                    Edited fresh(map.wwd());
                    const std::string value = field.choices.empty() ? "1" : field.choices.back().value;
                    QVERIFY2(fresh.set({3, 3}, field.key, value), field.key.c_str());
                    COMPARE_TEXT(fresh.get({3, 3}, field.key), value);
                }
            }
            QVERIFY(keys.contains("tile"));
            QVERIFY(keys.contains("faceDir"));
        }
    }

    void revealingASwitchAddsItsObject() {
        Edited map;
        map.put("Hidden item", {4, 4});
        QCOMPARE(map.tileOn({4, 4}), numberOf(tile::rock));
        QVERIFY(map.set({4, 4}, "revealedTile", "229"));
        COMPARE_TEXT(map.problems(), "switch-without-target");
    }

    void theAreaAndModeAreWrittenIntoTheName() {
        Edited map;
        QVERIFY(map.setValue("area", "3"));
        QVERIFY(map.setValue("mode", "battlez"));
        COMPARE_TEXT(map.value("name").value() + map.value("imageDir").value(),
                     "Gruntz - Battlez 9\\AREA3\\TILEZ");
    }

    void randomEditsKeepTheMapLoadableAndUndoToTheOriginalBytes() {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            maze::Random random(seed);
            Edited map;
            std::vector<maze::Change> history;
            for (int step = 0; step < 60; ++step) {
                history.push_back(randomEdit(map, random).value_or(maze::Change()));
                const std::string problems = map.problems();
                for (const char* const broken :
                     {"-logic-missing", "switch-tile-invalid", "brick-tile-invalid", "giant-rock-missing",
                      "link-dangling", "tile-coordinates-stale", "megaphone-order", "orange-group-empty"}) {
                    QVERIFY2(
                        problems.find(broken) == std::string::npos,
                        qPrintable(QStringLiteral("seed %1, step %2: %3").arg(seed).arg(step).arg(broken)));
                }
            }
            const maze::Bytes edited = testing::bytesOf(map);
            std::ranges::for_each(std::views::reverse(history),
                                  [&](maze::Change& change) { change.undo(map); });
            QCOMPARE(testing::bytesOf(map), testing::bytesOf(Level(Map())));
            std::ranges::for_each(history, [&](maze::Change& change) { change.redo(map); });
            QCOMPARE(testing::bytesOf(map), edited);
        }
    }
};

MAZE_SUITE(MapEditTest)
#include "map_edit_test.moc"
