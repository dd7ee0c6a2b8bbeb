#include "editor/canvas/minimap.h"
#include "libmaze/core/random.h"
#include "tests/editor/designer.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

using namespace testing;
using maze::Cell;

namespace {

constexpr std::string_view empty5x4 = "     /     /     /     ";

QImage shown(const Designer& me, Cell cell) {
    return me.page()
        .view()
        .grab(me.page().view().rectOf({cell, {1, 1}}).toRect().adjusted(8, 8, -8, -8))
        .toImage();
}

} // namespace

/// The tools, and moving about the level.
class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachToolPaintsItsShapeInOneUndoStep_data() {
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const QString blank = QString::fromUtf8(empty5x4);
        QTest::newRow("brush") << int{Qt::Key_B} << blank << "XXXX /   X /   X /     ";
        QTest::newRow("line") << int{Qt::Key_L} << blank << "XX   / XX  /  XX /     ";
        QTest::newRow("rectangle") << int{Qt::Key_P} << blank << "XXXX /XXXX /XXXX /     ";
        QTest::newRow("outline") << int{Qt::Key_O} << blank << "XXXX /X  X /XXXX /     ";
        QTest::newRow("fill") << int{Qt::Key_F} << " .   /..   /  .  /  .  " << " .XXX/..XXX/  .XX/  .XX";
        QTest::newRow("eraser") << int{Qt::Key_E} << "...../...../...../....." << "    ./... ./... ./.....";
    }
    void eachToolPaintsItsShapeInOneUndoStep() {
        QFETCH(const int, key);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const Designer me(before.toStdString(), "");
        me.press(static_cast<Qt::Key>(key));
        me.buttonDown({0, 0});
        me.moveTo({3, 0});
        me.buttonUp({3, 2});
        COMPARE_TEXT(me.grid(), after.toStdString());
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.grid(), before.toStdString());
        QVERIFY(!me.document().isModified());
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        COMPARE_TEXT(me.grid(), after.toStdString());
    }

    void aPreviewShowsButEscCancelsIt() {
        const Designer me(empty5x4, "");
        me.moveTo({4, 3});
        const QImage bare = shown(me, {1, 1});
        me.moveTo({1, 1});
        QVERIFY(shown(me, {1, 1}) != bare);
        QVERIFY(Designer::visibleText(*me.window).contains("1, 1   Floor"));
        me.buttonDown({1, 1});
        me.moveTo({3, 1});
        QVERIFY(shown(me, {1, 1}) != bare);
        me.press(Qt::Key_Escape);
        me.buttonUp({4, 3});
        QCOMPARE(shown(me, {1, 1}), bare);
        QCOMPARE(me.document().undoStack().count(), 0);
    }

    void shiftClickDrawsALineAndRightClickPicks() {
        const Designer me("k    /     ", "");
        me.click({0, 0}, Qt::RightButton);
        me.click({0, 1});
        me.click({3, 1}, Qt::LeftButton, Qt::ShiftModifier);
        COMPARE_TEXT(me.grid(), "k    /kkkk ");
        me.press(Qt::Key_I);
        me.click({1, 0});
        me.click({1, 1});
        COMPARE_TEXT(me.grid(), "k    /k kk ");
    }

    void aCapturedStampTurnsWithItsArrowsAndCanBeStored() {
        const Designer me(">k   /     /     /     ", "");
        me.drag({0, 0}, {1, 0}, Qt::RightButton);
        me.press(Qt::CTRL | Qt::Key_3);
        me.press(Qt::Key_X);
        me.click({0, 1});
        me.press(Qt::Key_Z);
        me.click({4, 0});
        me.press(Qt::Key_Escape);
        me.click({4, 3});
        me.press(Qt::Key_3);
        me.click({0, 3});
        COMPARE_TEXT(me.grid(), ">k  k/k<  ^/     />k  X");
    }

    void mirroredPaintingTurnsArrowsButMakesOneMcMinos() {
        const Designer me(empty5x4, "");
        me.press(Qt::Key_M);
        me.press(Qt::SHIFT | Qt::Key_M);
        me.chooseTile("One-way right");
        me.click({0, 0});
        me.chooseTile("McMinos");
        me.click({1, 1});
        COMPARE_TEXT(me.grid(), ">   </ P   /     />   <");
    }

    void aCastleIsPlacedWholeEvenAtTheEdge() {
        const Designer me(empty5x4, "");
        me.chooseTile("Castle");
        me.drag({0, 0}, {4, 0});
        me.click({4, 3});
        COMPARE_TEXT(me.grid(), "CCCC /CCCC /   CC/   CC");
        me.press(Qt::Key_E);
        me.click({3, 3});
        COMPARE_TEXT(me.grid(), "CCCC /CCCC /     /     ");
    }

    void selectionsCombineAndBoundPainting() {
        const Designer me(empty5x4, "");
        me.press(Qt::Key_R);
        me.drag({0, 0}, {2, 2});
        me.drag({4, 0}, {4, 3}, Qt::LeftButton, Qt::ShiftModifier);
        me.click({1, 1}, Qt::LeftButton, Qt::ControlModifier);
        me.drag({0, 0}, {4, 1}, Qt::LeftButton, Qt::ControlModifier | Qt::ShiftModifier);
        me.press(Qt::Key_F);
        me.click({0, 0});
        COMPARE_TEXT(me.grid(), "XXX X/X X X/     /     ");

        me.press(Qt::Key_Escape);
        me.press(Qt::Key_W);
        me.click({4, 0});
        me.press(Qt::Key_Delete);
        COMPARE_TEXT(me.grid(), "XXX  /X X  /     /     ");
        me.press(Qt::Key_S);
        me.click({0, 0});
        QCOMPARE(me.document().selection().cells().size(), 5U);
    }

    void draggingASelectionMovesOrCopiesItsTiles() {
        const Designer me("P>   /     /     /     ", "");
        me.press(Qt::Key_R);
        me.drag({0, 0}, {1, 0});
        me.drag({0, 0}, {4, 1});
        COMPARE_TEXT(me.grid(), "     /   P>/     /     ");
        me.buttonDown({3, 1});
        me.buttonUp({0, 2}, Qt::LeftButton, Qt::ControlModifier);
        me.press(Qt::Key_Down);
        me.press(Qt::Key_X);
        COMPARE_TEXT(me.grid(), "     /    >/     /<P   ");
        for (int step = 0; step < 4; ++step) {
            me.press(Qt::CTRL | Qt::Key_Z);
        }
        COMPARE_TEXT(me.grid(), "P>   /     /     /     ");
        QVERIFY(me.document().selection().bounds() == (maze::Area{{0, 0}, {2, 1}}));
    }

    void movedTilesFloatOverWhatTheyPass() {
        const Designer me("k.CC P/..CC X", "");
        me.press(Qt::Key_R);
        me.click({0, 0});
        for (int step = 0; step < 5; ++step) {
            me.press(Qt::Key_Right);
        }
        COMPARE_TEXT(me.grid(), " .CC k/..CC X");
        me.drag({5, 0}, {0, 1});
        COMPARE_TEXT(me.grid(), " .CC P/k.CC X");
        me.press(Qt::Key_Escape);
        me.click({0, 1});
        me.press(Qt::Key_Up);
        COMPARE_TEXT(me.grid(), "k.CC P/ .CC X");
    }

    void aCastleStaysWholeWhenMovedMirroredOrOverlapped() {
        const Designer me(empty5x4, "");
        me.press(Qt::Key_M);
        me.chooseTile("Castle");
        me.click({1, 0});
        COMPARE_TEXT(me.grid(), " CC  / CC  /     /     ");
        me.click({2, 1});
        COMPARE_TEXT(me.grid(), "     /  CC /  CC /     ");
        me.press(Qt::Key_R);
        me.click({2, 1});
        me.drag({2, 1}, {0, 2});
        COMPARE_TEXT(me.grid(), "     /     /CC   /CC   ");
    }

    void tilesGoToAndComeFromATextEditor() {
        const Designer me("Xä   /.k   /     /     ", "");
        me.press(Qt::Key_R);
        me.drag({0, 0}, {1, 1});
        me.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Xä\n.k\n");
        me.press(Qt::CTRL | Qt::Key_V);
        me.click({3, 0});
        QGuiApplication::clipboard()->setText("ZZZ\r\nb\r\n");
        me.press(Qt::CTRL | Qt::Key_V);
        me.click({1, 2});
        COMPARE_TEXT(me.grid(), "   Xä/   .k/ZZZ  /b    ");
    }

    void aTileIsReplacedAndTheLevelResized() {
        const Designer me("PX./XX ", "");
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F); }, {[&] {
                                 QCOMPARE(me.find<QComboBox>("find")->currentText(), "Wall (3)");
                                 me.find<QComboBox>("replacement")->setFocus();
                                 me.type("Key");
                                 me.clickButton("Replace All");
                             }}));
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_R); }, {[&] {
                                 me.type("4\t1\t");
                                 me.clickButton("Top right");
                                 QVERIFY(Designer::visibleText(*me.window).contains("will be cut off: 2"));
                                 me.clickButton("Resize");
                             }}));
        me.press(Qt::CTRL | Qt::Key_E);
        COMPARE_TEXT(me.grid(), ".Pk.");
        QCOMPARE(me.document().undoStack().count(), 3);
    }

    void zoomKeepsThePointerOnItsCellAndEveryWayOfPanningWorks() {
        const Designer me("P.", "LWID: 60\nLHI: 40");
        editor::EditView& view = me.page().view();
        const QPoint at = view.rectOf({{40, 25}, {1, 1}}).center().toPoint();
        const double fitted = view.zoom();
        me.turnWheel(&view, at, {0, 120 * 8}, Qt::ControlModifier);
        QVERIFY(view.zoom() > 3 * fitted);
        QVERIFY(view.cellAt(at) == (Cell{40, 25}));

        const QPoint before = me.pointOn({40, 25});
        me.turnWheel(&view, at, {-60, 120});
        QCOMPARE(me.pointOn({40, 25}) - before, QPoint(-32, 64));
        const QPoint target = me.pointOn({39, 24});
        me.drag({40, 25}, {39, 24}, Qt::MiddleButton);
        QCOMPARE(me.pointOn({40, 25}), target);
        me.hold(Qt::Key_Space);
        me.drag({39, 24}, {40, 25});
        me.letGo(Qt::Key_Space);
        QCOMPARE(me.pointOn({39, 24}), target);
        QVERIFY(!me.document().isModified());

        me.click(me.find<editor::Minimap>());
        QVERIFY(QLineF(view.visibleBoard().center(), {30, 20}).length() < 2);
        me.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(view.zoom(), 1.0);
        me.press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(view.zoom(), fitted);
    }

    void onlyAWrappingEdgeShowsTheFarSide() {
        const Designer me("P.   /     ", "SCROLLX: 1");
        const QImage beside = shown(me, {-1, 0});
        const QImage above = shown(me, {4, -1});
        me.drag({4, 0}, {4, 1});
        QVERIFY(shown(me, {-1, 0}) != beside);
        QCOMPARE(shown(me, {4, -1}), above);
    }

    void randomUseUndoesToTheOriginalBytes() {
        Designer me;
        const std::string original =
            "; old\r\nLWID: 6 ;w\r\nLHI: 5\r\nODD: 1\r\nLEVEL:\r\nP.\xE4\r\n CC!  more\r\n CC\r\n# end";
        me.open("old.asx", original);
        maze::Random random(7);
        const std::array<QKeyCombination, 22> keys{Qt::Key_B,
                                                   Qt::Key_L,
                                                   Qt::Key_P,
                                                   Qt::Key_O,
                                                   Qt::Key_F,
                                                   Qt::Key_E,
                                                   Qt::Key_R,
                                                   Qt::Key_W,
                                                   Qt::Key_S,
                                                   Qt::Key_X,
                                                   Qt::Key_Z,
                                                   Qt::Key_M,
                                                   Qt::Key_Delete,
                                                   Qt::Key_Escape,
                                                   Qt::Key_Left,
                                                   Qt::CTRL | Qt::Key_A,
                                                   Qt::CTRL | Qt::Key_X,
                                                   Qt::CTRL | Qt::Key_V,
                                                   Qt::CTRL | Qt::Key_E,
                                                   Qt::CTRL | Qt::Key_Z,
                                                   Qt::CTRL | Qt::Key_Y,
                                                   Qt::Key_I};
        const auto anyCell = [&] {
            return Cell{static_cast<int>(random.below(6)), static_cast<int>(random.below(5))};
        };
        for (int step = 0; step < 150; ++step) {
            if (random.oneIn(4)) {
                me.chooseTile(std::array{"Castle", "McMinos", "Wall", "One-way up"}[random.below(4)]);
            }
            me.press(keys[random.below(keys.size())]);
            me.page().view().fit();
            me.drag(anyCell(), anyCell(), random.oneIn(6) ? Qt::RightButton : Qt::LeftButton);
        }
        QVERIFY(me.document().undoStack().index() > 30);
        while (me.document().undoStack().canUndo()) {
            me.press(Qt::CTRL | Qt::Key_Z);
        }
        me.press(Qt::CTRL | Qt::Key_S);
        COMPARE_TEXT(contentsOf(me.document().path()), original);
    }
};

MAZE_SUITE(CanvasTest)
#include "canvas_test.moc"
