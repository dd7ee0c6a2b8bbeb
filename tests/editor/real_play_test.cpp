#include "editor/canvas/board_view.h"
#include "tests/editor/designer.h"
#include "tests/support/json.h"

#include <QApplication>
#include <QComboBox>
#include <QTreeWidget>

using namespace testing;
using maze::Cell;

namespace {

struct Player : Designer {
    using Designer::Designer;

    editor::BoardView& board() const { return *page().board(); }
    QPoint pointInPlay(Cell cell) const { return board().rectOf({cell, {1, 1}}).center().toPoint(); }
    void run(int ticks) const {
        for (int tick = 0; tick < ticks; ++tick) {
            page().playPane()->session().stepOnce();
        }
    }

    /// Makes this script the only Java that there is.
    void standIn(const std::string& script) const {
        QDir(folder.path()).mkpath("java/bin");
        QFile::setPermissions(writeInto(folder, "java/bin/java", "#!/bin/sh\n" + script),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        setVariable("JAVA_HOME", folder.filePath("java"));
    }

    QString complaintAfterStart() const {
        QString said;
        inDialogs([&] { press(Qt::CTRL | Qt::SHIFT | Qt::Key_F5); }, {[&] {
                      said = visibleText(*QApplication::activeModalWidget());
                      clickButton("OK");
                  }});
        return said;
    }
};

} // namespace

class RealPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksSteerAndADoubleClickTurnsAKey() {
        const Player me("PX  ../ X XXX/ k XXX/XXXDXX", "");
        me.press(Qt::Key_F5);
        me.click(&me.board(), me.pointInPlay({2, 2}));
        me.run(400);
        QCOMPARE(me.snapshot()["player"]["x"], 2);
        QCOMPARE(me.snapshot()["inventory"]["key"], 1);
        QTest::mouseDClick(me.window->windowHandle(), Qt::LeftButton, {},
                           me.board().mapTo(me.window.get(), me.pointInPlay({3, 3})));
        QCOMPARE(me.snapshot()["grid"][3], "XXX|XX");
    }

    void aWinThatTheGameWouldNotHonourIsNotKept() {
        const Player me("XXXXX/XP,.X/XXXXX", "");
        me.press(Qt::Key_F5);
        me.hold(Qt::Key_Right);
        me.run(500);
        QVERIFY(Designer::visibleText(*me.window).contains("No win in the real game"));
        QVERIFY(me.page().runs().wins().win() == nullptr);
    }

    void aTallLevelIsPlayedWholeUnlessItsViewIsClipped() {
        std::string grid = "P." + std::string(26, 'X');
        for (int row = 1; row < 31; ++row) {
            grid += '/' + std::string(28, 'X');
        }
        const Player whole(grid, "");
        whole.press(Qt::Key_F5);
        QVERIFY(whole.board().visibleBoard().contains(QRectF(0, 0, 28, 31)));

        const Player clipped(grid, "VWID: 5\nVHI: 4");
        clipped.press(Qt::Key_F5);
        const QImage seen = clipped.board().grab().toImage();
        QCOMPARE(seen.pixel(clipped.pointInPlay({6, 1})), seen.pixel(1, 1));
        QVERIFY(seen.pixel(clipped.pointInPlay({4, 1})) != seen.pixel(1, 1));
    }

    void theRealGameGetsTheUnsavedLevelInAScratchFolder() {
#ifdef Q_OS_WIN
        QSKIP("The stand-in for Java is a shell script.");
#endif
        const Player me("P. ", "");
        const QString jar = writeInto(me.folder, "my game; $(x).jar", "");
        me.window->workspace().preferences().setGamePath("mcminos/jar", jar);
        me.standIn(
            R"({ printf '%s\n' "$@"; cat levels/list levels/c/a.asx; } >"$0.new"; mv "$0.new" "$0.seen")");
        me.click({2, 0});
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F5);
        AWAIT(QFile::exists(me.folder.filePath("java/bin/java.seen")));
        COMPARE_TEXT(contentsOf(me.folder.filePath("java/bin/java.seen")),
                     "-Dfile.encoding=UTF-8\n-jar\n" + jar.toStdString() + "\nc/a\n" + levelText("P.X"));

        me.standIn("echo 'Invalid or corrupt jarfile' >&2; exit 1");
        QVERIFY(me.complaintAfterStart().contains("Invalid or corrupt jarfile"));
        const QString path = qEnvironmentVariable("PATH");
        setVariable("JAVA_HOME", {});
        setVariable("PATH", me.folder.path());
        const QString said = me.complaintAfterStart();
        setVariable("PATH", path);
        QVERIFY(said.contains("It needs Java"));
    }

    void aRatingShowsWhereHeDiesUntilTheNextEdit() {
        const Player me("XXXXXXXX/XP..G..X/XXXXXXXX", "");
        me.press(Qt::SHIFT | Qt::Key_F7);
        AWAIT(Designer::visibleText(*me.window).contains("A model player won 0 of 100 runs."));
        QCOMPARE(me.find<QTreeWidget>("rating")->topLevelItem(0)->text(1), "3.0");
        QVERIFY(!me.page().runs().overlay().heat.empty());
        me.click({6, 1});
        QVERIFY(me.page().runs().overlay().heat.empty());
    }

    void theSolversBannerLeavesTheCanvasAlone() {
        // At every other height, the centred level starts on half a pixel.
        for (const int height : {720, 721, 722}) {
            const Player me("P./../../../../../../../..", "");
            me.window->resize(me.window->width(), height);
            testing::waitUntilIdle();
            const QPoint before = me.pointOn({1, 8});
            me.press(Qt::Key_F7);
            AWAIT(Designer::visibleText(*me.window).contains("It can be won"));
            QCOMPARE(me.pointOn({1, 8}), before);
            me.clickButton("Close");
            QCOMPARE(me.pointOn({1, 8}), before);
        }
    }

    void growingCarriesTheBorderAlong() {
        const Player me("XXXX/ P. /XXXZ", "");
        QVERIFY(me.inDialogs([&] { me.window->commands()["level.resize"]->trigger(); },
                             {[&] { me.type("6\t4\r"); }}));
        COMPARE_TEXT(me.grid(), "XXXXXX/ P.   /X    Z/XXXZZZ");
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.grid(), "XXXX/ P. /XXXZ");
    }

    void aMenuIconIsPickedByNameAndPicture() {
        const Player me("P.", "");
        me.choose("SYMBOL", "Umbrella");
        COMPARE_TEXT(me.value("SYMBOL"), "extras_umbrella");
        const auto* const box = me.find<QComboBox>("SYMBOL");
        for (int row = 0; row < box->count(); ++row) {
            const QImage picture = box->itemIcon(row).pixmap(24).toImage();
            QImage blank = picture;
            blank.fill(Qt::transparent);
            QVERIFY2(picture != blank, qPrintable(box->itemText(row)));
        }
    }
};

MAZE_SUITE(RealPlayTest)
#include "real_play_test.moc"
