#include "editor/common/paths.h"
#include "editor/document/document_file.h"
#include "libmaze/challenge/level.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/games.h"
#include "tests/editor/designer.h"

#include <QSettings>

using namespace testing;
namespace fs = std::filesystem;

namespace {

std::unique_ptr<maze::Level> released(const fs::path& name) {
    return maze::openLevel(releasedFolder() / name).value();
}

} // namespace

/// Everything that release 0.1.0 stores opens whole. The files were written by that release, and never
/// change.
class ReleasedDataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void jsonFormsGiveTheirLevels() {
        QVERIFY(released("level.json")->files() == released("level.asx")->files());
        QVERIFY(released("map.json")->files() == released("map.wwd")->files());
        QVERIFY(released("maze.json")->files() == released("maze")->files());
    }

    void aMazesMapFilePlacesItsRooms() {
        const auto level = released("maze");
        const maze::challenge::Maze& maze = maze::challenge::Level::of(*level).maze();
        QVERIFY(maze.find(maze::challenge::RoomNumber{4})->position == maze::Cell(3, -3));
    }

    void runsReadAndPlay_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("run");
        QTest::newRow("McMinos") << "level.asx" << "level.asx.win.json";
        QTest::newRow("Gruntz") << "map.wwd" << "map.replay.json";
        QTest::newRow("maze") << "maze" << "maze.win.json";
    }

    /// They need not win, since a rule may be corrected.
    void runsReadAndPlay() {
        QFETCH(QString, level);
        QFETCH(QString, run);
        const std::string bytes = contentsOf(releasedFolder() / run.toStdString());
        const maze::Replay replay = maze::parseReplay(bytes).value();
        const maze::Json stored = maze::Json::parse(bytes);
        QCOMPARE(replay.inputs.size(), stored["inputs"].size());
        QCOMPARE(replay.trail.size(), stored["trail"].size());
        const auto simulation = released(level.toStdString())->play(replay.options).value();
        QVERIFY(maze::runReplay(*simulation, replay));
        QVERIFY(simulation->tick() > 0);
    }

    void recoveryFilesHoldTheUnsavedWork_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("edited");
        QTest::newRow("McMinos") << "0001.recovery" << "level.asx" << "level.json";
        QTest::newRow("Gruntz") << "0002.recovery" << "map.wwd" << "map.json";
        QTest::newRow("maze") << "0003.recovery" << "maze" << "maze.json";
    }

    void recoveryFilesHoldTheUnsavedWork() {
        QFETCH(QString, file);
        QFETCH(QString, stored);
        QFETCH(QString, edited);
        const QDir folder(editor::fromPath(releasedFolder()));
        const auto kept = editor::RecoveryFile::read(folder.filePath("recovery/" + file)).value();
        QCOMPARE(kept.name, stored);
        QCOMPARE(kept.path, "/home/designer/levels/" + stored);
        QCOMPARE(kept.fingerprint, editor::fingerprintOf(folder.filePath(stored)));
        QVERIFY(kept.level->files() == released("recovery/" + edited.toStdString())->files());
    }

    void anInterruptedSaveIsTakenBackAndSaid() {
        const Designer me;
        const QString path = me.folder.filePath("maze");
        fs::copy(releasedFolder() / "interrupted", editor::toPath(path), fs::copy_options::recursive);
        QString said;
        QVERIFY(me.inDialogs([&] { me.window->workspace().open(path); }, {[&] {
                                 said = Designer::visibleText(*QApplication::activeModalWidget());
                                 me.clickButton("OK");
                             }}));
        QVERIFY(said.contains("taken back"));
        QVERIFY(maze::storedFiles(editor::toPath(path)).value() == released("maze")->files());
        // Such a journal cannot tell the save's version of a file from a person's.
        QVERIFY(said.contains("0001 (kept).txt"));
        QCOMPARE(contentsOf(path + "/0001 (kept).txt"),
                 contentsOf(releasedFolder() / "interrupted/0001.txt"));
        QCOMPARE(QDir(path).entryList({".mazewright*"}, QDir::Files | QDir::Hidden), QStringList());
    }

    void settingsAreAllRead() {
        const QTemporaryDir folder;
        const QSettings stored(
            writeInto(folder, "settings.conf", contentsOf(releasedFolder() / "settings.conf")),
            QSettings::IniFormat);
        QSettings settings;
        settings.clear();
        for (const QString& key : stored.allKeys()) {
            settings.setValue(key, stored.value(key));
        }
        const editor::Preferences preferences;
        QVERIFY(!preferences.showsGrid());
        QVERIFY(!preferences.showsWrapping());
        QVERIFY(!preferences.showsTrail());
        QCOMPARE(preferences.theme(), editor::Theme::Dark);
        QCOMPARE(preferences.language(), "de");
        QCOMPARE(preferences.reading(), maze::Reading::AsDocumented);
        QCOMPARE(preferences.recentFiles().size(), 3);
        QCOMPARE(preferences.gamePath("gruntz/archive"), "/games/Gruntz/GRUNTZ.REZ");
        QCOMPARE(preferences.gamePath("gruntz/folder"), "/games/Gruntz");
        QCOMPARE(preferences.gamePath("challenge/data"), "/games/Rätsel/Data");

        const Designer me(true);
        QCOMPARE(me.window->commands()["file.saveAs"]->shortcuts(),
                 QKeySequence::listFromString("F12; Ctrl+Alt+S"));
        QVERIFY(me.window->commands()["file.find"]->shortcuts().isEmpty());
        QVERIFY(!preferences.windowGeometry().isEmpty());
        QVERIFY(me.window->restoreState(preferences.windowLayout()));
    }
};

MAZE_SUITE(ReleasedDataTest)
#include "released_test.moc"
