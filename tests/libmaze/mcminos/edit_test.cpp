#include "libmaze/core/painting.h"
#include "libmaze/mcminos/edit/placement.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::mcminos::Level;
using maze::mcminos::tileSet;

namespace {

bool paint(Level& level, maze::Cell cell, char32_t tile) {
    return level.paint(0, std::array{maze::CellEdit{cell, static_cast<maze::TileId>(tile)}}).has_value();
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void settingAValueTouchesOnlyItsLines_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const QString& before, const QString& key, const QString& value,
                            const QString& after) { QTest::newRow(name) << before << key << value << after; };
        row("spacing and comment", "LTIME:\t 5  ; s\r\nODD: 1", "LTIME", "60", "LTIME:\t 60  ; s\r\nODD: 1");
        row("the winner", "LTIME: 1\nLTIME: 2\n", "LTIME", "3", "LTIME: 1\nLTIME: 3\n");
        row("other spelling", "TITLE-en: a\n", "TITLE", "b", "TITLE-en: b\n");
        row("colon needs a block", "TITLE: a ; c\nLHI: 1", "TITLE", "Act 1: Rocks",
            "TITLE: ; c\nAct 1: Rocks\n#\nLHI: 1");
        row("no final line end", "TITLE: a", "TITLE", "a;b", "TITLE:\na;b\n#\n");
        row("leading hash", "BODY:\na\n# end\n", "BODY", "a\n#1", "BODY:\na\n #1\n# end\n");
        row("new key joins its group", "GHOST1: 1\n\nGHOST2: 1\n", "AGIL1", "4",
            "GHOST1: 1\nAGIL1: 4\n\nGHOST2: 1\n");
        row("new key before the grid", "LEVEL:\nP", "TITLE-fr", "Été", "TITLE-fr: Été\nLEVEL:\nP");
        row("removal keeps comments", "LTIME: 1 ; c\nLTIME: 2\nLHI: 1", "LTIME", "", "; c\nLHI: 1");
        row("removal of a block", "BODY:\na\n#\nLHI: 1", "BODY", "", "LHI: 1");
        row("swallowed grid survives", "BACK:\nLEVEL:\nP\n#\n", "BACK", "2", "BACK: 2\nLEVEL:\nP\n#\n");
        row("swallowed grid survives removal", "BACK:\nLEVEL:\nP\n#\n", "BACK", "", "LEVEL:\nP\n#\n");
        row("grid without a colon survives", "BACK:\nLEVEL\nP\n#\n", "BACK", "2", "BACK: 2\nLEVEL\nP\n#\n");
        row("swallowed entries survive", "AUTHOR:\nLHI: 3\nODD:\nx\n#\n", "AUTHOR", "a",
            "AUTHOR: a\nLHI: 3\nODD:\nx\n#\n");
        row("a # that is left over", "BACK:\nLHI: 3\n#\n", "BACK", "2", "BACK: 2\nLHI: 3\n; #\n");
        row("the same key is swallowed", "BACK:\nBACK: 1\n", "BACK", "2", "BACK: 2\nBACK: 2\n");
        row("new key outlasts a swallowed one", "BACK:\nTITLE: a\nLEVEL:\n#\n", "TITLE", "b",
            "BACK:\nTITLE: a\nLEVEL:\n#\nTITLE: b\n");
        row("title that quotes a key", "TITLE:\nKEYS: and doors\n#\n", "TITLE", "a", "TITLE:\na\n#\n");
        row("story that quotes a key", "BODY:\nAUTHOR: me\n#\n", "BODY", "new", "BODY:\nnew\n#\n");
    }
    void settingAValueTouchesOnlyItsLines() {
        QFETCH(const QString, before);
        QFETCH(const QString, key);
        QFETCH(const QString, value);
        QFETCH(const QString, after);
        Level level(before.toStdString());
        QVERIFY(level.setValue(key.toStdString(), value.toStdString()));
        COMPARE_TEXT(bytesOf(level), after.toStdString());
    }

    void whatCannotBeStoredIsRefusedAndChangesNothing() {
        const std::string text = "AUTHOR: J\xFCrgen\nBODY:\nstory\nLEVEL:\nP\n#\n";
        Level level(text);
        for (const auto& [key, value] : {std::pair("LWID", "0"),
                                         {"LWID", "1001"},
                                         {"LTIME", "soon"},
                                         {"MCSPEED", "3"},
                                         {"SCROLLX", "2"},
                                         {"BACK", "9"},
                                         {"SYMBOL", "logo,1"},
                                         {"lwid", "5"},
                                         {"LEVEL", "P"},
                                         {"TITLE", "5 €"},
                                         {"TITLE-a:b", "x"},
                                         {"BODY", "would lose the grid"}}) {
            QVERIFY2(!level.setValue(key, value), key);
        }
        QVERIFY(!paint(level, {0, 0}, U'X'));
        COMPARE_TEXT(bytesOf(level), text);
    }

    void anEditThatWouldChangeHowTheFileIsDecodedStoresUtf8() {
        // Without its ä, this CP437 file would pass for Latin-1, and its ß for an á.
        Level level("LWID: 2\nLHI: 1\nLEVEL:\n\x84\xE1\n#\n");
        QVERIFY(paint(level, {0, 0}, U'X'));
        COMPARE_TEXT(bytesOf(level), "LWID: 2\nLHI: 1\nLEVEL:\nXß\n#\n");
    }

    void paintingPadsOnlyWhereItMust() {
        Level level("LWID: 4\nLHI: 4\nLEVEL:\nP\nX...extra\n#\n");
        QVERIFY(paint(level, {2, 0}, U'k'));
        QVERIFY(paint(level, {1, 1}, U' '));
        QVERIFY(paint(level, {1, 3}, U'.'));
        COMPARE_TEXT(bytesOf(level), "LWID: 4\nLHI: 4\nLEVEL:\nP k\nX ..extra\n    \n .  \n#\n");
        QVERIFY(!paint(level, {0, 0}, U'#'));
    }

    void placingMcMinosMovesHim() {
        Level level(levelText("P.P."));
        QVERIFY(paint(level, {3, 0}, U'P'));
        COMPARE_TEXT(gridOf(level), " . P");
    }

    void aCastleThatLosesAQuarterGoes() {
        Level level(levelText("CCCC C/CCCC  "));
        QVERIFY(paint(level, {0, 0}, U'X'));
        COMPARE_TEXT(gridOf(level), "XCCC C/ CCC  ");
        QVERIFY(paint(level, {2, 1}, U'.'));
        COMPARE_TEXT(gridOf(level), "X    C/  .   ");
    }

    void resizingKeepsWhatLayBeyond() {
        Level level("LWID: 2\nLHI: 2\nLEVEL:\nP.note\r\nXk\nmore\n#\n");
        QVERIFY(level.resize({3, 2}, {1, 1}));
        COMPARE_TEXT(bytesOf(level), "LWID: 3\nLHI: 2\nLEVEL:\n   \r\n P.note\r\nmore\n#\n");
    }

    void editingASideKeepsTheRowsInStep() {
        Level level(levelText("P./Xk"));
        QVERIFY(level.editValue("LWID", "4"));
        QVERIFY(level.editValue("LHI", "3"));
        COMPARE_TEXT(bytesOf(level), levelText("P.  /Xk  /    "));
        QVERIFY(level.editValue("LWID", "1"));
        QVERIFY(level.editValue("LHI", "1"));
        COMPARE_TEXT(bytesOf(level), "TITLE: Test\nLWID: 1\nLHI: 1\nLEVEL:\nP.\nXk\n#\n");
    }

    void arrowsTurnWithTheirStamp() {
        const maze::Stamp stamp = tileSet().fromText(">ä\r\nk").value();
        const auto turned = [&](maze::Transform how) {
            return tileSet().toText(transformed(stamp, how, tileSet()));
        };
        COMPARE_TEXT(turned(maze::Transform::FlipHorizontally), "ä<\n k\n");
        COMPARE_TEXT(turned(maze::Transform::FlipVertically), "k \n>ü\n");
        COMPARE_TEXT(turned(maze::Transform::RotateClockwise), "kv\n ö\n");
        COMPARE_TEXT(turned(maze::Transform::RotateAnticlockwise), "ß \n^k\n");
    }

    void aWholePastedFileGivesItsGrid() {
        COMPARE_TEXT(tileSet().toText(tileSet().fromText(levelText("P./Xk")).value()), "P.\nXk\n");
    }

    void peasGoOnlyWhereMcMinosCanWalk_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("walls and rocks") << " X P r " << " X.P.r ";
        QTest::newRow("deadly tiles and exits") << " T P x " << " T.P.x ";
        QTest::newRow("one-ways") << " < P < " << ".<.P.< ";
        QTest::newRow("door without a key") << "P Dk " << "P.Dk ";
        QTest::newRow("door with a key") << "PkD  " << "PkD..";
        QTest::newRow("warp") << "PWX W" << "PWX.W";
    }
    void peasGoOnlyWhereMcMinosCanWalk() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        Level level(levelText(before.toStdString()));
        QVERIFY(level.paint(0, peasForWalkableFloor(level.source())));
        COMPARE_TEXT(gridOf(level), after.toStdString());
    }
};

MAZE_SUITE(EditTest)
#include "edit_test.moc"
