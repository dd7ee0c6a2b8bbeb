#include "editor/games/challenge/map_painter.h"
#include "editor/shell/player_window.h"
#include "libmaze/challenge/questions/question_file.h"
#include "libmaze/challenge/questions/worksheet.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/support/challenge.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

using namespace testing;
using editor::PlayerWindow;
using editor::challenge::MapPainter;
using maze::challenge::Level;
using maze::challenge::Walk;

namespace {

struct Teacher : Designer {
    void openExample() const {
        QVERIFY(maze::saveLevel(Example().level, folder.filePath("Maze").toStdString()));
        window->workspace().open(folder.filePath("Maze"));
        moveTo({0, 0});
    }

    std::vector<maze::challenge::QuestionRow> questions() const {
        return questionsOf(Level::of(document().level()).maze());
    }

    QTableView& table() const {
        auto* const view = window->findChild<QTableView*>("questions");
        editor::TabbedPanel::bringForward(view->parentWidget());
        window->resizeDocks({window->findChild<QDockWidget*>("problems")}, {260}, Qt::Vertical);
        QCoreApplication::processEvents();
        return *view;
    }

    void clickCell(int row, int column) const {
        click(table().viewport(), table().visualRect(table().model()->index(row, column)).center());
    }

    PlayerWindow* playAsPupil() const {
        press(Qt::CTRL | Qt::Key_F5);
        for (QWidget* const each : QApplication::topLevelWidgets()) {
            if (auto* const player = qobject_cast<PlayerWindow*>(each);
                player != nullptr && player->isVisible()) {
                player->activateWindow();
                return QTest::qWaitForWindowActive(player) ? player : nullptr;
            }
        }
        return nullptr;
    }
};

QString twentyRows() {
    QString rows = "Question\tAnswer\tPoints\r\n";
    for (int number = 1; number <= 20; ++number) {
        rows += number % 4 == 0 ? QString("What is [2-9] × [2-9]?\t\t5\r\n")
                                : QString("Riddle %1?\tright %1\t5\r\n").arg(number);
    }
    return rows;
}

} // namespace

class TeacherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twentyRowsBecomeAMazeThatAPupilPlaysToTheEnd() {
        const Teacher me;
        QApplication::clipboard()->setText(twentyRows());
        QVERIFY(me.inDialogs([&] { me.clickButton("New Maze from Questions…"); }, {[&] {
                                 me.press(Qt::CTRL | Qt::Key_V);
                                 me.clickButton("Side branches with keys and locked doors");
                                 const QImage first = me.find<QLabel>("preview")->pixmap().toImage();
                                 me.clickButton("Another Layout");
                                 QVERIFY(me.find<QLabel>("preview")->pixmap().toImage() != first);
                                 me.clickButton("Create");
                             }}));
        QCOMPARE(me.questions().size(), 20U);
        AWAIT(!me.page().isBusy());
        QVERIFY(me.document().problems().empty());
        const Level& level = Level::of(me.document().level());
        const auto way = worksheetOf(level, level.solve({})).walk;

