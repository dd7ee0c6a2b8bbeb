#include "editor/common/paths.h"
#include "tests/editor/designer.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QVBoxLayout>

using namespace testing;

namespace {

struct Visitor : Designer {
    using Designer::Designer;

    void start(const QStringList& paths = {}) {
        window.reset();
        window = std::make_unique<editor::MainWindow>();
        window->start(paths);
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
        QCoreApplication::processEvents();
    }
    void restart(const QStringList& paths = {}) {
        QVERIFY(window->close());
        start(paths);
    }
    void openSet() const {
        QDir(folder.path()).mkpath("set/easy");
        writeInto(folder, "set/easy/one.asx", levelText("P."));
        window->workspace().open(writeInto(folder, "set/list", "easy/one\n"));
        QCoreApplication::processEvents();
    }
    void openMaze() const {
        window->workspace().openSample(":/samples/challenge/1-The-Riddle-Tower.json");
        QCoreApplication::processEvents();
    }
    void playAndStop() const {
        press(Qt::Key_F5);
        QVERIFY(page().playPane() != nullptr);
        press(Qt::Key_F5);
    }
    QDockWidget& dock(const char* name) const { return *window->findChild<QDockWidget*>(name); }
    bool sees(const char* name) const { return !dock(name).visibleRegion().isEmpty(); }
    QStringList tabs() const {
        QStringList names;
        for (const editor::LevelPage* const each : window->workspace().pages()) {
            names << each->document().fileName();
        }
        return names;
    }

    /// As a Russian keyboard sends it under X11.
    void sendRussian(QEvent::Type type, QChar letter, Qt::KeyboardModifiers modifiers = {}) const {
        const QMap<QChar, quint32> scanCodes{{u'у', 26}, {u'ы', 39}, {u'в', 40}, {u'а', 41}, {u'я', 52}};
        const quint32 scanCode = scanCodes[letter] - (QSysInfo::productType() == u"windows" ? 8 : 0);
        QKeyEvent event(type, letter.toUpper().unicode(), modifiers, scanCode, 0, 0, letter);
        QCoreApplication::sendEvent(window->windowHandle(), &event);
    }
    void pressRussian(QChar letter, Qt::KeyboardModifiers modifiers = {}) const {
        sendRussian(QEvent::KeyPress, letter, modifiers);
        sendRussian(QEvent::KeyRelease, letter, modifiers);
    }
};

/// With a title bar, which the tests' screen does not draw.
bool fitsScreen(const QWidget& window) {
    const QSize framed = window.size() + QSize(2, 30);
    return framed.boundedTo(window.screen()->availableSize()) == framed;
}

} // namespace

