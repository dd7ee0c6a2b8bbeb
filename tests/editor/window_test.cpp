#include "editor/art/theme.h"
#include "libmaze/core/system/system.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/support/json.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

using namespace testing;
using editor::Mode;

/// Files, tabs and the window as a whole.
class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewLevelIsPaintedPlayedToAWinSavedAndReopened() {
        const Designer me;
        QVERIFY(me.inDialogs([&] { me.clickButton("New Level…"); }, {[&] {
                                 me.type("My yard\t\t7\t4");
                                 me.press(Qt::Key_Return);
                             }}));
        COMPARE_TEXT(me.grid(), "XXXXXXX/X     X/X  P .X/XXXXXXX");

        me.drag({1, 1}, {5, 1});
        me.chooseTile("McMinos");
        me.click({1, 2});
        me.chooseTile("Pea");
        me.drag({2, 2}, {4, 2});
        const std::string painted = "XXXXXXX/XXXXXXX/XP....X/XXXXXXX";
        COMPARE_TEXT(me.grid(), painted);

        me.click(me.find<QLineEdit>("AUTHOR"));
        me.type("Jane");
        me.find<QComboBox>("MCSPEED")->setFocus();
        me.press(Qt::Key_Down);
        me.press(Qt::Key_Down);
        COMPARE_TEXT(me.value("MCSPEED"), "4");

