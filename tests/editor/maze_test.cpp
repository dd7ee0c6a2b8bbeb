#include "editor/games/challenge/maze_canvas.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/support/challenge.h"
#include "tests/support/json.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QTextEdit>

using namespace testing;
using maze::Cell;
using maze::Direction;

namespace {

struct MazeDesigner : Designer {
    MazeDesigner() = default;
    explicit MazeDesigner(const maze::Level& level) {
        QVERIFY(maze::saveLevel(level, folder.filePath("Maze").toStdString()));
        window->workspace().open(folder.filePath("Maze/0002.txt"));
        moveTo({0, 0});
    }

    std::string get(int room, std::string_view key) const {
        return document().level().readRoom(room).value()->value(key).value_or("");
    }

    QPoint wallOf(Cell cell, Direction wall) const {
        const QRectF rect = page().view().rectOf({cell, {1, 1}});
        return (rect.center() +
                (QPointF(offsetOf(wall).x, offsetOf(wall).y) * rect.width() * editor::challenge::roomHalf))
            .toPoint();
    }

    void dragOut(Cell from, Direction wall, Cell to) const {
        dragIn(&page().view(), wallOf(from, wall), page().view().rectOf({to, {1, 1}}).center().toPoint());
    }

    void paintWall(const QString& brush, Cell cell, Direction wall) const {
        chooseTile(brush);
        click(&page().view(), wallOf(cell, wall));
    }

    void retype(QWidget* field, const QString& text) const {
        for (QScrollArea* const area : window->findChildren<QScrollArea*>()) {
            area->ensureWidgetVisible(field);
        }
        click(field);
        press(Qt::CTRL | Qt::Key_A);
        type(text);
    }
};

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

