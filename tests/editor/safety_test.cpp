#include "editor/common/paths.h"
#include "editor/document/document_file.h"
#include "editor/shell/recovery_bar.h"
#include "libmaze/core/system/system.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/editor/victim.h"
#include "tests/support/challenge.h"
#include "tests/support/gruntz.h"

#include <QLabel>
#include <QMessageBox>
#include <QProcess>

using namespace testing;
using editor::Document;

namespace {

QDir recoveryFolder() {
    return {qEnvironmentVariable("MAZEWRIGHT_DATA") + "/recovery"};
}

/// Starts an editor that works in `folder`, and kills it.
bool crashIn(const QTemporaryDir& folder, const std::function<void()>& meanwhile = {}) {
    QProcess victim;
    // On Windows, a warning there would pass for its being ready.
    victim.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    victim.start(QCoreApplication::applicationFilePath(), {victimOption, folder.path()});
    const bool isReady = victim.waitForReadyRead(120'000);
    if (meanwhile) {
        meanwhile();
    }
    victim.kill();
    return victim.waitForFinished() && isReady;
}

bool shows(const Designer& me, const char* words) {
    return Designer::visibleText(*me.window).contains(QString::fromUtf8(words));
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { recoveryFolder().removeRecursively(); }

    void afterAKillEveryLevelOfEveryGameComesBack() {
        const QTemporaryDir folder;
        QVERIFY(crashIn(folder, [] {
            QVERIFY2(!shows(Designer(), "unexpectedly"), "a living editor's levels are its own");
        }));
        const Designer me;
        QVERIFY(shows(me, "level.asx (not saved), map.wwd (not saved), Maze (not saved), clean.asx, "
                          "new_level.asx (not saved)"));
        QVERIFY2(!shows(Designer(), "unexpectedly"), "only one editor offers them");
        me.window->activateWindow();
        me.clickButton("Restore");
        const QList<editor::LevelPage*> pages = me.window->workspace().pages();
        QCOMPARE(pages.size(), 5);
        for (int index = 0; index < pages.size(); ++index) {
            Document& document = pages[index]->document();
            QVERIFY(maze::jsonFormOf(document.level()) ==
                    contentsOf(folder.filePath(QString::number(index))));
            QCOMPARE(document.isModified(), index != 3);
            QCOMPARE(document.file().state(), editor::DocumentFile::State::AsSeen);
            document.undoStack().undo();
            QCOMPARE(document.isModified(), index == 4);
        }
        QVERIFY(!shows(me, "unexpectedly"));
    }

    void anOfferStandsUntilItIsAnsweredAndKnowsOfChangesSince() {
        const QTemporaryDir folder;
        QVERIFY(crashIn(folder));
        Designer().clickButton("Later");
        writeInto(folder, "level.asx", levelText("P..."));
        QFile::remove(folder.filePath("map.wwd"));
        {
            const Designer me;
            me.clickButton("Restore");
            QCOMPARE(me.window->workspace().pages()[0]->document().file().state(),
                     editor::DocumentFile::State::Changed);
            QCOMPARE(me.window->workspace().pages()[1]->document().file().state(),
                     editor::DocumentFile::State::Gone);
        }
        QVERIFY(!shows(Designer(), "unexpectedly"));
        QVERIFY(recoveryFolder().isEmpty());
    }

    void theFirstFormatOpensAndLaterOrDamagedFilesAreNotLost() {
        recoveryFolder().mkpath("old");
        const auto put = [](const char* name, const QByteArray& bytes) {
            QFile file(recoveryFolder().filePath("old/") + name);
            return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0;
        };
        const QByteArray first =
            R"({"format":"mazewright-recovery","version":1,"name":"a.asx","path":"","fingerprint":"","game":"mcminos","files":[{"name":"","size":27}]})"
            "\nLWID: 2\nLHI: 1\nLEVEL:\nP.\n#\n";
        QVERIFY(put("1.recovery", first));
        QVERIFY(put("2.recovery", first.chopped(5)));
        QVERIFY(put("3.recovery", R"({"version":2})"));
        const Designer me;
        me.clickButton("Restore");
        COMPARE_TEXT(me.grid(), "P.");
        QVERIFY(shows(me, "2.recovery: the recovery file is damaged"));
        QVERIFY(me.inDialogs([&] { me.clickButton("Discard"); }, {[&] {
                                 me.click(qobject_cast<QMessageBox*>(QApplication::activeModalWidget())
                                              ->button(QMessageBox::Discard));
                             }}));
        QCOMPARE(QDir(recoveryFolder().filePath("old")).entryList(QDir::Files), QStringList{"3.recovery"});
    }

    void aCleanLevelFollowsItsFileUndoablyHoweverThatIsSaved() {
        const Designer me("P.", "");
        const QString path = me.document().path();
        writeInto(me.folder, "level.asx", levelText("P.."));
        AWAIT(me.grid() == "P..");
        for (const char* const grid : {"P...", "P...."}) {
            std::filesystem::rename(writeInto(me.folder, "aside", levelText(grid)).toStdString(),
                                    path.toStdString());
            AWAIT(me.grid() == grid);
        }
        QVERIFY(!me.document().isModified());
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.grid(), "P...");
        QVERIFY(me.document().isModified());
    }

    void mapsAndMazesFollowToo() {
        Designer me;
        me.open("map.wwd", writeWwd(Map()));
        writeInto(me.folder, "map.wwd", writeWwd(Map().megaphone({1, 1}, 1, 5)));
        AWAIT_EQUAL(me.document().level().objectCount(), 4U);
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(me.document().level().files().at("") == writeWwd(Map()));

        QVERIFY(maze::saveLevel(Example().level, me.folder.filePath("Maze").toStdString()));
        me.window->workspace().open(me.folder.filePath("Maze"));
        writeInto(me.folder, "Maze/0002.txt", replaced(exampleFiles()["0002.txt"], "autumn", "winter"));
        AWAIT(me.document().level().readRoom(2).value()->value("challengeWordAnswer") == "winter|fall");
        QFile::remove(me.folder.filePath("Maze/0006.txt"));
        AWAIT_EQUAL(me.document().level().objectCount(), 5U);
    }

    void anEditedLevelAsksAndSaveNeverOverwritesUnasked() {
        const Designer me("P. ", "");
        me.click({2, 0});
        writeInto(me.folder, "level.asx", levelText("P.k"));
        // Sooner than the watch can notice.
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_S); }, {[&] { me.press(Qt::Key_Escape); }}));
        COMPARE_TEXT(contentsOf(me.document().path()), levelText("P.k"));
        me.clickButton("Load Theirs");
        COMPARE_TEXT(me.grid(), "P.k");
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.grid(), "P.X");

        writeInto(me.folder, "level.asx", levelText("P.b"));
        AWAIT(shows(me, "Another program has changed"));
        me.clickButton("Keep Mine");
        me.press(Qt::CTRL | Qt::Key_S);
        COMPARE_TEXT(contentsOf(me.document().path()), levelText("P.X"));
    }

    void aDeletedOrSpoiltFileLeavesTheLevelOpenAndUnsaved() {
        const Designer me("P.", "");
        QFile::remove(me.document().path());
        AWAIT(shows(me, "has been deleted"));
        QVERIFY(me.document().isModified());
        writeInto(me.folder, "level.asx", levelText("P."));
        AWAIT(!me.document().isModified());
        writeInto(me.folder, "level.asx", "rubbish");
        AWAIT(shows(me, "not a level"));
        COMPARE_TEXT(me.grid(), "P.");
        QVERIFY(
            me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_S); }, {[&] { me.clickButton("Overwrite"); }}));
        COMPARE_TEXT(contentsOf(me.document().path()), levelText("P."));
    }

    void aPlayTestIsNotDisturbed() {
        const Designer me("P.", "");
        me.press(Qt::Key_F5);
        writeInto(me.folder, "level.asx", levelText("P.."));
        AWAIT_EQUAL(me.document().file().state(), editor::DocumentFile::State::Changed);
        COMPARE_TEXT(me.grid(), "P.");
        me.press(Qt::Key_Escape);
        AWAIT(me.grid() == "P..");
    }

    void markupStaysTextInEveryLabelTooltipAndList() {
        Designer me;
        const std::string markup = "<b>Ärger</b>";
        const auto verify = [&] {
            int seen = 0;
            for (const QWidget* const widget : me.window->findChildren<QWidget*>()) {
                const auto* const label = qobject_cast<const QLabel*>(widget);
                const bool shown = label != nullptr && label->text().contains(u"<b>Ärger");
                seen += shown ? 1 : 0;
                QVERIFY2(!widget->toolTip().contains(u"<b>Ärger"), widget->metaObject()->className());
                QVERIFY2((!shown || label->textFormat() == Qt::PlainText), widget->metaObject()->className());
            }
            QVERIFY(seen > 0);
        };
        QDir(me.folder.path()).mkpath("Уровни");
        me.open(maze::isWindows ? "Уровни/Ärger.asx" : "Уровни/<b>Ärger.asx",
                levelText("P.", "TITLE: " + markup + "\nBACK: " + markup));
        me.press(Qt::Key_F5);
        verify();
        me.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(maze::saveLevel(Example()
                                    .with(2, "challengeText", markup)
                                    .with(2, "secretName", markup)
                                    .with(2, "roomType", markup)
                                    .level,
                                editor::toPath(me.folder.filePath("Уровни/迷路"))));
        me.window->workspace().open(me.folder.filePath("Уровни/迷路"));
        me.click({0, -1});
        verify();
    }
};

MAZE_SUITE(SafetyTest)
#include "safety_test.moc"