        me.press(Qt::Key_F5);
        me.hold(Qt::Key_Right);
        AWAIT(me.snapshot()["status"] == "won");
        me.letGo(Qt::Key_Right);
        QCOMPARE(me.snapshot()["tick"], 4 * 16);
        QVERIFY(Designer::visibleText(me.page()).contains("Level won!"));
        me.press(Qt::Key_Escape);
        COMPARE_TEXT(me.grid(), painted);
        QCOMPARE(me.window->windowTitle(), "my_yard.asx * - Mazewright");

        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_S); }, {[&] {
                                 me.press(Qt::CTRL | Qt::Key_A);
                                 me.type(me.folder.filePath("first"));
                                 me.press(Qt::Key_Return);
                             }}));
        QCOMPARE(me.window->windowTitle(), "first.asx - Mazewright");
        me.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(me.window->workspace().page() == nullptr);

        me.clickButton("first.asx");
        AWAIT(me.window->workspace().page() != nullptr);
        COMPARE_TEXT(me.grid(), painted);
        COMPARE_TEXT(me.value("TITLE") + me.value("AUTHOR") + me.value("MCSPEED"), "My yardJane4");
    }

    void aSampleOpensAsACopy() {
        const Designer me;
        me.clickButton("First bites");
        AWAIT(me.window->workspace().page() != nullptr);
        QVERIFY(me.document().path().isEmpty());
        QVERIFY(!me.document().isModified());
        QCOMPARE(me.window->workspace().count(), 1);
    }

    void closingWithUnsavedWorkAsksFirst() {
        const Designer me("P..", "");
        const QString path = me.document().path();
        const auto answer = [&](QKeyCombination key, const char* button) {
            return me.inDialogs([&] { me.press(key); }, {[&] { me.clickButton(button); }});
        };
        me.click({2, 0});
        QVERIFY(answer(Qt::CTRL | Qt::Key_Q, "Cancel"));
        QVERIFY(me.window->isVisible());
        QVERIFY(me.document().isModified());
        QVERIFY(answer(Qt::CTRL | Qt::Key_W, "Don't Save"));
        COMPARE_TEXT(contentsOf(path), levelText("P.."));

        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        // Typed but never entered: it is work all the same.
        me.click(me.find<QLineEdit>("AUTHOR"));
        me.type("Al");
        QVERIFY(me.inDialogs([&] { me.window->close(); }, {[&] { me.clickButton("Save"); }}));
        QVERIFY(!me.window->isVisible());
        QVERIFY(contentsOf(path).find("AUTHOR: Al\n") != std::string::npos);
    }

    void aFailedSaveSaysWhyAndKeepsTheWork() {
        if (maze::isWindows) {
            QSKIP("A folder that the editor watches does not vanish here.");
        }
        Designer me;
        me.open("sub/level.asx", levelText("P.."));
        me.click({2, 0});
        QDir(me.folder.filePath("sub")).removeRecursively();
        QString said;
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_S); }, {[&] {
                                 said = Designer::visibleText(*QApplication::activeModalWidget());
                                 me.clickButton("OK");
                             }}));
        QVERIFY2(said.contains("level.asx: cannot be written"), qPrintable(said));
        QVERIFY(me.document().isModified());
    }

    void droppedFilesOpenInTabsOnce() {
        const Designer me("P.", "");
        const QString name = maze::isWindows ? "ü & b.asx" : "ü & <b>.asx";
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeInto(me.folder, name, levelText("P.k"))),
                      QUrl::fromLocalFile(me.document().path())});
        const QPoint at = me.pointOn({0, 0});
        QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(me.window->windowHandle(), &enter);
        QCoreApplication::sendEvent(me.window->windowHandle(), &drop);
        AWAIT_EQUAL(me.window->workspace().count(), 2);
        COMPARE_TEXT(me.grid(), "P.");
        me.press(Qt::CTRL | Qt::Key_Tab);
        COMPARE_TEXT(me.grid(), "P.k");
        QCOMPARE(me.window->windowTitle(), name + " - Mazewright");
    }

    void aForeignFileIsRefusedByName() {
        Designer me;
        QString said;
        QVERIFY(me.inDialogs([&] { me.open("photo.asx", "GIF89a"); }, {[&] {
                                 said = Designer::visibleText(*QApplication::activeModalWidget());
                                 me.press(Qt::Key_Return);
                             }}));
        QVERIFY(said.contains("photo.asx: not a level"));
        QVERIFY(me.window->workspace().pages().isEmpty());
    }

    void theLayoutIsRememberedEvenWhilePanelsAreAway() {
        {
            const Designer me("P.", "");
            me.find<QDockWidget>("minimap")->close();
            me.window->resizeDocks({me.find<QDockWidget>("palette")}, {333}, Qt::Horizontal);
            me.press(Qt::CTRL | Qt::Key_G);
            me.press(Qt::Key_Tab);
            QVERIFY(me.find<QDockWidget>() == nullptr);
            me.window->close();
        }
        Designer me(true);
        me.open("level.asx", levelText("P."));
        QVERIFY(me.find<QDockWidget>("minimap") == nullptr);
        QVERIFY(me.find<QDockWidget>("properties") != nullptr);
        QCOMPARE(me.find<QDockWidget>("palette")->width(), 333);
        QVERIFY(!me.window->commands()["view.grid"]->isChecked());
    }

    void filesAndCommandsAreFoundByTyping() {
        const Designer me("P.", "");
        writeInto(me.folder, "below/neighbour.asx", levelText("P. "));
        const auto pick = [&](QKeyCombination key, const QString& words) {
            return me.inDialogs([&] { me.press(key); }, {[&] { me.type(words + u'\r'); }});
        };
        QVERIFY(pick(Qt::CTRL | Qt::Key_P, "neigh"));
        QVERIFY(pick(Qt::CTRL | Qt::SHIFT | Qt::Key_P, "peas fill"));
        COMPARE_TEXT(me.grid(), "P..");
    }

    void noTwoCommandsOfAModeShareAKeyAndTheManualListsThemAll() {
        Designer me;
        const QString manual = QString::fromStdString(contentsOf(sourceFolder() / "docs/shortcuts.md"));
        const auto verify = [&](Mode excluded) {
            QSet<QKeySequence> taken;
            for (const auto& entry : me.window->commands().entries()) {
                for (const QKeySequence& key : entry.command.mode == excluded || !entry.action->isVisible()
                                                   ? QList<QKeySequence>()
                                                   : entry.action->shortcuts()) {
                    QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                    taken << key;
                    const bool numbered = entry.command.id.back() >= '2' && entry.command.id.back() <= '8';
                    QVERIFY2(numbered || manual.contains(u'`' + key.toString() + u'`'),
                             qPrintable(key.toString()));
                }
            }
        };
        for (const maze::Game* const game : maze::games()) {
            me.open(QString::fromStdString(std::string(game->id())) + ".json",
                    maze::jsonFormOf(*game->create({}).value()));
            verify(Mode::Editing);
            verify(Mode::Playing);
            me.press(Qt::Key_T);
            verify(Mode::Playing);
        }
    }

    void theToolBarWorksAndKeepsPlayInANarrowWindow() {
        const Designer me("P.", "");
        me.clickButton("Eraser");
        me.click({1, 0});
        COMPARE_TEXT(me.grid(), "P ");
        me.window->resize(560, 400);
        AWAIT_EQUAL(me.window->width(), 560);
        QVERIFY(me.find<QAbstractButton>("playButton") != nullptr);
        me.click(me.find<QAbstractButton>("playButton"));
        QVERIFY(me.page().playPane() != nullptr);
    }

    void theThemeCanBeChosen() {
        const Designer me("P.", "");
        const auto brightness = [&] { return me.window->grab().toImage().pixelColor(640, 5).lightness(); };
        me.window->commands()["theme.dark"]->trigger();
        AWAIT(brightness() < 80);
        me.window->commands()["theme.light"]->trigger();
        AWAIT(brightness() > 200);
    }
};

MAZE_SUITE(WindowTest)
#include "window_test.moc"
