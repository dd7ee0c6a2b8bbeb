#include "tests/app/script.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;

class PaintCommandTest : public QObject, Script {
    Q_OBJECT

    int tileOn(maze::Cell cell) const {
        return maze::gruntz::numberOf(
            maze::gruntz::readWwd(read("map.wwd")).value().planes.back().tiles[cell]);
    }

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeInto(*folder_, "yard.asx", levelText("P../..."));
        writeInto(*folder_, "map.wwd", writeWwd(Map()));
    }

    void tilesGoByCodeOrName() {
        QCOMPARE(tool({"paint", "yard.asx", "--brush", "X", "2,1:1,1", "-o", "copy.asx"}).status, 0);
        COMPARE_TEXT(read("copy.asx"), levelText("P../.XX"));
        QCOMPARE(tool({"paint", "yard.asx", "--brush", "key", "1,0", "2,1"}).status, 0);
        QCOMPARE(tool({"paint", "yard.asx", "--brush", "P", "0,1"}).status, 0);
        COMPARE_TEXT(read("yard.asx"), levelText(" k./P.k"));
        QCOMPARE(tool({"paint", "map.wwd", "--brush", "Giant rock", "5,3"}).status, 0);
        QCOMPARE(tileOn({5, 3}), 290);
    }

    void refusedCellsAreNamedAndTheRestIsPainted() {
        QCOMPARE(tool({"paint", "map.wwd", "--brush", "raise", "3,3"}).status, 0);
        const Ran ran = tool({"paint", "map.wwd", "--brush", "water", "5,3:7,3"});
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.err.startsWith("mazetool: map.wwd: 5,3 is not painted: "));
        QCOMPARE(ran.err.count(u'\n'), 1);
        QCOMPARE(tileOn({5, 3}), 155);
        QCOMPARE(tileOn({6, 3}), 157);
    }

    void badUsageWritesNothing() {
        QVERIFY(tool({"paint", "map.wwd", "--brush", "lava", "3,3"}).refused("lava"));
        QVERIFY(tool({"paint", "yard.asx", "--brush", "raise", "0,0"}).refused("raise"));
        QVERIFY(tool({"paint", "map.wwd", "--brush", "water", "3,3", "4"}).refused("X,Y"));
        QVERIFY(tool({"paint", "map.wwd", "--brush", "water", "3,3", "28,0"}).refused("27,15"));
        QVERIFY(tool({"paint", "map.wwd", "--brush", "water", "3,3", "-o", "yard.asx"}).refused("--force"));
        QVERIFY(read("map.wwd") == writeWwd(Map()));
    }
};

MAZE_SUITE(PaintCommandTest)
#include "paint_test.moc"
