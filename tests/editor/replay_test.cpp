#include "editor/playtest/timeline.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/support/challenge.h"
#include "tests/support/json.h"

using namespace testing;

namespace {

struct Runner : Designer {
    using Designer::Designer;

    editor::PlaySession& session() const { return page().playPane()->session(); }
    bool shows(const char* words) const { return visibleText(*window).contains(QString::fromUtf8(words)); }
    void run(int ticks) const {
        for (; ticks > 0; --ticks) {
            session().stepOnce();
        }
    }
    void walk(Qt::Key key, int ticks) const {
        QTest::keyPress(window->windowHandle(), key, Qt::ShiftModifier);
        run(ticks);
        letGo(key);
    }
};

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTimelineGoesBackAndPlayGoesOnAnotherWay() {
        const Runner me(".  P  S", "");
        me.press(Qt::Key_F5);
        me.walk(Qt::Key_Right, 256);
        QCOMPARE(me.snapshot()["status"], "dying");
        auto* const timeline = me.find<editor::Timeline>();
        me.click(timeline, QPoint(timeline->width() / 5, 10));
        QCOMPARE(me.snapshot()["player"]["x"], 4);
        me.run(250);
        QVERIFY2(me.snapshot()["status"] == "dying", "without a key, it goes as it went");
        me.click(timeline, QPoint(timeline->width() / 8, 10));
        me.walk(Qt::Key_Left, 400);
        QCOMPARE(me.snapshot()["status"], "won");
        QVERIFY(me.session().recording().marks().empty());
    }

    void theTrailStaysOnTheCanvasUntilItIsHidden() {
        const Runner me("P  S.", "");
        const QImage before = me.page().view().grab().toImage();
        me.press(Qt::Key_F5);
        me.walk(Qt::Key_Right, 256);
        me.press(Qt::Key_Escape);
        QVERIFY(me.page().view().grab().toImage() != before);
        me.press(Qt::CTRL | Qt::Key_T);
        QVERIFY(me.page().view().grab().toImage() == before);
    }

    void aWinIsKeptBesideTheLevelAndRunAgainAfterEachEdit() {
        Runner me("P  .", "");
        me.press(Qt::Key_F5);
        me.walk(Qt::Key_Right, 400);
        me.press(Qt::Key_Escape);
        AWAIT(me.shows("Winnable: verified"));
        QVERIFY2(!QFile::exists(me.folder.filePath("level.asx.win.json")), "play writes no file");
        me.press(Qt::CTRL | Qt::Key_S);
        me.press(Qt::CTRL | Qt::Key_W);
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        me.click({2, 0});
        AWAIT(me.shows("The winning run now fails at tick 65"));
        me.press(Qt::CTRL | Qt::Key_Z);
        AWAIT(me.shows("Winnable: verified"));
    }

    void aWinForATrialEditGivesWayWhenThatIsUndone() {
        const Runner me("P  ./    ", "");
        const QString file = me.folder.filePath("level.asx.win.json");
        const auto solve = [&] {
            me.press(Qt::Key_F7);
            return comesTrue([&] { return me.shows("It can be won") && me.shows("Winnable: verified"); });
        };
        QVERIFY(solve());
        me.clickButton("Store It Now");
        const std::string stored = contentsOf(file);
        me.press(Qt::Key_E);
        me.click({3, 0});
        me.press(Qt::Key_B);
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("pea\r");
        me.click({0, 1});
        AWAIT(me.shows("now fails"));
        QVERIFY(solve());
        me.press(Qt::CTRL | Qt::Key_Z);
        me.press(Qt::CTRL | Qt::Key_Z);
        me.press(Qt::CTRL | Qt::Key_S);
        AWAIT(me.shows("Winnable: verified"));
        QVERIFY(!stored.empty());
        QVERIFY(contentsOf(file) == stored);
    }

    void aReplayOutlastsAChangeOfPreferences() {
        const Runner me("P  .", "");
        me.page().watchOrSayWhyNot({"mcminos", {.reading = maze::Reading::AsDocumented}, 500, {}, {}});
        AWAIT(me.page().playPane() != nullptr);
        me.press(Qt::Key_P);
        me.window->workspace().preferences().setShowsTrail(false);
        QCOMPARE(me.session().recording().length(), 500);
    }

    void aRunOfEveryGameIsSavedOpenedAndWatched() {
        for (const char* const sample :
             {"mcminos/1-first-bites.asx", "gruntz/1-Megaphones.wwd", "challenge/1-The-Riddle-Tower.json"}) {
            const Runner me;
            me.window->workspace().openSample(QStringLiteral(":/samples/") + sample);
            me.press(Qt::Key_F5);
            me.session().setRunning(false);
            me.press(Qt::Key_Up);
            me.click({5, 4}, Qt::RightButton);
            me.run(me.session().goesByTurns() ? 0 : 400);
            const maze::Json played = me.snapshot();
            const auto withFile = [&](const char* command) {
                return me.inDialogs([&] { me.window->commands()[command]->trigger(); },
                                    {[&] { me.type(me.folder.filePath("run.json") + u'\r'); }});
            };
            QVERIFY(withFile("file.saveReplay"));
            QVERIFY(withFile("file.openReplay"));
            QVERIFY(me.session().isRunning());
            me.run(static_cast<int>(played["tick"].get<maze::Tick>() - me.session().simulation().tick()));
            QCOMPARE(me.snapshot(), played);
        }
    }

    void theSolverFindsAWinToWatchOrShowsWhyThereIsNone() {
        const Runner me("P k D .", "");
        me.press(Qt::Key_F7);
        AWAIT(me.shows("It can be won") && me.shows("Winnable: verified"));
        me.clickButton("Watch");
        me.run(2000);
        QCOMPARE(me.snapshot()["status"], "won");
        me.press(Qt::Key_Escape);
        me.window->commands()["play.reach"]->trigger();
        AWAIT(!me.page().isBusy());
        QVERIFY(me.page().runs().overlay().reach.at(1).contains({6, 0}));
        me.click({5, 0});
        QVERIFY(!me.shows("It can be won"));
        me.press(Qt::Key_F7);
        AWAIT(me.shows("It cannot be won"));
        QVERIFY(me.page().runs().overlay().causes.contains({6, 0}));
    }

    void aMazeSaysWhereAPlayerIsStranded() {
        Runner me;
        me.open("maze.json", maze::jsonFormOf(Example().with(5, "passageSouth", "").level));
        me.press(Qt::Key_F7);
        AWAIT(me.shows("from room 0002 to room 0005"));
    }
};

MAZE_SUITE(ReplayTest)
#include "replay_test.moc"
