#include "libmaze/games.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;

/// Reads other people's maps where they are.
class RealMapsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path corpus() { return sharedFolder() / "corpus/gruntz"; }
    static Level open(const char* name) { return Level(readWwd(contentsOf(corpus() / name)).value()); }

    /// The places of the problems with this code and severity.
    static QString placesOf(const Level& level, std::string_view code, maze::Severity severity) {
        QStringList places;
        for (const maze::Problem& problem : level.check({})) {
            if (problem.kind.code == code && problem.kind.severity == severity) {
                places << QStringLiteral("%1,%2")
                              .arg(problem.place.cells.at(0).x)
                              .arg(problem.place.cells.at(0).y);
            }
        }
        places.removeDuplicates();
        places.sort();
        return places.join(u' ');
    }

private Q_SLOTS:
    void initTestCase() {
        if (!std::filesystem::exists(corpus())) {
            QSKIP("The real maps are absent; see docs/development.md.");
        }
    }

    void theyHoldWhatIsExpectedSaveByteForByteAndSurviveJson() {
        const maze::Json expected = maze::Json::parse(contentsOf(corpus() / "expected.json"));
        QCOMPARE(expected.size(), 11U);
        for (const auto& [name, fields] : expected.items()) {
            const Level level = open(name.c_str());
            maze::Json info = level.info();
            info.erase("game");
            QVERIFY2(nlohmann::json(info) == nlohmann::json(fields), name.c_str());
            QCOMPARE(level.isGruntz(), !name.starts_with("claw/"));
            const maze::Bytes original = contentsOf(corpus() / name);
            QVERIFY2(writeWwd(level.wwd()) == original, name.c_str());

            const maze::Bytes json = maze::jsonFormOf(level);
            QVERIFY2(json.size() < maze::largestFile, name.c_str());
            maze::Bytes converted = maze::readLevel(json).value()->files().at("");
            const Wwd back = readWwd(converted).value();
            QVERIFY2(back.asRead->block == level.wwd().asRead->block, name.c_str());
            QVERIFY2(back.trailer == level.wwd().trailer, name.c_str());
            putWord(converted, header::checksum, wordAt(original, header::checksum));
            QVERIFY2(converted.substr(0, header::size) == level.wwd().header, name.c_str());
        }
    }

    void mapsFromMonolithsEditorAreRebuiltExactly() {
        for (const char* const name : {"RockySwitch.wwd", "BombzAway!.wwd", "claw/Bushy.wwd"}) {
            Wwd wwd = open(name).wwd();
            wwd.asRead.reset();
            putWord(wwd.header, header::checksum, 0);
            QVERIFY2(writeWwd(wwd) == contentsOf(corpus() / name), name);
        }
        Level plain = open("RockySwitch.wwd");
        QVERIFY(plain.setValue("flags", "1"));
        QCOMPARE(wordAt(writeWwd(plain.wwd()), header::checksum), 0xEF6B7DDDU);
        QVERIFY(standardTable(1).records == open("BombzAway!.wwd").wwd().table->records);
    }

    void theySurviveTenMinutesOfRandomOrdersTheSameWayTwice() {
        for (const char* const name : {"RockySwitch.wwd", "BombzAway!.wwd"}) {
            const Level level = open(name);
            const std::string once = playAtRandom(level, 7, 60'000);
            COMPARE_TEXT(playAtRandom(level, 7, 60'000), once);
            QVERIFY(once.find("malformed") == std::string::npos);
            QVERIFY(once != playAtRandom(level, 8, 60'000));
        }
    }

    void nothingThatWouldKeepAMapFromRunningIsFoundInThem() {
        const std::set<std::string_view> knownFaults{"tile-coordinates-stale", "link-dangling"};
        for (const char* const name : {"RockySwitch.wwd", "BombzAway!.wwd"}) {
            for (const maze::Problem& problem : open(name).check({})) {
                if (problem.kind.severity == maze::Severity::Error) {
                    QVERIFY2(knownFaults.contains(problem.kind.code), problem.message.english().c_str());
                }
            }
        }
    }

    void theirKnownFaultsAreFound() {
        using enum maze::Severity;
        const Level bombz = open("BombzAway!.wwd");
        QCOMPARE(placesOf(bombz, "tile-coordinates-stale", Error), "116,34");
        QCOMPARE(placesOf(bombz, "link-dangling", Error), "41,58 82,42");
        QCOMPARE(placesOf(bombz, "duplicate-on-tile", Warning), "116,34 47,6");
        std::string calls;
        for (const std::size_t index : megaphoneQueue(bombz.objects())) {
            calls += std::to_string(bombz.objects()[index][Word::Points]) + ' ';
        }
        COMPARE_TEXT(calls, "1 9 5 13 ");
        QCOMPARE(placesOf(open("RockySwitch.wwd"), "tile-coordinates-stale", Error), "46,34");
        QVERIFY(open("claw/Bushy.wwd").check({}).empty());
    }
};

MAZE_SUITE(RealMapsTest)
#include "real_maps_test.moc"
