#include "libmaze/games.h"
#include "libmaze/mcminos/format/looks.h"
#include "libmaze/mcminos/game.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::Encoding;
using maze::mcminos::Level;

class FormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void entriesAreReadAsTheGameReadsThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("title");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& title) {
            QTest::newRow(name) << text << title;
        };
        row("comment and white space", " \tTITLE\t:  a b ; c\x1A", "a b");
        row("cut at the second colon", "TITLE: Act 1: Rocks", "Act 1");
        row("empty pieces at the end", ":: :\nTITLE: a: :", "a");
        row("empty first piece", "TITLE: : a", "");
        row("block", "TITLE:\n a: b; c \n\n #\n#rest", " a: b; c \n\n #");
        row("block without a colon or an end", "TITLE\na", "a");
        row("last wins", "TITLE: a\nTITLE-en: b", "b");
        row("case matters", "TITLE: a\ntitle: b", "a");
        row("swallowed", "TITLE: a\nBACK:\nTITLE: b\n#", "a");
        row("after the grid", "TITLE: a\nLEVEL:\nP\n#\nTITLE: b", "b");
        row("mixed line ends", "TITLE:\ra\r\nb\nc\r#", "a\nb\nc");
    }
    void entriesAreReadAsTheGameReadsThem() {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, title);
        COMPARE_TEXT(Level(text.toStdString()).title(), title.toStdString());
    }

    void theHeaderAloneSetsTheSize() {
        Level level("LWID: 3\nLHI: 4\nLEVEL:\n;\tä.X\n\n P\n#\n");
        COMPARE_TEXT(gridOf(level), ";\tä/   / P /   ");
        QVERIFY(Level("LEVEL:\nP\n#").source().plane().tiles.size() == (maze::Size{20, 20}));
    }

    void aFlagIsOnOnlyAtExactlyOne() {
        QVERIFY(Level("SCROLLX: 1").source().settings().topology.wrapX);
        QVERIFY(!Level("SCROLLX: 01").source().settings().topology.wrapX);
    }

    void everyWayOfSavingReadsLikeTheCleanFile() {
        const std::string clean = levelText("Päöüß/6789o", "AUTHOR: Jürgen");
        for (const char* const ending : {"\n", "\r\n", "\r"}) {
            for (const Encoding encoding :
                 {Encoding::Utf8, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian, Encoding::Latin1,
                  Encoding::AtariSt, Encoding::Cp437}) {
                const auto saved = [&](const std::string& text) {
                    return maze::Bytes(byteOrderMarkOf(encoding)) +
                           encode(maze::fromUtf8(replaced(text, "\n", ending)), encoding).value();
                };
                const auto level = maze::readLevel(saved(clean)).value();
                QVERIFY(level->info() == Level(clean).info());
                COMPARE_TEXT(bytesOf(*level), saved(clean));

                QVERIFY(level->setValue("BODY", "ö\nb"));
                QVERIFY(level->capability<maze::TileMap>()->paint(
                    0, std::array{maze::CellEdit{{0, 1}, idOf(maze::mcminos::Tile::RotatingLeft)}}));
                COMPARE_TEXT(bytesOf(*level),
                             saved(levelText("Päöüß/ß789o", "AUTHOR: Jürgen\nBODY:\nö\nb\n#")));
            }
        }
    }

    void atariControlBytesAreHoles() {
        Level level("LWID: 7\nLHI: 1\nLEVEL:\n\x10\x11\x12\x13\x14\x9E\xDD\n#\n");
        COMPARE_TEXT(gridOf(level), "6789oß§");
    }

    void onlyTextWithAKnownKeyIsALevel() {
        QVERIFY(maze::readLevel("stray\nLWID: 3"));
        for (const std::string& foreign : {std::string(), std::string("Dear diary: hello"),
                                           std::string("LWID: 3\n\0", 9), std::string("{}")}) {
            QVERIFY(!maze::readLevel(foreign));
        }
    }

    void aHugeLevelIsRefusedAtItsLine() {
        QVERIFY(maze::readLevel("LWID: 1000\nLHI: 1000"));
        QCOMPARE(maze::readLevel("LWID: 5\nLHI: 2000000000").error().line, 2);
    }

    void looksFollowNeighboursAcrossWrappingEdges() {
        const Level flat(levelText("XDZ/D U/X  "));
        const Level round(levelText("XDZ/D U/X  ", "SCROLLX: 1\nSCROLLY: 1"));
        QCOMPARE(maze::mcminos::wallShape(flat.source().plane(), {0, 0}), 0);
        QCOMPARE(maze::mcminos::wallShape(round.source().plane(), {0, 0}), 1 + 8);
        QVERIFY(maze::mcminos::isVerticalDoor(flat.source().plane(), {0, 1}));
        QVERIFY(!maze::mcminos::isVerticalDoor(flat.source().plane(), {1, 0}));
    }

    void editsToTheJsonFormReachOnlyTheirLines() {
        const std::string text = "; note\nLWID: 3 ; wide\nLHI: 1\nLTIME: 5\nODD: x\nLEVEL:\nP..\n#\n";
        maze::Json json = maze::Json::parse(maze::jsonFormOf(Level(text)));
        QCOMPARE(json["fields"]["LWID"], 3);
        json["fields"]["LWID"] = 4;
        json["fields"].erase("LTIME");
        json["grid"][0] = "P.Xk";
        COMPARE_TEXT(bytesOf(*maze::readLevel(json.dump()).value()),
                     "; note\nLWID: 4 ; wide\nLHI: 1\nODD: x\nLEVEL:\nP.Xk\n#\n");
        json["grid"][0] = "P.Xk.";
        QVERIFY(!maze::readLevel(json.dump()));
        json["fields"]["LWID"] = 1;
        json["grid"][0] = "P";
        COMPARE_TEXT(bytesOf(*maze::readLevel(json.dump()).value()),
                     "; note\nLWID: 1 ; wide\nLHI: 1\nODD: x\nLEVEL:\nP\n#\n");
    }

    void aJsonFormNeedsNoSource() {
        const auto level = maze::readLevel(R"({"format": "mazewright-level", "version": 1, "game": "mcminos",
            "fields": {"TITLE": "A: b", "LWID": 2, "LHI": 1, "SCROLLX": true}, "grid": ["P."]})")
                               .value();
        COMPARE_TEXT(level->title(), "A: b");
        COMPARE_TEXT(gridOf(*level), "P.");
        COMPARE_TEXT(codesOf(*level), "");
    }

    void aNewLevelHasNoProblems() {
        COMPARE_TEXT(codesOf(*maze::mcminos::game().create({}).value(), true), "");
        for (const maze::Cell size : maze::Area{{2, 1}, {5, 5}}) {
            const auto level = maze::mcminos::game().create(
                {{"LWID", std::to_string(size.x)}, {"LHI", std::to_string(size.y)}});
            COMPARE_TEXT(codesOf(*level.value()), "");
        }
    }
};

MAZE_SUITE(FormatTest)
#include "format_test.moc"