/// The window on a desktop: small screens, keyboards, and what lasts from one start to the next.
class DesktopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstWindowFitsTheScreen() {
        Visitor me;
        me.start();
        QVERIFY(fitsScreen(*me.window));
    }

    void aDialogTallerThanTheScreenScrollsAboveItsButtons() {
        const Visitor me;
        QDialog dialog(me.window.get());
        auto* const column = new QVBoxLayout(&dialog);
        auto* const field = new QLineEdit;
        field->setMinimumHeight(5000);
        auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
        column->addWidget(field);
        column->addWidget(buttons);
        field->setFocus();
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QVERIFY(fitsScreen(dialog));
        QVERIFY(field->isVisible());
        AWAIT(field->hasFocus());
        AWAIT_EQUAL(buttons->visibleRegion().boundingRect(), buttons->rect());
    }

    void panelsKeepTheirSizes() {
        Visitor me;
        me.start();
        me.open("level.asx", levelText("P."));
        const QSize minimap = me.dock("minimap").size();
        me.playAndStop();
        QCOMPARE(me.dock("minimap").size(), minimap);
        me.restart();
        QCOMPARE(me.dock("minimap").size(), minimap);
        // From the start page, where they are put away.
        me.press(Qt::CTRL | Qt::Key_W);
        me.restart();
        me.open("level.asx", levelText("P."));
        QCOMPARE(me.dock("minimap").size(), minimap);
    }

    void noEmptyDockIsLeftOfASet() {
        Visitor me;
        me.openSet();
        QVERIFY(me.window->close());
        me.window.reset();
        QVERIFY(QDir(me.folder.filePath("set")).removeRecursively());
        me.start();
        QVERIFY(me.dock("levelSetDock").isHidden());
    }

    void aPlayTestLeavesTheSameTabInFront() {
        const Visitor me("P.", "");
        me.openSet();
        me.playAndStop();
        QVERIFY(me.sees("levelSetDock"));
        me.press(Qt::CTRL | Qt::Key_F);
        QVERIFY(me.sees("palette"));
        me.playAndStop();
        QVERIFY(me.sees("palette"));
    }

    void aPlayTestLeavesAZoomedMapWhereItWas() {
        const Visitor me;
        me.openMaze();
        me.press(Qt::CTRL | Qt::Key_Plus);
        const QRectF seen = me.page().view().visibleBoard();
        me.playAndStop();
        QCOMPARE(me.page().view().visibleBoard(), seen);
    }

    void panningEndsWhenTheMapLosesTheFocus() {
        const Visitor me;
        me.openMaze();
        me.hold(Qt::Key_Space);
        QCOMPARE(me.page().view().cursor().shape(), Qt::OpenHandCursor);
        me.press(Qt::Key_F6);
        const QRectF seen = me.page().view().visibleBoard();
        me.dragIn(&me.page().view(), {5, 5}, {60, 60});
        QCOMPARE(me.page().view().visibleBoard(), seen);
    }

    void theStatusBarForgetsAClosedLevel() {
        Visitor me("P.", "");
        me.open("other.asx", levelText("P.."));
        me.moveTo({1, 0});
        QVERIFY(!me.find<QLabel>("pointer")->text().isEmpty());
        me.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(me.find<QLabel>("pointer")->text(), "");
    }

    void tabsAndSetComeBack() {
        Visitor me("P.", "");
        me.open("b, c.asx", levelText("P."));
        me.openMaze();
        me.open("last.asx", levelText("P."));
        me.window->workspace().setCurrentIndex(1);
        me.openSet();
        me.restart();
        QCOMPARE(me.tabs(), QStringList({"level.asx", "b, c.asx", "last.asx"}));
        QCOMPARE(me.document().fileName(), "b, c.asx");
        QVERIFY(me.sees("levelSetDock"));
        me.press(Qt::CTRL | Qt::Key_F);
        me.restart();
        QVERIFY(me.sees("palette"));
        QVERIFY(!me.dock("levelSetDock").isHidden());
    }

    void aNamedFileComesInFrontAndAGoneOneIsLeftOut() {
        Visitor me("P.", "");
        me.open("gone.asx", levelText("P."));
        me.open("last.asx", levelText("P."));
        QVERIFY(me.window->close());
        QVERIFY(QFile::remove(me.folder.filePath("gone.asx")));
        me.start({me.folder.filePath("level.asx")});
        QCOMPARE(me.tabs(), QStringList({"level.asx", "last.asx"}));
        QCOMPARE(me.document().fileName(), "level.asx");
    }

    void aNameThatIsNotUtf8ComesBack() {
        if (QSysInfo::kernelType() != u"linux") {
            QSKIP("Names must be Unicode here.");
        }
        Visitor me;
        const std::filesystem::path path = editor::toPath(me.folder.path()) / "caf\xE9.asx";
        std::filesystem::rename(editor::toPath(writeInto(me.folder, "level.asx", levelText("P."))), path);
        me.window->workspace().open(editor::fromPath(path));
        me.restart();
        QCOMPARE(me.tabs().size(), 1);
        QVERIFY(editor::toPath(me.document().path()) == path);
    }

    void aCrashDoesNotBringBackOlderTabs() {
        Visitor me("P.", "");
        me.restart();
        QCOMPARE(me.tabs().size(), 1);
        me.start();
        QCOMPARE(me.tabs(), QStringList());
    }

    void reopeningCanBeSwitchedOff() {
        Visitor me("P.", "");
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_Comma); }, {[&] {
                                 QCoreApplication::processEvents();
                                 me.press(Qt::ALT | Qt::Key_R);
                                 AWAIT(!editor::Preferences().reopensFiles());
                                 me.clickButton("Close");
                             }}));
        me.restart();
        QCOMPARE(me.tabs(), QStringList());
    }

    void mnemonicsAreUnderlinedWhileAltIsHeld() {
        const Visitor me;
        const QImage plain = me.window->menuBar()->grab().toImage();
        me.hold(Qt::Key_Alt);
        QVERIFY(me.window->menuBar()->grab().toImage() != plain);
        me.click(&me.window->workspace(), QPoint(3, 60));
        me.letGo(Qt::Key_Alt);
        QCOMPARE(me.window->menuBar()->grab().toImage(), plain);
    }

    void shortcutsWorkOnARussianKeyboard() {
        const Visitor me("P..", "");
        me.pressRussian(u'у');
        QVERIFY(me.window->commands()["tool.eraser"]->isChecked());
        me.click(maze::Cell{1, 0});
        QVERIFY(me.document().isModified());
        me.pressRussian(u'ы', Qt::ControlModifier);
        QVERIFY(!me.document().isModified());
        me.pressRussian(u'а', Qt::AltModifier);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QApplication::activePopupWidget()->close();
    }

    void playKeysWorkOnARussianKeyboard() {
        const Visitor me("P..", "");
        me.press(Qt::Key_F5);
        QVERIFY(me.page().playPane() != nullptr);
        me.sendRussian(QEvent::KeyPress, u'в');
        AWAIT(me.page().playPane()->session().simulation().outcome() == maze::Outcome::Won);
    }

    void fieldsTakeCyrillic() {
        const Visitor me("P.", "");
        me.press(Qt::CTRL | Qt::Key_F);
        const auto* const field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QVERIFY(field != nullptr);
        me.pressRussian(u'у');
        me.pressRussian(u'ы');
        QCOMPARE(field->text(), QStringLiteral("уы"));
        me.pressRussian(u'я', Qt::ControlModifier);
        QCOMPARE(field->text(), "");
    }
};

MAZE_SUITE(DesktopTest)
#include "desktop_test.moc"
