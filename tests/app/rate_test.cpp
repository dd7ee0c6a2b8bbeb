#include "tests/app/script.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace testing;

class RateTest : public QObject, Script {
    Q_OBJECT

private Q_SLOTS:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void aSetIsRatedInItsOrder() {
        QDir(folder_->path()).mkpath("set/c");
        writeInto(*folder_, "set/c/a.asx", levelText("P.Z."));
        writeInto(*folder_, "set/c/b.asx", levelText("P.."));
        writeInto(*folder_, "set/list", "c/b\nc/a\n");
        const Ran ran = tool({"rate", "set", "--runs", "7", "--json"});
        QCOMPARE(ran.status, 0);
        const maze::Json levels = ran.json();
        QCOMPARE(levels.size(), 2U);
        QVERIFY(levels[0]["file"].get<std::string>().ends_with("b.asx"));
        QCOMPARE(levels[0]["runs"], 7);
        QCOMPARE(levels[0]["wins"], 7);
        QCOMPARE(levels[1]["wins"], 0);
        QVERIFY(tool({"rate", "set/c/b.asx"}).out.contains("won 100 of 100 runs"));
    }

    void whatCannotBeRatedIsNamed() {
        writeInto(*folder_, "nobody.asx", levelText(".."));
        QVERIFY(tool({"rate", "nobody.asx"}).refused("nobody.asx"));
        QCOMPARE(tool({"new", "gruntz", "quest.wwd"}).status, 0);
        QVERIFY(tool({"rate", "quest.wwd"}).refused("quest.wwd"));
        QVERIFY(tool({"rate", "quest.wwd", "--runs", "0"}).refused("--runs"));
    }

    void aBattlezMapIsRatedByBase() {
        const std::filesystem::path map = sourceFolder() / "resources/samples/gruntz/5-Four-Shores.wwd";
        const Ran ran = tool({"rate", QString::fromStdString(map.string()), "--runs", "4", "--json"});
        QCOMPARE(ran.status, 0);
        const auto rating = ran.json().at(0);
        QCOMPARE(rating["bases"].size(), 4U);
        int wins = 0;
        for (const auto& base : rating["bases"]) {
            wins += base["wins"].get<int>();
        }
        QVERIFY(wins > 0 && rating["decided"] == wins);
    }
};

MAZE_SUITE(RateTest)
#include "rate_test.moc"
