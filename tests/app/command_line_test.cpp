#include "libmaze/core/system/system.h"
#include "tests/app/script.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QImage>

using namespace testing;

class CommandLineTest : public QObject, Script {
    Q_OBJECT

    std::string yard_ = levelText("P../XXk", "AUTHOR: Jo ; note");

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeInto(*folder_, "yard.asx", yard_);
    }

    void infoGoesByContentNotByName() {
        writeInto(*folder_, "двор.wwd", yard_);
        COMPARE_TEXT(
            tool({"info", "двор.wwd", "--json"}).json().dump(),
            R"({"game":"mcminos","width":3,"height":2,"author":"Jo","title":"Test","wrapX":false,"wrapY":false,)"
            R"("tiles":{".":2,"P":1,"X":2,"k":1}})");
        QVERIFY(tool({"info", "yard.asx"}).out.startsWith("McMinos, 3 × 2, 2 peas, 1 key\n"));
    }

    void checkSearchesFoldersAndFailsOnlyOnErrors() {
        writeInto(*folder_, "set/a/ODD.ASX", levelText("P.!"));
        writeInto(*folder_, "set/notes.txt", "TITLE: no level");
        writeInto(*folder_, "set/replay.json", "{}");
        QFile::link(folder_->filePath("set"), folder_->filePath("set/a/loop"));
        const Ran warned = tool({"check", "set"});
        QCOMPARE(warned.status, 0);
        QCOMPARE(QDir::fromNativeSeparators(warned.out),
                 "set/a/ODD.ASX:5: warning: The game does not know the tile \"!\" and plays it "
                 "as floor (at 2, 0) [unknown-tile]\n");

        writeInto(*folder_, "set/b.asx", levelText(".."));
        const Ran failed = tool({"check", "--json", "set", "yard.asx"});
        QCOMPARE(failed.status, 1);
        const maze::Json problems = failed.json();
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0]["line"] == 5);
        QVERIFY(problems[0]["x"] == 2);
        QVERIFY(problems[0]["y"] == 0);
        QVERIFY(problems[0]["severity"] == "warning");
        QVERIFY(problems[1]["file"] == QDir::toNativeSeparators("set/b.asx").toStdString());
        QVERIFY(problems[1]["code"] == "player-missing");
    }

    void fixByCodeSparesADesignersTextAndSaysSo() {
        writeInto(*folder_, "a.asx", levelText("P.", "REMARK: go left first\nODD: 1"));
        QVERIFY(tool({"check", "a.asx", "--fix=unknown-key"}).out.contains("a.asx:4: spared: "));
        COMPARE_TEXT(read("a.asx"), levelText("P.", "REMARK: go left first"));
    }

    void fixMendsWhatIsSafeAndTheRestOnlyByCode() {
        writeInto(*folder_, "a.asx", levelText("P.g!", "PILLMAX2: 1"));
        const Ran safe = tool({"check", "--fix", "a.asx"});
        QCOMPARE(safe.status, 0);
        QVERIFY(safe.out.contains("fixed: Set Pea frequency to 1 in 1 [pea-frequency-zero]"));
        COMPARE_TEXT(read("a.asx"), levelText("P.g!", "PILLMAX2: 1\nPILLFREQ2: 1"));
        QVERIFY(tool({"check", "a.asx", "--fix=unknown-tile", "--json"}).json().empty());
        QVERIFY(tool({"check", "a.asx", "--fix=typo"}).refused("typo"));
    }

    void setEditsInPlaceOrIntoACopyAndIsAllOrNothing() {
        QCOMPARE(tool({"set", "yard.asx", "AUTHOR=a=b", "-o", "copy.asx"}).status, 0);
        COMPARE_TEXT(read("copy.asx"), replaced(yard_, "Jo", "a=b"));
        QVERIFY(tool({"set", "yard.asx", "AUTHOR=Al", "LTIME=soon"}).refused("yard.asx: LTIME"));
        QVERIFY(tool({"set", "yard.asx", "LTIM=1"}).refused("Did you mean LTIME?"));
        QVERIFY(tool({"set", "yard.asx", "LTIME"}).refused("KEY=VALUE"));
        COMPARE_TEXT(read("yard.asx"), yard_);
        QCOMPARE(tool({"set", "yard.asx", "AUTHOR=Al"}).status, 0);
        COMPARE_TEXT(read("yard.asx"), replaced(yard_, "Jo", "Al"));
    }

    void solveGivesOneOfThreeVerdicts() {
        const Ran won = tool({"solve", "yard.asx", "--seed", "5", "--json", "-o", "win.json"});
        QVERIFY(won.status == 0);
        QVERIFY(won.json()["verdict"] == "solved");
        QVERIFY(won.json()["seconds"].is_number());
        QCOMPARE(maze::Json::parse(read("win.json"))["seed"], 5);
        QCOMPARE(tool({"play", "yard.asx", "--replay", "win.json", "--json"}).json().back()["status"], "won");

        writeInto(*folder_, "sealed.asx", levelText("P.X."));
        const Ran sealed = tool({"solve", "sealed.asx", "--json"});
        QVERIFY(sealed.status == 1);
        QVERIFY(sealed.json()["verdict"] == "unsolvable");
        COMPARE_TEXT(sealed.json()["cells"].dump(), R"([{"x":3,"y":0}])");

        const QString map =
            QString::fromStdString((sourceFolder() / "resources/samples/gruntz/3-Switches.wwd").string());
        QVERIFY(tool({"solve", map}).out.contains("not needed: Switch at 14, 3"));
        QCOMPARE(tool({"solve", map, "--from", "4,20", "--to", "7,20", "-o", "part.json"}).status, 0);
        QCOMPARE(tool({"solve", map, "--after", "part.json", "-o", "part.win.json"}).status, 0);
        QVERIFY(!QFile::exists(folder_->filePath("part.win.json")));
        QVERIFY(tool({"solve", map, "--to", "18,10", "--json"}).json()["verdict"] == "unsolvable");
        QVERIFY(tool({"solve", map, "--to", "99,1"}).refused("no tile of the map"));
        QVERIFY(tool({"solve", "yard.asx", "--to", "1,0"}).refused("only for Questz"));
        QVERIFY(tool({"solve", "yard.asx", "-o", "yard.asx"}).refused("replace the level"));
        QVERIFY(tool({"solve", "yard.asx", "--seconds", "-1"}).refused("--seconds"));
    }

    void checkRunsTheWinBesideALevel() {
        QCOMPARE(tool({"solve", "yard.asx", "-o", "yard.asx.win.json"}).status, 0);
        QCOMPARE(tool({"check", "."}).status, 0);
        const std::string win = read("yard.asx.win.json");
        writeInto(*folder_, "helped.asx", yard_);
        writeInto(*folder_, "helped.asx.win.json",
                  replaced(win, R"("setup": {})", R"("setup": {"start": {"x": 0, "y": 0}})"));
        QVERIFY(tool({"check", "helped.asx"}).out.contains("starts with help"));
        writeInto(*folder_, "yard.asx", levelText("P../.Xk"));
        QCOMPARE(tool({"solve", "yard.asx", "--seconds", "0", "-o", "yard.asx.win.json"}).status, 1);
        COMPARE_TEXT(read("yard.asx.win.json"), win);
        const Ran failed = tool({"check", ".", "--json"});
        QVERIFY(failed.status == 1);
        QVERIFY(failed.json().back()["code"] == "replay-fails");
        writeInto(*folder_, "yard.asx.win.json", "{");
        QCOMPARE(tool({"check", "yard.asx", "--json"}).json().back()["code"], "replay-unreadable");
    }

    void theJsonFormIsALevelLikeAnyOther() {
        QCOMPARE(tool({"convert", "yard.asx", "yard.json"}).status, 0);
        QCOMPARE(tool({"set", "yard.json", "AUTHOR=Al"}).status, 0);
        QCOMPARE(maze::Json::parse(read("yard.json"))["fields"]["AUTHOR"], "Al");
        QCOMPARE(tool({"convert", "yard.json", "back.asx"}).status, 0);
        COMPARE_TEXT(read("back.asx"), replaced(yard_, "Jo", "Al"));

        writeInto(*folder_, "misnamed.asx", read("yard.json"));
        QCOMPARE(tool({"set", "misnamed.asx", "AUTHOR=Bo"}).status, 0);
        QCOMPARE(maze::Json::parse(read("misnamed.asx"))["fields"]["AUTHOR"], "Bo");
    }

    void playComparesOnlyWhenAskedTo() {
        const std::string start =
            R"({"game": "mcminos", "seed": 1, "ticks": 200, "inputs": [{"tick": 0, "hold": "right"}])";
        writeInto(*folder_, "plain.json", start + "}");
        writeInto(*folder_, "wrong.json", start + R"(, "expect": [{"tick": 0}, {"tick": 64, "score": 5}]})");
        const maze::Json last = tool({"play", "yard.asx", "--replay", "plain.json", "--json"}).json();
        QVERIFY(last.size() == 1);
        QVERIFY(last[0]["tick"] == 200);
        QVERIFY(last[0]["status"] == "won");

        const Ran lenient = tool({"play", "yard.asx", "--replay", "wrong.json", "--json"});
        QVERIFY(lenient.status == 0);
        QVERIFY(lenient.json().size() == 2);
        const Ran strict = tool({"play", "yard.asx", "--replay", "wrong.json", "--verify"});
        QCOMPARE(strict.status, 1);
        QCOMPARE(strict.err, "wrong.json: tick 64: score is 1, not 5\n");
    }

    void aGruntzMapIsCheckedEditedAndRenumbered() {
        writeInto(*folder_, "map.wwd", writeWwd(Map().megaphone({4, 2}, 7, 5).megaphone({6, 2}, 0, 0)));
        const Ran checked = tool({"check", "map.wwd", "--json"});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.json()[0]["code"] == "megaphone-item-invalid");
        QVERIFY(checked.json()[0]["object"] == 4);
        QCOMPARE(tool({"set", "map.wwd", "--object", "4", "points=13"}).status, 0);
        COMPARE_TEXT(tool({"megaphones", "map.wwd", "--renumber", "--json"}).json().dump(),
                     R"([{"object":4,"x":6,"y":2,"order":1,"item":13,"hidden":false},)"
                     R"({"object":3,"x":4,"y":2,"order":2,"item":5,"hidden":false}])");
        // Only the note on its size is left.
        QCOMPARE(tool({"check", "map.wwd", "--json"}).json().size(), 1U);
        QVERIFY(tool({"set", "map.wwd", "--object", "5", "points=1"}).refused("no object 5"));
        QVERIFY(tool({"set", "yard.asx", "--object", "0", "LHI=1"}).refused("no objects"));
        QVERIFY(tool({"megaphones", "yard.asx"}).refused("not a Gruntz map"));
        run("mazewright", {"--export-image", "a.png", "--tile-size", "8", "map.wwd"});
        QCOMPARE(QImage(folder_->filePath("a.png")).size(), QSize(28 * 8, 16 * 8));
    }

    void aMazeIsCheckedEditedAndConvertedByItsFolder() {
        const QString example =
            QString::fromStdString((sourceFolder() / "tests/data/challenge-maze").string());
        QCOMPARE(tool({"convert", example, "maze.json"}).status, 0);
        QCOMPARE(tool({"convert", "maze.json", "Maze"}).status, 0);
        QCOMPARE(contentsOf(folder_->filePath("Maze/0003.txt")), contentsOf(example + "/0003.txt"));
        QCOMPARE(tool({"set", "Maze/0001.txt", "--room", "0003", "formula=NUM1|PLUS"}).status, 0);
        const maze::Json problem = tool({"check", "Maze", "--json"}).json().at(0);
        QCOMPARE(problem["file"], maze::Json(QDir::toNativeSeparators("Maze/0003.txt").toStdString()));
        QCOMPARE(maze::Json({problem["code"], problem["room"], problem["line"]}),
                 maze::Json({"formula-invalid", 3, 35}));
        QCOMPARE(tool({"info", "Maze", "--json"}).json()["rooms"], maze::Json(6));
        QVERIFY(tool({"set", "Maze", "--room", "8", "roomType=Cave"}).refused("no room 8"));
        run("mazewright", {"--export-image", "maze.png", "Maze"});
        QCOMPARE(QImage(folder_->filePath("maze.png")).size(), QSize(2 * 128, 4 * 128));
    }

    void troubleIsOneLineThatNamesTheFile() {
        writeInto(*folder_, "empty.asx", "");
        writeInto(*folder_, "broken.json", "{\n\"ticks\": }");
        writeInto(*folder_, "other.json", R"({"game": "gruntz", "ticks": 1})");
        writeInto(*folder_, "input.json", R"({"ticks": 1, "inputs": [{"tick": 0, "hold": "north"}]})");
        QVERIFY(tool({"info", "missing.asx"}).refused("missing.asx"));
        QVERIFY(tool({"check", "yard.asx", "empty.asx"}).refused("empty.asx"));
        QVERIFY(tool({"convert", "yard.asx", "nowhere/out.asx"}).refused("nowhere/out.asx"));
        QVERIFY(tool({"play", "yard.asx", "--replay", "broken.json"}).refused("broken.json:2:"));
        QVERIFY(tool({"play", "yard.asx", "--replay", "other.json"}).refused("gruntz"));
        QVERIFY(tool({"play", "yard.asx", "--replay", "input.json"}).refused("entry 1 of \"inputs\""));
        QVERIFY(tool({"frobnicate"}).refused("frobnicate"));
        QVERIFY(tool({}).refused("--help"));
    }

    void everyCommandHasHelpWithAnExample() {
        for (const char* const command : {"info", "check", "set", "convert", "megaphones", "play"}) {
            const Ran help = tool({command, "--help"});
            QVERIFY2(help.status == 0, command);
            QVERIFY2(help.out.contains(QStringLiteral("Example:\n  mazetool ") + command), command);
        }
        QVERIFY(run("mazewright", {"--help"}).out.contains("mazewright --export-image"));
    }

    void anImageIsExportedWithoutAScreen() {
        QCOMPARE(run("mazewright", {"--export-image", "a.png", "yard.asx"}).status, 0);
        QCOMPARE(run("mazewright", {"--export-image", "b.png", "--tile-size", "5", "yard.asx"}).status, 0);
        const QImage image(folder_->filePath("a.png"));
        QCOMPARE(image.size(), QSize(96, 64));
        QCOMPARE(QImage(folder_->filePath("b.png")).size(), QSize(15, 10));
        QVERIFY(image.copy(0, 0, 32, 32) != image.copy(64, 0, 32, 32));
        QVERIFY(run("mazewright", {"--export-image", "c.png", "missing.asx"}).refused("missing.asx"));
        QVERIFY(run("mazewright", {"--export-image", "c.png", "--tile-size", "0", "yard.asx"})
                    .refused("--tile-size"));
        QVERIFY(run("mazewright", {"--export-image", "./yard.asx", "yard.asx"}).refused("level itself"));
    }

    void withoutAScreenTheEditorSaysSo() {
        if (maze::isWindows) {
            QSKIP("Windows always has one.");
        }
        QVERIFY(run("mazewright", {"yard.asx"}).refused("no screen"));
    }
};

MAZE_SUITE(CommandLineTest)
#include "command_line_test.moc"
