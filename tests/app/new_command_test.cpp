#include "tests/app/script.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

#include <QFile>

using namespace testing;

class NewCommandTest : public QObject, Script {
    Q_OBJECT

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void makesASoundLevelOfEveryGameInBothForms() {
        for (const QString game : {"mcminos", "gruntz", "challenge"}) {
            for (const QString& name : {game, QString(game + ".json")}) {
                QCOMPARE(tool({"new", game, name}).status, 0);
                QCOMPARE(tool({"info", name, "--json"}).json()["game"], game.toStdString());
                COMPARE_TEXT(tool({"check", name, "--json"}).json().dump(), "[]");
            }
            QVERIFY(read(game + ".json").starts_with('{'));
        }
    }

    void takesTheKeysOfTheNewDialog() {
        QCOMPARE(tool({"new", "gruntz", "a.wwd", "area=3", "mode=battlez", "width=48"}).status, 0);
        const maze::Json map = tool({"info", "a.wwd", "--json"}).json();
        QCOMPARE(map["name"], "Gruntz - Battlez 9");
        QCOMPARE(map["planes"][0]["width"], 48);
        QCOMPARE(map["planes"][0]["height"], 24);
        QCOMPARE(map["logics"]["ExitTrigger"], 4);

        QCOMPARE(tool({"new", "mcminos", "a.asx", "TITLE=E=mc2", "LWID=9"}).status, 0);
        const maze::Json level = tool({"info", "a.asx", "--json"}).json();
        QCOMPARE(level["title"], "E=mc2");
        QCOMPARE(level["width"], 9);

        QCOMPARE(tool({"new", "challenge", "a.json", "roomType=Attic"}).status, 0);
        QVERIFY(QByteArray::fromStdString(read("a.json")).contains("Attic"));
        QVERIFY(tool({"new", "--help"}).out.contains("area mode width height"));
    }

    void writesNothingAfterBadUsage() {
        QVERIFY(tool({"new", "chess", "a"}).refused("mcminos"));
        QVERIFY(tool({"new", "gruntz", "a", "width=20"}).refused("32"));
        QVERIFY(tool({"new", "gruntz", "a", "widht=40"}).refused("Did you mean width?"));
        QVERIFY(tool({"new", "challenge", "a", "area=1"}).refused("area"));
        QVERIFY(tool({"new", "mcminos", "a", "TITLE"}).refused("KEY=VALUE"));
        QVERIFY(!QFile::exists(folder_->filePath("a")));
    }

    void replacesAnotherKindOfThingOnlyByForce() {
        for (const QString game : {"mcminos", "gruntz", "challenge"}) {
            writeInto(*folder_, game, "my notes");
            QVERIFY(tool({"new", game, game}).refused("--force"));
            COMPARE_TEXT(read(game), "my notes");
            QCOMPARE(tool({"new", game, game, "--force"}).status, 0);
            QCOMPARE(tool({"new", game, game}).status, 0);
        }
    }
};

MAZE_SUITE(NewCommandTest)
#include "new_command_test.moc"
