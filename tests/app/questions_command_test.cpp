#include "tests/app/script.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

using namespace testing;

class QuestionsCommandTest : public QObject, Script {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeInto(*folder_, "q.csv", "Capital of France?;Paris|paris;5\r\nWhat is [2-9] x [2-9]?;;\r\n");
        QCOMPARE(tool({"new", "challenge", "maze", "--questions", "q.csv", "--seed", "3"}).status, 0);
    }

    void aTableBecomesASoundMaze() {
        COMPARE_TEXT(tool({"check", "maze", "--hints", "--json"}).json().dump(), "[]");
        QCOMPARE(tool({"solve", "maze"}).status, 0);
        const maze::Json rows = tool({"questions", "maze", "--json"}).json();
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0]["answers"], maze::Json({"Paris", "paris"}));
        QCOMPARE(rows[0]["points"], 5);
        QCOMPARE(rows[1]["question"], "What is [2-9] x [2-9]?");
    }

    void anEditedTableIsReadBack() {
        writeInto(*folder_, "out.csv",
                  tool({"questions", "maze"}).out.replace("France", "Frankreich").toStdString());
        QCOMPARE(tool({"questions", "maze", "--import", "out.csv"}).status, 0);
        QCOMPARE(tool({"questions", "maze", "--json"}).json()[0]["question"], "Capital of Frankreich?");
        QCOMPARE(tool({"info", "maze", "--json"}).json()["challenges"], 2);
    }

    void aBadTableIsNamedWithItsRow() {
        writeInto(*folder_, "bad.csv", "One?,1\nTwo?,\n");
        QVERIFY(tool({"new", "challenge", "other", "--questions", "bad.csv"}).refused("bad.csv:2"));
        QVERIFY(!QFile::exists(folder_->filePath("other")));
        QVERIFY(tool({"questions", "maze", "--import", "bad.csv"}).refused("bad.csv:2"));
        QVERIFY(tool({"new", "mcminos", "other", "--questions", "q.csv"}).refused("--questions"));
    }

    void theSheetHasThreePartsAndReplacesOnlyAPdfFile() {
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(run("mazewright", {"--export-sheet", "sheet.pdf", "maze"}).status, 0);
        }
        QCOMPARE(QByteArray::fromStdString(read("sheet.pdf")).count("/Type /Page\n"), 3);
        QVERIFY(run("mazewright", {"--export-sheet", "q.csv", "maze"}).refused("--force"));
        QCOMPARE(tool({"new", "mcminos", "a.asx"}).status, 0);
        QVERIFY(run("mazewright", {"--export-sheet", "a.pdf", "a.asx"}).refused("not a maze"));
    }
};

MAZE_SUITE(QuestionsCommandTest)
#include "questions_command_test.moc"
