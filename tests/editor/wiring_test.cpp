#include "editor/canvas/minimap.h"
#include "editor/games/gruntz/wiring/wiring_timeline.h"
#include "editor/widgets/time_box.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "tests/editor/map_designer.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTreeWidget>

using namespace testing;

namespace {

constexpr int sunkBridge = 258;
constexpr int timerSwitch = 243;

/// With a timer switch at 2,3 that drives ten bridges beside it.
struct WaveDesigner : MapDesigner {
    static Map bridges() {
        Map map;
        for (int x = 4; x < 14; ++x) {
            map.tile({x, 3}, sunkBridge);
        }
        return map.tile({2, 3}, timerSwitch).add("TileTriggerSwitch", {2, 3});
    }

    WaveDesigner() : MapDesigner(bridges()) {
        press(Qt::Key_K);
        click({2, 3});
        drag({4, 2}, {13, 4});
    }

    editor::gruntz::MapCanvas& canvas() const { return *find<editor::gruntz::MapCanvas>(); }
};

} // namespace

class WiringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoxLinksManyAndStaggerFollowsTheDrag() {
        const WaveDesigner me;
        QCOMPARE(me.find<QTreeWidget>("wiring")->topLevelItemCount(), 10);
        QCOMPARE(me.canvas().mapArt().bundles().size(), 1U);
        me.press(Qt::Key_G);
        me.drag({13, 3}, {4, 3});
        COMPARE_TEXT(me.get({13, 3}, "delay"), "0");
        COMPARE_TEXT(me.get({4, 3}, "delay"), "4500");
        me.press(Qt::CTRL | Qt::Key_Z);
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!me.document().isModified());
    }

    void timesAreTypedIntoTheTableAndDraggedOnTheTimeline() {
        const WaveDesigner me;
        auto* const table = me.find<QTreeWidget>("wiring");
        me.click(table->viewport(), table->visualRect(table->model()->index(0, 3)).center());
        me.press(Qt::Key_F2);
        me.press(Qt::CTRL | Qt::Key_A);
        me.type("1500 ms\r");
        AWAIT(me.get({4, 3}, "delay") == "1500");

        auto* const timeline = me.find<editor::gruntz::WiringTimeline>();
        const QPoint end = QPointF(timeline->barOf(0).right(), timeline->barOf(0).center().y()).toPoint();
        me.dragIn(timeline, end, {qRound(timeline->xOf(3500)), end.y()});
        COMPARE_TEXT(me.get({4, 3}, "timeFlipped"), "2000");

        me.click(timeline, QPoint(qRound(timeline->xOf(500)), 5));
        QCOMPARE(me.canvas().moment().size(), 9U);
        me.click(timeline, QPoint(qRound(timeline->xOf(2000)), 5));
        QCOMPARE(me.canvas().moment().size(), 10U);
        me.clickButton("Unlink");
        QCOMPARE(table->topLevelItemCount(), 9);
    }

    void selectPuzzleTakesAllThatIsWiredAndItTurnsInPlace() {
        const WaveDesigner me;
        me.press(Qt::Key_V);
        me.click({9, 3});
        me.press(Qt::Key_U);
        QCOMPARE(me.canvas().selected().size(), 11U);
        me.press(Qt::Key_X);
        QVERIFY(Designer::visibleText(*me.window).contains("There is no bare ground at"));
        QCOMPARE(me.tileOn({2, 3}), timerSwitch);

        me.wire();
        me.press(Qt::Key_V);
        me.click({4, 2});
        me.press(Qt::Key_U);
        me.press(Qt::Key_X);
        QCOMPARE(me.tileOn({6, 2}), greenSwitch);
        COMPARE_TEXT(me.get({4, 2}, "switches"), "6,2");
    }

    void linksAreMirrored() {
        const MapDesigner me;
        me.press(Qt::Key_M);
        me.wire();
        COMPARE_TEXT(me.get({23, 2}, "targets"), "21,2");
        COMPARE_TEXT(me.get({4, 2}, "targets"), "6,2");
    }

    void aRockAndWhatItHidesMayComeInAnyOrder() {
        const MapDesigner me(
            Map().icon("POWERUPZ_COIN", {3, 5}).icon("TOOLZ_SWORDZ", {8, 5}).icon("TOOLZ_CLUBZ", {12, 5}));
        me.wire();
        me.paint("Rock", {4, 2});
        me.click({3, 5});
        me.click({10, 5});
        COMPARE_TEXT(me.get({4, 2}, "targets"), "6,2");
        QCOMPARE(me.map().survey().revealedAt({4, 2}), static_cast<maze::TileId>(greenSwitch));
        COMPARE_TEXT(me.get({3, 5}, "hiddenItem"), std::to_string(maze::gruntz::item::coin));
        me.press(Qt::Key_V);
        me.drag({8, 5}, {10, 5});
        COMPARE_TEXT(me.get({10, 5}, "hiddenItem"), std::to_string(maze::gruntz::item::sword));
        me.click({12, 5}, Qt::LeftButton, Qt::ShiftModifier);
        me.choose("hiddenItem", "Shovel");
        QCOMPARE(itemOf(me.on({10, 5})), maze::gruntz::item::shovel);
        QCOMPARE(itemOf(me.on({12, 5})), maze::gruntz::item::shovel);

        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_H); }, {[&] {
                                 me.choose("replacement", "Shield");
                                 me.clickButton("Replace All");
                             }}));
        COMPARE_TEXT(me.get({10, 5}, "hiddenItem"), std::to_string(maze::gruntz::item::shield));
        QCOMPARE(itemOf(me.on({3, 5})), maze::gruntz::item::coin);
    }

    void aMixedSelectionIsGivenToATeam() {
        const MapDesigner me(Map()
                                 .add("GruntCreationPoint", {3, 3})
                                 .add("WarpStonePad", {4, 3})
                                 .icon("POWERUPZ_COIN", {5, 3}));
        me.press(Qt::Key_V);
        me.drag({2, 2}, {6, 4});
        me.window->commands()["gruntz.team"]->trigger();
        auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
        COMPARE_TEXT(me.get({3, 3}, "team") + me.get({4, 3}, "team"), "22");
    }

    void aNoteStandsByItself() {
        const MapDesigner me;
        QVERIFY(me.inDialogs([&] { me.place("Note", {5, 5}); }, {[&] { me.type("Lure him here\r"); }}));
        COMPARE_TEXT(me.get({5, 5}, "note"), "Lure him here");
        const QImage before = me.page().view().grab().toImage();
        me.press(Qt::Key_N);
        QVERIFY(me.page().view().grab().toImage() != before);
    }

    void timesTakeUnits() {
        for (const char* const text :
             {"30000", "30000 ms", "30", "30 s", "0:30", "0,5 min", "30 s (30000 ms)"}) {
            QCOMPARE(editor::parseTime(text), 30'000);
        }
        QCOMPARE(editor::parseTime("2:00"), 120'000);
        QVERIFY(!editor::parseTime("soon"));
        const MapDesigner me(Map().icon("POWERUPZ_ROIDZ", {3, 3}));
        me.press(Qt::Key_V);
        me.click({3, 3});
        auto* const box = me.find<QSpinBox>("duration");
        QCOMPARE(box->text(), "as usual (20000 ms)");
        QVERIFY(box->toolTip().contains("Face Dir"));
        me.click(box);
        me.type("30000\r");
        COMPARE_TEXT(me.get({3, 3}, "duration"), "30000");
    }

    void typingANameInTheDialogFindsTheItem() {
        // A busy computer may take longer between two keys than a search usually waits.
        const auto restore = qScopeGuard([usual = QApplication::keyboardInputInterval()] {
            QApplication::setKeyboardInputInterval(usual);
        });
        QApplication::setKeyboardInputInterval(3000);
        const MapDesigner me(Map().megaphone({3, 3}, 1, 5));
        me.press(Qt::Key_V);
        me.doubleClick({3, 3});
        QVERIFY(me.inDialogs([] {}, {[&] {
                                 me.type("s");
                                 me.type("w");
                                 AWAIT(me.find<QWidget>("itemCalled") == nullptr);
                                 QVERIFY(me.find<QComboBox>("item")->hasFocus());
                                 me.clickButton("OK");
                             }}));
        QCOMPARE(itemOf(me.on({3, 3})), maze::gruntz::item::sword);
    }

    void aPlayTestListsItsGruntsAndHasAMinimap() {
        const MapDesigner me;
        me.moveTo({8, 4});
        me.press(Qt::SHIFT | Qt::Key_F5);
        me.choose("gruntCount", "3");
        auto* const grunts = me.find<QListWidget>("grunts");
        QCOMPARE(grunts->count(), 3);
        me.click(grunts->viewport(), grunts->visualItemRect(grunts->item(1)).center());
        QVERIFY(Designer::visibleText(me.page()).contains("Grunt 2"));
        QVERIFY(me.find<editor::Minimap>() != nullptr);
    }
};

MAZE_SUITE(WiringTest)
#include "wiring_test.moc"
