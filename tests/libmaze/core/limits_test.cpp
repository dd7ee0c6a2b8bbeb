#include "libmaze/core/json.h"
#include "libmaze/games.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace maze;
using namespace testing;

namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

std::string causeOf(Bytes bytes) {
    const auto level = readLevel(std::move(bytes));
    return level ? "" : level.error().cause.english();
}

std::string jsonForm(const std::string& game, const std::string& members) {
    return "{\"format\": \"mazewright-level\", \"version\": 1, \"game\": \"" + game + "\", " + members + '}';
}

std::ptrdiff_t countOf(const Level& level, std::string_view code) {
    return std::ranges::count(level.check({}), code,
                              [](const Problem& problem) { return problem.kind.code; });
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wideJsonIsRefused() {
        COMPARE_TEXT(causeOf("{\"a\": [" + repeated("0,", 2000000) + "0]}"),
                     "the JSON has more than 2000000 values");
        COMPARE_TEXT(causeOf('{' + repeated("\"a\": 0,", 2000) + "\"a\": 0}"),
                     "a JSON object has more than 2000 members");
        COMPARE_TEXT(causeOf('{' + std::string(std::size_t{8} << 20U, '\xE9')),
                     "JSON of more than 8 MB must be UTF-8");
        QVERIFY(parseJson("[\"" + repeated(":{", 3000) + "\"]"));
    }

    void jsonIsBuiltAsItsLibraryBuildsIt() {
        const std::string text = "{\"b\": [1, -2, 3.5, [], {}, [null, true]], \"a\": {\"b\": \"x\", \"c\": "
                                 "{\"b\": 1}}, \"b\": [[7]], \"\": 0}";
        COMPARE_TEXT(parseJson(text).value().dump(), Json::parse(text).dump());
        QVERIFY(!parseJson("1e999"));
        QVERIFY(!parseJson("{} x"));
        QVERIFY(!parseJson(""));
    }

    void aLongLevelIsRefusedInEitherFormAndCannotBeMade() {
        const std::string cause = "A McMinos level can have up to 10000 lines in 5 MB.";
        COMPARE_TEXT(causeOf("LWID: 3" + repeated("\r", 10001)), cause);
        COMPARE_TEXT(causeOf("TITLE: " + std::string(std::size_t{5} << 20U, 'a')), cause);
        COMPARE_TEXT(
            causeOf(jsonForm("mcminos", "\"source\": {\"lines\": [\"" + repeated("\\n", 10001) + "\"]}")),
            cause);
        const auto level = readLevel(levelText("P.")).value();
        COMPARE_TEXT(level->setValue("BODY", repeated("a\n", 10001)).error().cause.english(), cause);
        COMPARE_TEXT(bytesOf(*level), levelText("P."));
    }

    void aZeroByteInALevelIsNamed() {
        QVERIFY(causeOf(Bytes("LWID: 3\0\n", 9)).ends_with("zero byte at offset 7"));
    }

    void aMapWithTooManyPartsIsRefusedInEitherForm() {
        Map sets;
        sets.planes.push_back(sets.planes.front());
        sets.planes.back().imageSets.resize(65536);
        COMPARE_TEXT(causeOf(writeWwd(sets)), "the map has more than 65536 image sets");
        sets.planes.assign(257, Map().planes.front());
        COMPARE_TEXT(causeOf(writeWwd(sets)), "the map has more than 256 planes");
        COMPARE_TEXT(causeOf(jsonForm("gruntz", "\"fields\": {}, \"planes\": [{\"objects\": [" +
                                                    repeated("{},", 100000) + "{}]}]")),
                     "the map has more than 100000 objects");
        Map heap;
        for (int i = 0; i < 257; ++i) {
            heap.add("Brickz", {1, 2});
        }
        COMPARE_TEXT(causeOf(writeWwd(heap)), "the map has more than 256 objects on the tile 1, 2");
    }

    void aMazeHasTheSameLimitsInItsJsonForm() {
        const auto maze = [](int lines) {
            return jsonForm("challenge", "\"rooms\": [{\"file\": \"1.txt\", \"source\": {\"lines\": [\"" +
                                             repeated("\\n", lines) + "\"]}}]");
        };
        COMPARE_TEXT(causeOf(maze(1000)), "");
        COMPARE_TEXT(causeOf(maze(1100000)), "1.txt is larger than 1 MB");
    }

    void problemsOfSingleTilesAreListedOnlyUpToANumber() {
        Map map;
        map.planes.back().tiles = TileGrid({300, 300}, TileId{229});
        QCOMPARE(countOf(gruntz::Level(map), "switch-logic-missing"), 65536);
        std::string text = "LWID: 1000\nLHI: 2\nLEVEL:\n";
        for (char32_t i = 0; i < 2000; ++i) {
            text += toUtf8(U'一' + i) + (i % 1000 == 999 ? "\n" : "");
        }
        QCOMPARE(countOf(*readLevel(text + "#\n").value(), "unknown-tile"), 1000);
    }
};

MAZE_SUITE(LimitsTest)
#include "limits_test.moc"
