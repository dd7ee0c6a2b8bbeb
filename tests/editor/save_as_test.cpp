#include "editor/common/paths.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/system/system.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"
#include "tests/support/challenge.h"
#include "tests/support/gruntz.h"

#include <QScopeGuard>

using namespace testing;

namespace {

struct Saver : Designer {
    using Designer::Designer;

    /// What the dialog that was last answered said.
    QString asked;

    std::function<void()> typing(const QString& name) const {
        return [this, name] {
            press(Qt::CTRL | Qt::Key_A);
            type(folder.filePath(name) + u'\r');
        };
    }

    std::function<void()> answering(const QString& button) {
        return [this, button] {
            asked = visibleText(*QApplication::activeModalWidget());
            clickButton(button);
        };
    }

    bool saveAs(const std::vector<std::function<void()>>& answers) const {
        return inDialogs([this] { press(Qt::CTRL | Qt::SHIFT | Qt::Key_S); }, answers);
    }

    void openMaze() const {
        QVERIFY(maze::saveLevel(Example().level, editor::toPath(folder.filePath("Maze"))));
        window->workspace().open(folder.filePath("Maze"));
    }
};

} // namespace

/// The window's side of what may be replaced, and of names.
class SaveAsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherKindOfFileIsReplacedOnlyAfterAQuestionThatSaysSo() {
        Saver me("P.", "");
        const QString map = writeInto(me.folder, "map.wwd", writeWwd(Map()));
        QVERIFY(me.saveAs({me.typing("map.wwd"), me.answering("Cancel")}));
        QVERIFY(me.asked.contains("it is a level of Gruntz, not a level of McMinos"));
        QVERIFY(contentsOf(map) == writeWwd(Map()));
        QVERIFY(me.saveAs({me.typing("map.wwd"), me.answering("Yes")}));
        COMPARE_TEXT(contentsOf(map), levelText("P."));
    }

    void picturesAndReplaysAskToo() {
        Saver me("P.", "");
        const auto trigger = [&](const char* command) { me.window->commands()[command]->trigger(); };
        QVERIFY(me.inDialogs([&] { trigger("file.exportImage"); },
                             {me.answering("OK"), me.typing("level.asx"), me.answering("Cancel")}));
        QVERIFY(me.asked.contains("not a picture"));
        me.press(Qt::Key_F5);
        QVERIFY(me.inDialogs([&] { trigger("file.saveReplay"); },
                             {me.typing("level.asx"), me.answering("Cancel")}));
        QVERIFY(me.asked.contains("not a replay"));
        COMPARE_TEXT(contentsOf(me.document().path()), levelText("P."));
    }

    void aNameWithADotGetsItsExtensionAndIsAskedAboutUnderThat() {
        Saver me("P.", "");
        writeInto(me.folder, "level 1.2.asx", levelText("P.."));
        QVERIFY(me.saveAs({me.typing("level 1.2"), me.answering("Yes")}));
        QVERIFY(me.asked.contains("level 1.2.asx exists"));
        QCOMPARE(me.document().fileName(), "level 1.2.asx");
    }

    void aMazeSavedOntoItsOwnRoomStaysThatMaze() {
        Saver me;
        me.openMaze();
        QVERIFY(me.saveAs({me.typing("Maze/0002.txt")}));
        QCOMPARE(me.document().fileName(), "Maze");
        QFile::remove(me.folder.filePath("Maze/0006.txt"));
        AWAIT_EQUAL(me.document().level().objectCount(), 5U);
    }

    void aMazeSavedOntoAnothersRoomBecomesThatMaze() {
        Saver me;
        me.openMaze();
        QVERIFY(maze::saveLevel(Example().level, editor::toPath(me.folder.filePath("Other"))));
        QVERIFY(me.saveAs({me.typing("Other/0002.txt"), me.answering("Yes")}));
        QVERIFY(me.asked.contains("all of which would be replaced"));
        QCOMPARE(me.document().fileName(), "Other");
    }

    void aCopyOfAMazeNamesWhatItLacks() {
        Saver me;
        me.openMaze();
        writeInto(me.folder, "Maze/long.wav", std::string(std::size_t{9} << 20U, '\0'));
        QVERIFY(me.saveAs({me.typing("Copy"), me.answering("OK")}));
        QVERIFY(me.asked.contains("long.wav"));
    }

    void theUsualFolderOfGruntzIsOffered() {
        Saver me;
        const char* const variable = maze::isWindows ? "SystemDrive" : "WINEPREFIX";
        const auto restore = qScopeGuard(
            [variable, before = qEnvironmentVariable(variable)] { setVariable(variable, before); });
        setVariable(variable, maze::isWindows ? me.folder.filePath("drive_c") : me.folder.path());
        writeInto(me.folder, "drive_c/GAMES/GRUNTZ/GRUNTZ.EXE", "MZ");
        me.open("map.wwd", writeWwd(Map()));
        const QString game = me.folder.filePath("drive_c/GAMES/GRUNTZ");
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_E); },
                             {[&] { me.clickButton(QDir::toNativeSeparators(game)); }}));
        QVERIFY(contentsOf(game + "/Custom/map.wwd") == writeWwd(Map()));
    }

    void onlyAMapsOwnCopyInCustomIsReplacedUnasked() {
        Saver me;
        me.window->workspace().preferences().setGamePath("gruntz/folder", me.folder.path());
        writeInto(me.folder, "GRUNTZ.EXE", "MZ");
        const QString copy = me.folder.filePath("Custom/map.wwd");
        const auto copyToCustom = [&] { me.press(Qt::CTRL | Qt::Key_E); };
        me.open("one/map.wwd", writeWwd(Map()));
        copyToCustom();
        me.drag({1, 1}, {5, 1});
        QVERIFY(me.inDialogs(copyToCustom, {}));
        const std::string first = contentsOf(copy);
        QVERIFY(first != writeWwd(Map()));

        me.open("two/map.wwd", writeWwd(Map().megaphone({1, 1}, 1, 5)));
        QVERIFY(me.inDialogs(copyToCustom, {me.answering("Cancel")}));
        QVERIFY(contentsOf(copy) == first);
        QVERIFY(me.inDialogs(copyToCustom, {me.answering("Yes")}));

        // Nor is a file that somebody has put in the place of our copy.
        writeInto(me.folder, "Custom/map.wwd", first);
        QVERIFY(me.inDialogs(copyToCustom, {me.answering("Cancel")}));
        QVERIFY(contentsOf(copy) == first);
    }

    void aFileWhoseNameIsNotUtf8IsOpenedSavedAndFollowed() {
#ifdef Q_OS_LINUX
        const Designer me;
        const std::filesystem::path path = me.folder.path().toStdString() + "/r\xE4tsel.asx";
        QVERIFY(maze::writeFile(path, levelText("P. ")));
        me.window->workspace().open(editor::fromPath(path));
        const QUrl dropped = QUrl::fromEncoded("file://" + me.folder.path().toUtf8() + "/r%E4tsel.asx");
        QCOMPARE(editor::pathOfUrl(dropped), me.document().path());
        me.window->workspace().open(editor::pathOfUrl(dropped));
        QCOMPARE(me.window->workspace().pages().size(), 1);
        me.click({2, 0});
        me.press(Qt::CTRL | Qt::Key_S);
        COMPARE_TEXT(contentsOf(path), levelText("P.X"));
        QVERIFY(maze::writeFile(path, levelText("P.k")));
        AWAIT(me.grid() == "P.k");
        // Qt could not.
        std::filesystem::remove(path);
#else
        QSKIP("Only here can a name be any bytes.");
#endif
    }
};

MAZE_SUITE(SaveAsTest)
#include "save_as_test.moc"