    QList<QUrl> opened_;

public Q_SLOTS:
    void openUrl(const QUrl& url) { opened_ << url; }

private Q_SLOTS:
    void aMazeIsDrawnPlayedSavedAndReopened() {
        const MazeDesigner me;
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_N); }, {[&] {
                                 me.clickButton("Challenge Maze");
                                 QVERIFY(Designer::visibleText(*QApplication::activeModalWidget())
                                             .contains("not to run in the real program"));
                                 me.clickButton("Create");
                             }}));
        me.dragOut({0, 0}, Direction::Right, {1, 0});
        me.dragOut({1, 0}, Direction::Right, {2, 0});
        me.dragOut({1, 0}, Direction::Up, {1, -1});
        me.dragOut({1, -1}, Direction::Left, {0, -1});
        me.paintWall("Wall", {0, 0}, Direction::Up);
        me.paintWall("Closed door", {1, 0}, Direction::Right);
        me.paintWall("Locked door", {1, -1}, Direction::Left);
        me.chooseTile("New secret");
        me.click({2, 0});
        me.chooseTile("Number challenge");
        me.click({1, 0});

        me.retype(me.find<QPlainTextEdit>(), "NUM1 and NUM2");
        const auto ends = [&] { return me.find<QWidget>("numRanges")->findChildren<QLineEdit*>(); };
        for (const auto& [index, text] :
             {std::pair(0, "30"), std::pair(1, "30"), std::pair(2, "12"), std::pair(3, "12")}) {
            me.retype(ends()[ends().size() - 4 + index], text);
        }
        QVERIFY(me.find<QLabel>("samples")->text().startsWith("30 and 12  →  42"));
        QVERIFY(me.document().problems().empty());

        me.press(Qt::Key_F5);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up}) {
            me.press(key);
        }
        QCOMPARE(me.snapshot()["room"], maze::Json(3));
        me.type("41\r");
        QVERIFY(me.find<QTextEdit>("chalkboard")->toPlainText().contains("more than that"));
        me.type("42\r");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Right, Qt::Key_Left}) {
            me.press(key);
        }
        QCOMPARE(me.snapshot()["status"], maze::Json("won"));
        me.press(Qt::Key_Escape);

        const maze::FileSet drawn = me.document().level().files();
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_S); },
                             {[&] { me.type(me.folder.filePath("My maze") + u'\r'); }}));
        me.press(Qt::CTRL | Qt::Key_W);
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        QCOMPARE(me.document().fileName(), "My maze");
        QVERIFY(me.document().level().files() == drawn);
        QCOMPARE(me.document().level().objectCount(), 5U);
    }

    void roomsAreMovedCopiedAndDeletedWithUndo() {
        const MazeDesigner me(Example().level);
        me.drag({1, -2}, {2, -2});
        QVERIFY(maze::challenge::Level::of(me.document().level()).maze().roomAt({2, -2}) != nullptr);
        me.click({1, -1}, Qt::LeftButton, Qt::ShiftModifier);
        me.press(Qt::CTRL | Qt::Key_C);
        me.press(Qt::Key_Delete);
        COMPARE_TEXT(me.get(2, "passageEast"), "");
        me.press(Qt::CTRL | Qt::Key_V);
        me.click({-1, 0});
        COMPARE_TEXT(me.get(7, "passageNorthLeadsTo") + me.get(7, "passageWest") + me.get(8, "secretName"),
                     "0008Brass Key");
        for (int step = 0; step < 3; ++step) {
            me.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(me.document().level().files() == exampleFiles());
    }

    void tabGoesFromBoxToBoxAsTheyStand() {
        const MazeDesigner me(Example().level);
        me.click({1, -1});
        me.find<QWidget>("numRanges")->findChild<QLineEdit*>()->setFocus(Qt::TabFocusReason);
        me.type("3\t8");
        QVERIFY(me.get(3, "numRanges").starts_with("3~8|"));
    }

    void aFormulaIsBuiltStepByStep() {
        const MazeDesigner me(Example().with(3, "formula", "NUM2|MINUS|NUM1|GETWHOLENUMBER").level);
        me.click({1, -1});
        me.clickButton("Add a step");
        COMPARE_TEXT(me.get(3, "formula"), "NUM2|MINUS|NUM1|GETWHOLENUMBER|PLUS|NUM3");
    }

    void anEmptiedRangeKeepsItsPlace() {
        const MazeDesigner me(Example().with(3, "numRanges", "4|1.5~2~decimal").level);
        me.click({1, -1});
        me.find<QWidget>("numRanges")->findChild<QLineEdit*>()->setFocus(Qt::TabFocusReason);
        me.press(Qt::Key_Delete);
        COMPARE_TEXT(me.get(3, "numRanges"), "0|1.5~2~Decimal");
    }

    void listsAreEditedWithoutTypingBars() {
        const MazeDesigner me(Example().level);
        me.click({0, -1});
        me.clickButton("Add an answer");
        me.type("har|vest");
        QVERIFY(Designer::visibleText(*me.window).contains("| cannot be used here"));
        COMPARE_TEXT(me.get(2, "challengeWordAnswer"), "autumn|fall|harvest");
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.get(2, "challengeWordAnswer"), "autumn|fall");
    }

    void playStartsInTheSelectedRoomAndOpensOnlyWebAddresses() {
        QDesktopServices::setUrlHandler("http", this, "openUrl");
        QDesktopServices::setUrlHandler("file", this, "openUrl");
        const MazeDesigner me(
            Example().with(3, "webPageUrl", "www.example.org").with(2, "webPageUrl", "file:///maze").level);
        me.click({1, -1});
        me.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(opened_.isEmpty());
        me.clickButton("Open www.example.org");
        me.clickButton("Reveal the Answer");
        me.type("\r");
        QCOMPARE(me.snapshot()["score"], maze::Json(50));
        me.press(Qt::Key_Left);
        me.press(Qt::Key_F8);
        QCOMPARE(opened_, QList{QUrl("http://www.example.org")});
        QDesktopServices::unsetUrlHandler("http");
        QDesktopServices::unsetUrlHandler("file");
    }

    void theMakersOwnPictureIsShown() {
        const Designer me;
        QVERIFY(QDir(me.folder.path()).mkpath("Data/Rooms/Stone Wall"));
        QVERIFY(QDir(me.folder.path()).mkpath("Data/Mazes"));
        QImage picture(1366, 500, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(me.folder.filePath("Data/Rooms/Stone Wall/Stone Wall Room.png")));
        QVERIFY(maze::saveLevel(Example().level, me.folder.filePath("Data/Mazes/Mine").toStdString()));
        me.window->workspace().open(me.folder.filePath("Data/Mazes/Mine"));
        me.press(Qt::Key_F5);
        QCOMPARE(me.window->grab().toImage().pixelColor(300, 400), QColor(Qt::magenta));
    }

    void aTransferOpensAsANewMaze() {
        const MazeDesigner me(Example().level);
        QVERIFY(me.inDialogs([&] { me.window->commands()["challenge.transfer"]->trigger(); },
                             {[&] { me.type(me.folder.filePath("Maze") + u'\r'); },
                              [&] {
                                  QVERIFY(
                                      me.find<QPlainTextEdit>()->toPlainText().contains("NUM1|PLUS|NUM2"));
                                  me.clickButton("OK");
                              }}));
        QVERIFY(me.document().path().isEmpty());
        QVERIFY(me.document().isModified());
        QVERIFY(me.document().problems().empty());
    }
};

MAZE_SUITE(MazeTest)
#include "maze_test.moc"