        const PlayerWindow* const player = me.playAsPupil();
        QVERIFY(player != nullptr && !me.window->isVisible());
        me.type("=Ada\r");
        const auto& walk = dynamic_cast<const Walk&>(player->session().simulation());
        bool hasSlipped = false;
        for (const auto& step : way) {
            const int quarters = (static_cast<int>(step.wall) - static_cast<int>(walk.facing()) + 4) % 4;
            me.press(std::array{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down,
                                Qt::Key_Left}[static_cast<std::size_t>(quarters)]);
            if (walk.question()) {
                QVERIFY(
                    std::ranges::none_of(player->findChildren<QPushButton*>(), [](const QPushButton* button) {
                        return button->isVisible() && button->text().contains("Reveal");
                    }));
                me.type(std::exchange(hasSlipped, true) ? "" : "wrong\r");
                me.type(QString::fromStdString(walk.rightAnswer().value_or("")) + u'\r');
            }
        }
        AWAIT(me.find<QTreeWidget>("results") != nullptr);
        QCOMPARE(me.find<QTreeWidget>("results")->topLevelItemCount(), 20);
        QCOMPARE(me.find<QTreeWidget>("results")->topLevelItem(0)->text(1), "2");
        QVERIFY(Designer::visibleText(*player).contains(QString("Points: %1").arg(walk.score())));
        QVERIFY(me.inDialogs([&] { me.clickButton("Save the Result…"); },
                             {[&] { me.type(me.folder.filePath("ada.csv") + u'\r'); }}));
        const QByteArray saved = QByteArray::fromStdString(contentsOf(me.folder.filePath("ada.csv")));
        QCOMPARE(saved.count("'=Ada"), 20);
        me.clickButton("Leave");
        AWAIT(me.window->isVisible());
    }

    void noStrayKeyEndsAPupilsGame() {
        const Teacher me;
        me.openExample();
        const PlayerWindow* const player = me.playAsPupil();
        QVERIFY(player != nullptr);
        me.type("Bo\r");
        me.press(Qt::Key_Up);
        me.press(Qt::Key_Down);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Backspace, Qt::Key_Comma, Qt::Key_F5, Qt::Key_Space}) {
            me.press(key);
        }
        QVERIFY(me.inDialogs([&] { me.press(Qt::Key_Escape); }, {[&] { me.press(Qt::Key_Return); }}));
        QVERIFY(player->isVisible());
        QCOMPARE(player->session().simulation().tick(), 2);
        QVERIFY(
            me.inDialogs([&] { me.clickButton("Start Again"); }, {[&] { me.clickButton("Start Again"); }}));
        QVERIFY(me.find<QLineEdit>("pupilName") != nullptr);
        me.clickButton("Leave");
        AWAIT(me.window->isVisible());
    }

    void theOtherGamesArePlayedWithoutTheEditorToo() {
        const Teacher me;
        for (const char* const sample : {"mcminos/1-first-bites.asx", "gruntz/4-Ambush.wwd"}) {
            const auto player =
                PlayerWindow::create(maze::openLevel(sourceFolder() / "resources/samples" / sample).value(),
                                     "level", me.window->workspace().games())
                    .value();
            player->show();
            player->activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(player.get()));
            me.press(Qt::Key_Right);
            AWAIT(player->session().simulation().tick() > 0);
            QVERIFY(player->findChild<QWidget*>("invulnerable") == nullptr);
        }
    }

    void aPupilsMapGivesNothingAway() {
        editor::challenge::MazeArt art;
        const auto printed = [&](const Example& example) {
            const auto& maze = example.level.maze();
            return MapPainter::render(art, maze, maze.bounds(), 100, Qt::white, MapPainter::Reader::Pupil);
        };
        Example bare;
        bare.with(4, "secretName", "").with(5, "unlockSecretName", "");
        QVERIFY(printed(Example()) == printed(bare));
        QVERIFY(printed(Example()) != printed(bare.with(2, "challengeType", "")));
    }

    void savingEntersTheCellThatIsBeingTypedIn() {
        const Teacher me;
        me.openExample();
        me.clickCell(0, 2);
        me.type("Lenz");
        me.press(Qt::CTRL | Qt::Key_S);
        const auto saved = maze::openLevel(me.folder.filePath("Maze").toStdString()).value();
        QVERIFY(questionsOf(Level::of(*saved).maze())[0].answers == std::vector<std::string>{"Lenz"});
    }

    void aFixForSomeOfAGroupDoesNotSayAll() {
        const Teacher me;
        me.window->workspace().openSample(":/samples/challenge/1-The-Riddle-Tower.json");
        me.clickButton("Close the doors that lead on (1 of them)");
        QVERIFY(me.document().isModified());
    }

    void closingAsksAboutARowThatIsNotInTheMazeYet() {
        const Teacher me;
        me.openExample();
        me.clickCell(2, 1);
        me.type("Tom has [2-5] bags of [2-5] nuts.\r");
        QVERIFY(!me.document().isModified());
        const auto close = [&] { me.press(Qt::CTRL | Qt::Key_W); };
        QVERIFY(me.inDialogs(
            close, {[&] {
                QVERIFY(Designer::visibleText(*QApplication::activeModalWidget()).contains("Tom has"));
                me.clickButton("Cancel");
            }}));
        QCOMPARE(me.window->workspace().pages().size(), 1);
        QVERIFY(me.inDialogs(close, {[&] { me.clickButton("Close Anyway"); }}));
        QCOMPARE(me.window->workspace().pages().size(), 0);
    }

    void escapeAsksBeforeItDropsNewQuestions() {
        const Teacher me;
        QApplication::clipboard()->setText(twentyRows());
        QVERIFY(me.inDialogs([&] { me.clickButton("New Maze from Questions…"); },
                             {[&] {
                                  me.press(Qt::CTRL | Qt::Key_V);
                                  me.press(Qt::Key_Escape);
                                  me.clickButton("Create");
                              },
                              [&] { me.clickButton("Cancel"); }}));
        QCOMPARE(me.questions().size(), 20U);
    }

    void theHandoutIsSavedOnceTheWayOutIsKnown() {
        const Teacher me;
        me.openExample();
        const QString path = me.folder.filePath("class.pdf");
        QVERIFY(me.inDialogs(
            [&] { me.window->commands()["challenge.print"]->trigger(); },
            {[&] {
                 AWAIT(!Designer::visibleText(*QApplication::activeModalWidget()).contains("Searching"));
                 me.type("Class 4b\r");
             },
             [&] { me.type(path + u'\r'); }}));
        QVERIFY(contentsOf(path).starts_with("%PDF"));
    }

    void aPupilWhoFinishedEarlyIsOnlyAskedAboutTheResult() {
        const Teacher me;
        me.openExample();
        QVERIFY(me.playAsPupil() != nullptr);
        me.type("Bo\r");
        me.press(Qt::Key_Up);
        QVERIFY(me.inDialogs([&] { me.clickButton("Finish Now"); }, {[&] { me.clickButton("Yes"); }}));
        QVERIFY(me.inDialogs([&] { me.clickButton("Save the Result…"); },
                             {[&] { me.type(me.folder.filePath("bo.csv") + u'\r'); }}));
        me.clickButton("Leave");
        AWAIT(me.window->isVisible());
    }

    void theTableIsEditedInPlaceAndFollowsTheMap() {
        const Teacher me;
        me.openExample();
        me.clickCell(0, 2);
        QCOMPARE(me.document().selection().objects().size(), 1U);
        me.type("spring | Lenz\r");
        QVERIFY((me.questions()[0].answers == std::vector<std::string>{"spring", "Lenz"}));
        me.click({1, -1});
        QCOMPARE(me.table().currentIndex().row(), 1);

        // A story waits for its formula, and is not lost meanwhile.
        me.clickCell(2, 1);
        me.type("Tom has [2-5] bags of [2-5] nuts.\r");
        QCOMPARE(me.questions().size(), 2U);
        QVERIFY(me.find<QLabel>("questionStatus")->text().contains("Tom has"));
        me.clickCell(2, 2);
        me.type("NUM1 * NUM2\r");
        QCOMPARE(me.questions().size(), 3U);
        me.clickCell(2, 1);
        me.press(Qt::Key_Delete);
        QCOMPARE(me.questions().size(), 2U);
        for (int step = 0; step < 3; ++step) {
            me.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(me.document().level().files() == exampleFiles());
    }

    void rangesTypedIntoAQuestionMakeASum() {
        const Teacher me;
        me.openExample();
        me.click({1, -1});
        me.click(me.find<QPlainTextEdit>());
        me.press(Qt::CTRL | Qt::Key_A);
        me.type("What is [6] x [7]?\r");
        AWAIT(me.find<QLabel>("samples")->text().startsWith("What is 6 x 7?  →  42"));
    }

    void aRoomHasAContextMenu() {
        const Teacher me;
        me.openExample();
        me.click({0, -1}, Qt::RightButton);
        auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
        QCOMPARE(me.questions().size(), 1U);
    }

    void openTakesAMazesFolder() {
        const Teacher me;
        QVERIFY(maze::saveLevel(Example().level, me.folder.filePath("Maze").toStdString()));
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_O); },
                             {[&] { me.type(me.folder.filePath("Maze") + u'\r'); }}));
        QCOMPARE(me.document().fileName(), "Maze");
    }
};

MAZE_SUITE(TeacherTest)
#include "teacher_test.moc"
