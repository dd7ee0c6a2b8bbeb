#include "libmaze/challenge/edit/copying.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/core/fragment.h"
#include "libmaze/gruntz/edit/fragments.h"
#include "tests/support/challenge.h"
#include "tests/support/gruntz.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::Cell;
using maze::Fragment;

namespace {

Fragment throughJson(const Fragment& fragment) {
    return maze::readFragment(jsonFormOf(fragment)).value();
}

} // namespace

class FragmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tilesKeepTheirPlaceAndTheirGaps() {
        Fragment fragment{.game = "mcminos", .origin = {3, 4}, .tiles = maze::Stamp({3, 2})};
        fragment.tiles[{0, 0}] = maze::TileId{0};
        fragment.tiles[{2, 1}] = maze::TileId{std::numeric_limits<std::uint32_t>::max()};
        const Fragment read = throughJson(fragment);
        COMPARE_TEXT(read.game, fragment.game);
        QVERIFY(read.origin == fragment.origin);
        QVERIFY(read.tiles == fragment.tiles);
        QVERIFY(read.contents == nullptr);
    }

    void objectsComeBackExactlyEvenOfAnUnknownLogic() {
        const Cell cell{5, 3};
        Map map = Map().megaphone(cell, 1, 0);
        map.objects().back().logic = "Caf\xE9\x81";
        const maze::gruntz::Level level(map);
        const auto clipping = clipCells(level.survey(), std::array{Cell{2, 2}, cell});
        const auto read = maze::gruntz::clippingIn(throughJson(fragmentOf(clipping, 1)), 1).value();
        QCOMPARE(read.objects.size(), 1U);
        QVERIFY(read.objects == clipping.objects);
        QVERIFY(read.tiles == clipping.tiles);
    }

    void roomsComeBackWithTheirPlaces() {
        const auto excerpt = excerptOf(Example().level.maze(), std::array<std::size_t, 2>{1, 2});
        const auto read = maze::challenge::excerptIn(throughJson(fragmentOf(excerpt))).value();
        QVERIFY(read.files() == excerpt.files());
        QVERIFY(read.bounds() == excerpt.bounds());
    }

    void whatIsNoFragmentIsRefusedWithTheCause_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("cause");
        const QString form = R"({"format": "mazewright-fragment", "game": "gruntz", "version": %1})";
        QTest::newRow("a level") << R"({"format": "mazewright-level"})" << "not a piece of a level";
        QTest::newRow("a later version") << form.arg("2") << "\"version\"";
        QTest::newRow("ragged rows") << form.arg(R"(1, "tiles": ["1 2", "3"])") << "differ in length";
        QTest::newRow("no number") << form.arg(R"(1, "tiles": ["1 wall"])") << "\"wall\" is not a tile";
    }
    void whatIsNoFragmentIsRefusedWithTheCause() {
        QFETCH(const QString, json);
        QFETCH(const QString, cause);
        const auto read = maze::readFragment(json.toStdString());
        QVERIFY(!read);
        QVERIFY(QString::fromStdString(read.error().cause.english()).contains(cause));
    }
};

MAZE_SUITE(FragmentTest)
#include "fragment_test.moc"
