#include "libmaze/games.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "tests/support/gruntz.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <ranges>

using namespace testing;
using namespace maze::gruntz;

namespace {

/// Not compressed, so that damage reaches the reader rather than zlib.
maze::Bytes plainBytes() {
    Map map;
    putWord(map.header, header::flags.offset, 1);
    map.table->records.resize(3);
    map.trailer = "<trailer>";
    return writeWwd(map);
}

std::size_t below(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
}

} // namespace

class WwdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeaderEditKeepsTheStreamAndChecksum() {
        maze::Bytes bytes = writeWwd(Map()) + "trailer";
        putWord(bytes, header::checksum, 12345);
        Level level(readWwd(bytes).value());
        QVERIFY(level.setValue("author", "Jörg"));
        COMPARE_TEXT(testing::bytesOf(level), bytes.replace(header::author.offset, 4, "J\xF6rg"));

        QVERIFY(level.object(0).value()->setValue("moveRect.top", "-7"));
        const maze::Bytes edited = testing::bytesOf(level);
        const Wwd again = readWwd(edited).value();
        QCOMPARE(again.planes[0].objects[0][slot(1)], -7);
        QCOMPARE(wordAt(edited, header::checksum), checksumOf(again.asRead->stored, again.asRead->block));
        COMPARE_TEXT(again.trailer, "trailer");
    }

    void whatAMapCannotHoldIsRefused() {
        Level level{Map()};
        QVERIFY(level.setValue("name", std::string(63, 'x')));
        QVERIFY(!level.setValue("name", std::string(64, 'x')));
        QVERIFY(!level.setValue("author", "€"));
        QVERIFY(!level.setValue("Author", "a"));
        const auto object = level.object(0).value();
        QVERIFY(!object->setValue("score", "1.5"));
        QVERIFY(!object->setValue("logic", std::string(1024, 'x')));
        QVERIFY(!level.object(3));
    }

    void anObjectsLabelsFollowItsItem() {
        Level level(Map().megaphone({1, 1}, 1, 5));
        const auto fields = level.object(3).value()->fields();
        COMPARE_TEXT(std::ranges::find(fields, "itemCalled", &maze::Field::key)->label.english(),
                     "Item called");
        QCOMPARE(std::ranges::count(fields, "raw", [](const maze::Field& field) { return field.group.id; }),
                 std::ptrdiff_t{Object::wordCount});
    }

    void falseSizesAreRefused() {
        const auto refusedWith = [](maze::Bytes bytes, std::size_t offset, std::uint32_t value) {
            putWord(bytes, offset, value);
            return !readWwd(bytes);
        };
        for (const std::size_t offset :
             {header::planeCount, header::planesOffset, header::tableOffset,
              header::size + plane_header::width.offset, header::size + plane_header::objectCount,
              header::size + plane_header::imageSetCount}) {
            QVERIFY(refusedWith(plainBytes(), offset, 0x7FFFFFFF));
        }
        const maze::Bytes compressed = writeWwd(Map());
        QVERIFY(refusedWith(compressed, header::inflatedSize, 0xFFFFFFFF));
        QVERIFY(refusedWith(compressed, header::inflatedSize, 100));
        QVERIFY(!readWwd(compressed.substr(0, compressed.size() - 9)));
        QVERIFY(!readWwd(compressed.substr(0, 100)));
    }

    void aDamagedMapIsRefusedOrKeptExactly() {
        QVERIFY(rc::check([] {
            maze::Bytes bytes = plainBytes();
            for (std::size_t count = 1 + below(6); count > 0; --count) {
                bytes[4 + below(bytes.size() - 4)] = *rc::gen::arbitrary<char>();
            }
            if (const auto wwd = readWwd(bytes)) {
                const Level level(*wwd);
                RC_ASSERT(testing::bytesOf(level) == bytes);
                level.check({});
                const auto back = maze::readLevel(maze::jsonFormOf(level)).value();
                RC_ASSERT(mainBlockOf(Level::of(*back).wwd()) == mainBlockOf(*wwd));
                RC_ASSERT(maze::jsonFormOf(*back) == maze::jsonFormOf(level));
            }
        }));
    }

    void aMistakeInTheJsonFormIsNamedWithItsPlace() {
        const auto causeWith = [](const char* pointer, const maze::Json& value) {
            maze::Json json = maze::Json::parse(maze::jsonFormOf(Level(Map())));
            json[maze::Json::json_pointer(pointer)] = value;
            const auto level = maze::readLevel(json.dump());
            return level ? "" : level.error().cause.english();
        };
        COMPARE_TEXT(causeWith("/planes/0/objects/1/scor", 1),
                     R"(entry 1 of "planes": entry 2 of "objects": an object has no field "scor")");
        COMPARE_TEXT(causeWith("/planes/0/tiles/2", "1 1"),
                     R"(entry 1 of "planes": entry 3 of "tiles": the row has 2 tiles, but "width" is 28)");
        QVERIFY(!causeWith("/tileTable/tiles/0", "2 0 32 32 0").empty());
        QVERIFY(!causeWith("/fields/otherBytes/5000", 1).empty());
    }

    void megaphonesQueueByOrderThenHiddenFirst() {
        Map map;
        map.megaphone({1, 1}, 5, 1)
            .megaphone({2, 1}, 0, 2)
            .add("CoveredPowerup", {3, 1}, {{Word::Powerup, 50}, {Word::Score, 5}});
        QCOMPARE(megaphoneQueue(map.objects()), (std::vector<std::size_t>{4, 5, 3}));
        renumberMegaphones(map.objects());
        QCOMPARE(megaphoneQueue(map.objects()), (std::vector<std::size_t>{4, 5, 3}));
        QVERIFY(map.objects()[4][Word::Score] == 1);
        QVERIFY(map.objects()[3][Word::Score] == 3);
    }

    void calcCowIdSparesTargetsAndTakesLinksAlong() {
        Map map;
        map.add("TileTriggerSwitch", {13, 5}, {{Word::Id, 99}}).add("TileTrigger", {1, 1}, {{slot(2), 99}});
        map.add("UFO", {2, 2}, {{slot(0), 99}}).add("Teleporter", {3, 3}, {{Word::Id, 1}, {Word::SpeedX, 9}});
        calcCowId(map.objects(), 3);
        calcCowId(map.objects(), 6);
        QCOMPARE(map.objects()[4][slot(2)], addressOf({13, 5}));
        QCOMPARE(map.objects()[5][slot(0)], 99);
        QVERIFY(map.objects()[6][Word::Id] == 771);
        QVERIFY(map.objects()[6][Word::SpeedX] == 9);
    }
};

MAZE_SUITE(WwdTest)
#include "wwd_test.moc"
