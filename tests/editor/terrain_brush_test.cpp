#include "libmaze/gruntz/terrain/seams.h"
#include "tests/editor/designer.h"
#include "tests/support/gruntz.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QStatusBar>

using namespace testing;
using maze::Cell;

namespace {

struct Landscaper : Designer {
    explicit Landscaper(const Map& wwd = Map()) { open("map.wwd", writeWwd(wwd)); }

    const maze::gruntz::Level& map() const { return maze::gruntz::Level::of(document().level()); }
    int tileOn(Cell cell) const { return maze::gruntz::numberOf(map().survey().tiles()[cell]); }
    std::size_t seams() const {
        return findSeams(map().survey().tiles(), maze::gruntz::edgeTable(map().area())).size();
    }
    QImage picture(Cell cell) const {
        return page()
            .board()
            ->grab(page().board()->rectOf({cell, {1, 1}}).toRect().adjusted(3, 3, -3, -3))
            .toImage();
    }

    /// The brushes come before the tiles of the same name.
    void chooseBrush(const QString& name) const {
        auto* const list = page().panel(editor::Panel::Palette)->currentWidget()->findChild<QListWidget*>();
        const QListWidgetItem* const item = list->findItems(name, Qt::MatchExactly).constFirst();
        list->scrollToItem(item);
        click(list->viewport(), list->visualItemRect(item).center());
    }
};

Map withBareLake() {
    Map map;
    for (const Cell cell : maze::Area::spanning({3, 2}, {7, 5})) {
        map.tile(cell, 157);
    }
    return map.tile({12, 3}, 39);
}

} // namespace

class TerrainBrushTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLakeWithABridgeAndAPlateauWithStairsNeedNoNumber() {
        const Landscaper me;
        me.chooseBrush("Water");
        me.press(Qt::Key_P);
        me.drag({3, 2}, {6, 4});
        me.chooseTile("Bridge over water");
        me.press(Qt::Key_L);
        me.drag({1, 3}, {8, 3});
        QCOMPARE(me.tileOn({2, 3}), 284);
        QCOMPARE(me.tileOn({7, 3}), 283);
        me.chooseBrush("Raise");
        me.press(Qt::Key_P);
        me.drag({16, 4}, {12, 2});
        me.chooseBrush("Stairs");
        me.click({14, 5});
        QCOMPARE(me.tileOn({14, 5}), 274);
        QCOMPARE(me.seams(), 0U);
        QCOMPARE(me.document().undoStack().count(), 4);
    }

    void thePreviewIsWhatIsPainted() {
        const Landscaper me;
        me.chooseBrush("Water");
        const QImage bare = me.picture({3, 3});
        me.buttonDown({4, 4});
        me.moveTo({8, 4});
        const QImage previewed = me.picture({3, 3});
        QVERIFY(!me.document().isModified());
        me.buttonUp({8, 4});
        QVERIFY(previewed != bare);
        QCOMPARE(me.picture({3, 3}), previewed);
    }

    void aWallIsInHandAtFirstAndFillStopsAtIt() {
        const Landscaper me;
        me.press(Qt::Key_O);
        me.drag({3, 0}, {10, 6});
        me.chooseBrush("Second ground");
        me.press(Qt::Key_F);
        me.click({7, 3});
        QCOMPARE(me.tileOn({7, 3}), 9);
        QCOMPARE(me.tileOn({13, 3}), 1);
        QCOMPARE(me.seams(), 0U);
    }

    void aRefusedCellSaysWhy() {
        const Landscaper me;
        me.click({5, 3});
        me.chooseBrush("Water");
        me.moveTo({7, 3});
        QVERIFY(Designer::visibleText(*me.window->statusBar()).contains("a cliff is too near"));
        const QSignalSpy messages(&me.document(), &editor::Document::messagePosted);
        me.click({7, 3});
        QVERIFY(messages.value(0).value(0).toString().startsWith("Not painted at 7, 3: Its edge"));
        QCOMPARE(me.document().undoStack().count(), 1);
    }

    void flippingTurnsTheShoresOfThisArea() {
        const Landscaper me;
        me.choose("area", "Gruntz in Space");
        me.chooseBrush("Death area");
        me.drag({4, 3}, {6, 3});
        me.press(Qt::Key_R);
        me.drag({3, 2}, {7, 4});
        me.press(Qt::Key_X);
        QCOMPARE(me.tileOn({3, 3}), 111);
        me.press(Qt::Key_Z);
        QCOMPARE(me.seams(), 0U);
    }

    void aPaintedSwitchAsksForItsTarget() {
        const Landscaper me(Map().tile({6, 2}, 251));
        me.chooseTile("Green toggle switch");
        me.click({4, 2});
        me.click({6, 2});
        QCOMPARE(me.tileOn({6, 2}), 251);
        for (const maze::Problem& problem : me.document().problems()) {
            QCOMPARE(problem.kind.severity, maze::Severity::Note);
        }
    }

    void mendEdgesShowsFirstAndIsOneStep() {
        const Landscaper me(withBareLake());
        const auto mend = [&] { me.window->commands()["gruntz.mendEdges"]->trigger(); };
        QString shown;
        QVERIFY(me.inDialogs(mend, {[&] {
                                 shown = Designer::visibleText(*QApplication::activeModalWidget());
                                 me.clickButton("Cancel");
                             }}));
        QVERIFY2(shown.contains("can no longer walk on 3,"), qPrintable(shown));
        QVERIFY(!me.document().isModified());

        me.press(Qt::Key_R);
        me.drag({1, 1}, {9, 6});
        QVERIFY(me.inDialogs(mend, {[&] { me.clickButton("Mend"); }}));
        QCOMPARE(me.tileOn({3, 2}), 144);
        QCOMPARE(me.tileOn({12, 3}), 39);
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!me.document().isModified());
    }
};

MAZE_SUITE(TerrainBrushTest)
#include "terrain_brush_test.moc"
