#include "editor/document/document_file.h"
#include "libmaze/core/wins.h"
#include "tests/editor/designer.h"

#include <QFile>

using namespace testing;

namespace {

std::string winFor(std::string_view grid) {
    return formatReplay(maze::mcminos::Level(levelText(grid)).solve({}).replay.value());
}

struct Keeper : Designer {
    Keeper() : Designer("P  ./    ", "") {}

    QString winFile = folder.filePath("level.asx.win.json");

    void putBeside(std::string_view bytes) const { writeInto(folder, "level.asx.win.json", bytes); }
    bool shows(const char* words) const { return visibleText(*window).contains(QString::fromUtf8(words)); }
    QString problems() const {
        QStringList codes;
        for (const maze::Problem& problem : document().problems()) {
            codes << QString::fromStdString(std::string(problem.kind.code));
        }
        return codes.join(u' ');
    }
    bool solve() const {
        press(Qt::Key_F7);
        return comesTrue([&] { return shows("It can be won") && shows("Winnable: verified"); });
    }
    bool saveAs(const char* name) const {
        return document().file().saveAs(folder.filePath(name)) && comesTrue([&] { return !page().isBusy(); });
    }
    void blockTheWay() const { click({2, 0}); }
};

} // namespace

class StoredRunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void problemsFollowTheFileOnDisk() {
        const Keeper me;
        me.putBeside(R"({"ticks": 1})");
        AWAIT_EQUAL(me.problems(), "replay-fails");
        me.putBeside("my notes");
        AWAIT_EQUAL(me.problems(), "replay-unreadable");
        me.putBeside(winFor("P  ./    "));
        AWAIT_EQUAL(me.problems(), "");
        AWAIT(me.shows("Winnable: verified"));
        QVERIFY(QFile::remove(me.winFile));
        AWAIT(!me.shows("Winnable"));
    }

    void problemsFollowEditsAndStoring() {
        const Keeper me;
        QVERIFY(me.solve());
        me.clickButton("Store It Now");
        me.blockTheWay();
        AWAIT_EQUAL(me.problems(), "replay-fails");
        QVERIFY(me.solve());
        me.press(Qt::CTRL | Qt::Key_S);
        AWAIT_EQUAL(me.problems(), "");
    }

    void aLevelOpensWithTheProblemOfItsRun() {
        Keeper me;
        writeInto(me.folder, "other.asx.win.json", R"({"ticks": 1})");
        me.open("other.asx", levelText("P X."));
        AWAIT_EQUAL(me.problems(), "replay-fails cannot-be-won");
    }

    void savingWritesNoRunThatFails_data() {
        QTest::addColumn<bool>("waits");
        QTest::newRow("known to fail") << true;
        QTest::newRow("still being verified") << false;
    }
    void savingWritesNoRunThatFails() {
        QFETCH(const bool, waits);
        const Keeper me;
        QVERIFY(me.solve());
        me.blockTheWay();
        if (waits) {
            AWAIT(me.shows("now fails"));
        }
        me.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!me.document().isModified());
        QVERIFY(!QFile::exists(me.winFile));
    }

    void aSaveFollowedAtOnceByClosingStoresTheRun_data() {
        QTest::addColumn<bool>("quits");
        QTest::newRow("the tab") << false;
        QTest::newRow("the window") << true;
    }
    void aSaveFollowedAtOnceByClosingStoresTheRun() {
        QFETCH(const bool, quits);
        Keeper me;
        QVERIFY(me.solve());
        const std::string win = formatReplay(*me.page().runs().wins().win());
        // No event is handled in between.
        me.window->commands()["file.save"]->trigger();
        if (quits) {
            QVERIFY(me.window->close());
            me.window.reset();
        } else {
            me.window->commands()["file.close"]->trigger();
        }
        COMPARE_TEXT(contentsOf(me.winFile), win);
    }

    void closingAsksAboutAWinThatWasPlayedByHand() {
        const Keeper me;
        me.press(Qt::Key_F5);
        me.hold(Qt::Key_Right);
        AWAIT(me.shows("Winnable: verified"));
        me.letGo(Qt::Key_Right);
        me.press(Qt::Key_Escape);
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_W); }, {[&] { me.clickButton("Save"); }}));
        AWAIT(QFile::exists(me.winFile));
    }

    void theRunIsJudgedByTheLevelAsItWasSaved() {
        const Keeper me;
        QVERIFY(me.solve());
        me.blockTheWay();
        me.document().undoStack().undo();
        me.window->commands()["file.save"]->trigger();
        me.document().undoStack().redo();
        AWAIT(QFile::exists(me.winFile));
    }

    void aCopyGetsTheRunOnlyIfItWins() {
        const Keeper me;
        QVERIFY(me.solve());
        me.press(Qt::CTRL | Qt::Key_S);
        const std::string stored = contentsOf(me.winFile);
        QVERIFY(me.saveAs("same.asx"));
        COMPARE_TEXT(contentsOf(me.folder.filePath("same.asx.win.json")), stored);
        me.blockTheWay();
        QVERIFY(me.saveAs("blocked.asx"));
        QVERIFY(!QFile::exists(me.folder.filePath("blocked.asx.win.json")));
        COMPARE_TEXT(contentsOf(me.winFile), stored);
    }

    void savingKeepsAFileThatIsNoReplayAndSaysSo() {
        const Keeper me;
        me.putBeside("my notes");
        QVERIFY(me.solve());
        QString said;
        connect(&me.document(), &editor::Document::messagePosted, this,
                [&](const QString& words) { said += words; });
        me.press(Qt::CTRL | Qt::Key_S);
        me.document().disconnect(this);
        COMPARE_TEXT(contentsOf(me.winFile), "my notes");
        QVERIFY(said.contains("The winning replay was not stored"));
    }

    void savingKeepsAnotherRunThatWins() {
        const Keeper me;
        QVERIFY(me.solve());
        maze::Replay theirs = maze::parseReplay(winFor("P  ./    ")).value();
        theirs.options.seed = 7;
        me.putBeside(formatReplay(theirs));
        me.press(Qt::CTRL | Qt::Key_S);
        COMPARE_TEXT(contentsOf(me.winFile), formatReplay(theirs));
    }

    void aProofThatNeedsASearchSaysWhyItIsNoProblem() {
        const Designer me(".<P>.", "RSTRT: 1");
        me.press(Qt::Key_F7);
        AWAIT(Designer::visibleText(*me.window).contains("not listed under Problems"));
    }
};

MAZE_SUITE(StoredRunTest)
#include "stored_run_test.moc"
