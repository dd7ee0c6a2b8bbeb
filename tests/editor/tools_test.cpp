#include "libmaze/games.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"
#include "tests/editor/designer.h"
#include "tests/support/challenge.h"
#include "tests/support/gruntz.h"

#include <QClipboard>
#include <QToolBar>

using namespace testing;
using maze::Cell;
using maze::gruntz::Logic;

namespace {

constexpr Cell first{3, 3};
constexpr Cell second{9, 5};

const maze::gruntz::Object* objectOn(const Designer& me, Cell cell, Logic logic) {
    return maze::gruntz::Level::of(me.document().level()).survey().find(cell, logic);
}

Cell destinationOn(const Designer& me, Cell cell) {
    return maze::gruntz::AnyTeleporter::destination(*objectOn(me, cell, Logic::Teleporter));
}

void placeTeleporter(Designer& me) {
    me.open("map.wwd", writeWwd(Map()));
    me.clickButton("Objects");
    me.chooseTile("Teleporter");
    me.click(first);
}

void openMaze(const Designer& me) {
    QVERIFY(maze::saveLevel(Example().level, me.folder.filePath("Maze").toStdString()));
    me.window->workspace().open(me.folder.filePath("Maze"));
    me.moveTo({0, 0});
}

} // namespace

/// What all games' tools have in common.
class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherPaletteItemEndsARequest() {
        Designer me;
        placeTeleporter(me);
        const Cell before = destinationOn(me, first);
        me.chooseTile(QString::fromStdString(traitsOf(Logic::FortressFlag).label.english()));
        me.click(second);
        QVERIFY(destinationOn(me, first) == before);
        QVERIFY(objectOn(me, second, Logic::FortressFlag) != nullptr);
    }

    void anotherToolEndsARequest() {
        Designer me;
        placeTeleporter(me);
        const Cell before = destinationOn(me, first);
        me.press(Qt::Key_V);
        me.click(second);
        QVERIFY(destinationOn(me, first) == before);
        QVERIFY(!me.page().view().hasSelection());
    }

    void everyToolOfTheGameIsOnTheToolBarAndNoOther() {
        Designer me;
        const auto shown = [&](const char* id) {
            QAction* const action = me.window->commands()[id];
            return action->isVisible() &&
                   me.window->findChild<QToolBar*>("tools")->findChild<QToolBar*>()->actions().contains(
                       action);
        };
        me.open("map.wwd", writeWwd(Map()));
        QVERIFY(shown("tool.brush"));
        QVERIFY(shown("gruntz.link"));
        QVERIFY(!shown("challenge.room"));
        openMaze(me);
        QVERIFY(!shown("tool.brush"));
        QVERIFY(shown("challenge.room"));
    }

    void escAndTheOtherButtonCancelTheDragOfARoom() {
        const Designer me;
        openMaze(me);
        const Cell room{1, -2};
        const Cell empty{2, -2};
        me.buttonDown(room);
        me.moveTo(empty);
        me.press(Qt::Key_Escape);
        me.buttonUp(empty);
        QVERIFY(!me.document().isModified());
        me.buttonDown(room);
        me.click(empty, Qt::RightButton);
        me.buttonUp(empty);
        QVERIFY(!me.document().isModified());
        me.drag(room, empty);
        QVERIFY(me.document().isModified());
    }

    void roomsArePastedFromTheirTextAlone() {
        const Designer me;
        openMaze(me);
        const std::size_t before = me.document().level().objectCount();
        me.click({0, 0});
        me.press(Qt::CTRL | Qt::Key_C);
        QGuiApplication::clipboard()->setText(QGuiApplication::clipboard()->text());
        me.press(Qt::CTRL | Qt::Key_V);
        me.click({-1, 0});
        QCOMPARE(me.document().level().objectCount(), before + 1);
    }
};

MAZE_SUITE(ToolsTest)
#include "tools_test.moc"
