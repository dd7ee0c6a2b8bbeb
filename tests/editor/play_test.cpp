#include "tests/editor/designer.h"
#include "tests/support/json.h"

#include <QApplication>
#include <QKeyEvent>

using namespace testing;

namespace {

editor::PlaySession& session(const Designer& me) {
    return me.page().playPane()->session();
}

/// Walks one cell with a tap that is over before any tick has run.
bool walk(const Designer& me, Qt::Key key) {
    const maze::Json from = me.snapshot()["player"];
    me.press(key);
    return comesTrue([&] {
        const maze::Json now = me.snapshot()["player"];
        return now != from && now["px"] == now["x"].get<int>() * 128 &&
               now["py"] == now["y"].get<int>() * 128;
    });
}

} // namespace

/// The play-test.
class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playBeginsPausedWithTheStoryAndSuspendsEditing() {
        const Designer me("P  X.", "BODY: <b>Eat</b>\nMCSPEED: 4");
        me.click({2, 0});
        me.press(Qt::Key_F5);
        QVERIFY(!session(me).isRunning());
        QVERIFY(Designer::visibleText(me.page()).contains("Test\n<b>Eat</b>"));
        QCOMPARE(me.snapshot()["grid"][0], "  XX.");
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(walk(me, Qt::Key_D));
        me.press(Qt::Key_Escape);
        QVERIFY(me.page().playPane() == nullptr);
        COMPARE_TEXT(me.grid(), "P XX.");
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.grid(), "P  X.");
    }

    void withNobodyToPlayItSaysSoButPlayFromHereWorks() {
        const Designer me("X  .", "");
        me.press(Qt::Key_F5);
        QVERIFY(me.page().playPane() == nullptr);
        QVERIFY(Designer::visibleText(me.page()).contains("nobody to play"));
        me.moveTo({2, 0});
        me.press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(me.snapshot()["player"]["x"], 2);
        me.press(Qt::Key_F5);

        me.moveTo({1, -1});
        me.press(Qt::SHIFT | Qt::Key_F5);
        me.click({1, 0});
        QCOMPARE(me.snapshot()["player"]["x"], 1);
        COMPARE_TEXT(me.grid(), "X  .");
    }

    void itCanBePausedSteppedSpedUpAndRestarted() {
        const Designer me("P     .", "");
        me.press(Qt::Key_F5);
        me.press(Qt::SHIFT | Qt::Key_Right);
        me.press(Qt::Key_Period);
        me.press(Qt::Key_F10);
        QVERIFY(!session(me).isRunning());
        QCOMPARE(me.snapshot()["player"]["px"], 4);
        me.press(Qt::Key_PageUp);
        QCOMPARE(session(me).speed(), 2.0);
        me.press(Qt::Key_P);
        AWAIT(me.snapshot()["player"]["px"] == 128);
        me.press(Qt::Key_R);
        QVERIFY(!session(me).isRunning());
        QVERIFY(me.snapshot()["tick"] == 0);
    }

    void losingFocusPausesAndReleasesHeldKeys() {
        const Designer me("P" + std::string(40, ' ') + ".", "");
        me.press(Qt::Key_F5);
        me.hold(Qt::Key_Right);
        AWAIT(me.snapshot()["tick"] > 0);
        QWidget other;
        other.show();
        other.activateWindow();
        AWAIT(!session(me).isRunning());
        const maze::Json target = me.snapshot()["player"]["x"];
        for (int tick = 0; tick < 130; ++tick) {
            session(me).stepOnce();
        }
        QCOMPARE(me.snapshot()["player"]["x"], target);
    }

    void autoRepeatUsesNoSecondTool() {
        const Designer me("Puu .", "MCSPEED: 4");
        me.press(Qt::Key_F5);
        QVERIFY(walk(me, Qt::Key_Right));
        QVERIFY(walk(me, Qt::Key_Right));
        me.hold(Qt::Key_6);
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_6, {}, "6", true);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &repeat);
        QCOMPARE(me.snapshot()["inventory"]["umbrella"], 1);
    }

    void aKeyAsksWhichDoorAndTheToolboxChoosesATool() {
        const Designer me("XXXDX/P+k D/XXX.X", "MCSPEED: 4");
        me.press(Qt::Key_F5);
        QVERIFY(walk(me, Qt::Key_Right));
        QVERIFY(walk(me, Qt::Key_Right));
        me.press(Qt::Key_Right);
        AWAIT(me.snapshot()["player"]["px"] == 3 * 128);
        me.press(Qt::Key_Space);
        QVERIFY(Designer::visibleText(me.page()).contains("Chocolate"));
        me.press(Qt::Key_Right);
        me.press(Qt::Key_Return);
        QVERIFY(!session(me).isRunning());
        QVERIFY(Designer::visibleText(me.page()).contains("Which door?"));
        me.press(Qt::Key_Escape);
        me.press(Qt::Key_2);
        me.press(Qt::Key_Up);
        QCOMPARE(me.snapshot()["grid"][0], "XXX|X");
        QVERIFY(session(me).isRunning());
    }

    void aCrashOfTheRealGameIsToldAndTheNextLifeWaits() {
        const Designer me("P,  .", "MCSPEED: 4");
        me.press(Qt::Key_F5);
        session(me).setSpeed(4);
        me.press(Qt::Key_Right);
        AWAIT(Designer::visibleText(me.page()).contains("at 1, 0: The real game crashes here"));
        AWAIT(!session(me).isRunning());
        QCOMPARE(me.snapshot()["tick"], 16 + 336);
        QVERIFY(Designer::visibleText(me.page()).contains("Lives left: 2"));
    }

    void theOtherReadingRestartsTheRunAndShowsOtherWalls() {
        const Designer me("P U./    ", "LTIME: 9");
        me.press(Qt::Key_F5);
        editor::BoardView& board = *me.page().board();
        const auto look = [&](maze::Cell cell) {
            return board.grab(board.rectOf({cell, {1, 1}}).toRect()).toImage();
        };
        const QImage wall = look({2, 0});
        QVERIFY(me.snapshot()["timeLeft"].is_null());
        me.window->commands()["rules.documented"]->trigger();
        QCOMPARE(me.snapshot()["timeLeft"], 9 * 120);
        QVERIFY(look({2, 0}) != wall);
    }

    void theCameraFollowsThroughALargeLevel() {
        const Designer me("PWX" + std::string(180, ' ') + "W .", "MCSPEED: 4");
        me.press(Qt::Key_F5);
        const editor::BoardView& board = *me.page().board();
        QVERIFY(board.visibleBoard().contains(0.5, 0.5));
        QVERIFY(!board.visibleBoard().contains(183.5, 0.5));
        QVERIFY(walk(me, Qt::Key_Right));
        QVERIFY(board.visibleBoard().contains(183.5, 0.5));
    }

    void aTabThatIsPlayingCanBeLeftAndClosed() {
        Designer me("P  .", "");
        me.press(Qt::Key_F5);
        me.press(Qt::Key_P);
        const editor::PlaySession& first = session(me);
        me.open("other.asx", levelText("P."));
        QVERIFY(!first.isRunning());
        me.press(Qt::CTRL | Qt::Key_Tab);
        me.press(Qt::Key_P);
        QVERIFY(first.isRunning());
        me.press(Qt::CTRL | Qt::Key_W);
        COMPARE_TEXT(me.grid(), "P.");
    }
};

MAZE_SUITE(PlayTest)
#include "play_test.moc"
