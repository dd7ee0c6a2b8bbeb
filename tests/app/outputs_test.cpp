#include "tests/app/script.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QImage>

#include <fstream>

using namespace testing;
namespace fs = std::filesystem;

/// What the commands may replace, and what they say of it.
class OutputsTest : public QObject, Script {
    Q_OBJECT

    void write(const QString& name, std::string_view bytes) const { writeInto(*folder_, name, bytes); }
    bool exists(const QString& name) const { return QFile::exists(folder_->filePath(name)); }

    /// Writes a thing of this kind to `output`.
    Ran produce(const QString& kind, const QString& output, const QStringList& flags = {}) const {
        if (kind == "picture") {
            return run("mazewright",
                       QStringList{"--export-image", output, "--tile-size", "2", "yard.asx"} + flags);
        }
        if (kind == "replay") {
            return tool(QStringList{"solve", "yard.asx", "-o", output} + flags);
        }
        return tool(QStringList{"convert", kind, output} + flags);
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        write("yard.asx", levelText("P.."));
        write("map.wwd", writeWwd(Map()));
        for (const auto& [name, bytes] : exampleFiles()) {
            write("Maze/" + QString::fromStdString(name), bytes);
        }
    }

    void eachKindReplacesOnlyItsOwnUnlessForced() {
        const QStringList kinds{"yard.asx", "map.wwd", "picture", "replay"};
        std::map<QString, std::string> contents{{"notes", "Buy milk\n"}, {"room", read("Maze/0002.txt")}};
        for (const QString& kind : kinds) {
            QCOMPARE(produce(kind, "sample", {"--force"}).status, 0);
            contents[kind] = read("sample");
        }
        for (const QString& kind : kinds) {
            for (const auto& [present, bytes] : contents) {
                write("out", bytes);
                const Ran ran = produce(kind, "out");
                const QString which = kind + " over " + present;
                QVERIFY2(present == kind ? ran.status == 0 : ran.refused("out: it is "), qPrintable(which));
                QVERIFY2(read("out") == bytes, qPrintable(which));
            }
        }
    }

    void theJsonFormCountsAsALevelOfItsGame() {
        QCOMPARE(tool({"convert", "yard.asx", "a.json"}).status, 0);
        QCOMPARE(tool({"set", "yard.asx", "AUTHOR=Al", "-o", "a.json"}).status, 0);
        QVERIFY(
            tool({"convert", "Maze", "a.json"}).refused("a level of McMinos, not a level of Challenge Maze"));
        QVERIFY(tool({"set", "yard.asx", "AUTHOR=Al", "-o", "map.wwd"}).refused("--force"));
        QCOMPARE(tool({"set", "yard.asx", "AUTHOR=Al", "-o", "map.wwd", "--force"}).status, 0);
    }

    void aMazeSparesAPersonsFiles() {
        write("notes/2024.txt", "A good year\n");
        write("notes/secrets.txt", "Not telling\n");
        QVERIFY(tool({"convert", "Maze", "notes/"}).refused("2024.txt, secrets.txt"));
        COMPARE_TEXT(read("notes/2024.txt"), "A good year\n");
        COMPARE_TEXT(read("notes/secrets.txt"), "Not telling\n");
        QVERIFY(!exists("notes/0001.txt"));
        QCOMPARE(tool({"convert", "Maze", "notes/", "--force"}).status, 0);
        QVERIFY(!exists("notes/2024.txt"));

        // Now it is a maze, which another may replace, but notes in it are still no room.
        QCOMPARE(tool({"set", "Maze", "--room", "5", "number=9", "-o", "notes"}).status, 0);
        QVERIFY(!exists("notes/0005.txt"));
        write("notes/2025.txt", "Even better\n");
        QVERIFY(tool({"convert", "Maze", "notes"}).refused("lost: 2025.txt;"));
    }

    void aMazeTakesThePlaceOfAFileOrARoomOnlyByForce() {
        QVERIFY(tool({"convert", "Maze", "yard.asx"}).refused("a level of McMinos"));
        QCOMPARE(tool({"convert", "Maze", "yard.asx", "--force"}).status, 0);
        COMPARE_TEXT(read("yard.asx/0002.txt"), read("Maze/0002.txt"));
        QCOMPARE(QDir(folder_->path()).entryList({"yard*"}), QStringList{"yard.asx"});
        QVERIFY(tool({"convert", "Maze", "yard.asx/0002.txt"}).refused("all of which would be replaced"));
        QVERIFY(tool({"solve", "Maze", "-o", "Maze/0002.txt"}).refused("not a replay"));
    }

    void aFormTooLargeToOpenIsNotWritten() {
        const std::string sound(std::size_t{6} << 20U, '\0');
        for (const char* const name : {"Maze/a.wav", "Maze/b.wav", "Maze/c.wav"}) {
            write(name, sound);
        }
        QVERIFY(tool({"convert", "Maze", "maze.json"}).refused("would not open again"));
        QVERIFY(!exists("maze.json"));
    }

    void aCopyNamesEachFileThatItLeavesOut() {
        write("Maze/small.wav", "RIFF");
        write("Maze/Sounds/long.wav", std::string(std::size_t{9} << 20U, '\0'));
        write("Maze/1/2/3/4/5/6/deep.txt", "Hello");
        write("Maze/.git/config", "");
        const Ran copied = tool({"convert", "Maze", "Copy"});
        QCOMPARE(copied.status, 0);
        QCOMPARE(QDir::fromNativeSeparators(copied.err),
                 "mazetool: Maze/.git: left out of the copy\n"
                 "mazetool: Maze/1/2/3/4/5/6/deep.txt: left out of the copy\n"
                 "mazetool: Maze/Sounds/long.wav: left out of the copy\n");
        COMPARE_TEXT(read("Copy/small.wav"), "RIFF");
    }

    void takingBackASaveIsSaidOnce() {
        fs::copy(releasedFolder() / "interrupted", folder_->filePath("Broken").toStdString(),
                 fs::copy_options::recursive);
        std::ofstream(folder_->filePath("Broken/0003.txt").toStdString(), std::ios::app) << "By Hand";
        const Ran first = tool({"info", "Broken", "--json"});
        QCOMPARE(first.status, 0);
        QVERIFY2(first.err.contains("0003.txt has been changed since"), qPrintable(first.err));
        QVERIFY(read("Broken/0003.txt").ends_with("By Hand"));
        QCOMPARE(tool({"info", "Broken"}).err, "");
    }

    void namesThatAreNotUtf8ReachTheEditor() {
#ifdef Q_OS_LINUX
        // A QProcess cannot pass such a name, but a shell can.
        const QString script = R"(name=$(printf 'r\344tsel'); cp yard.asx "$name.asx" &&
            "$0" --export-image "$name.png" "$name.asx" && mv "$name.png" found.png && rm "$name.asx")";
        QCOMPARE(
            run("/bin/sh", {"-c", script, QCoreApplication::applicationDirPath() + "/mazewright"}).status, 0);
        QCOMPARE(QImage(folder_->filePath("found.png")).size(), QSize(3 * 32, 32));
#else
        QSKIP("Only here can a name be any bytes.");
#endif
    }
};

MAZE_SUITE(OutputsTest)
#include "outputs_test.moc"
