#include "libmaze/gruntz/game.h"
#include "tests/editor/map_designer.h"
#include "tests/support/gruntz_puzzles.h"
#include "tests/support/json.h"

#include <QTreeWidget>

using namespace testing;
namespace item = maze::gruntz::item;

namespace {

bool says(const Designer& me, const QString& words) {
    return Designer::visibleText(*me.window).contains(words);
}

maze::gruntz::Wwd battlezField() {
    return maze::gruntz::Level::of(*maze::gruntz::game().create({{"mode", "battlez"}}).value()).wwd();
}

} // namespace

class MapSolvingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFixFromTheBannerEndsThePlayTest() {
        const MapDesigner me(PuzzleMap("1.#2......|G.R...W.F.|..#.......")
                                 .call('1', 1, item::shovel)
                                 .call('2', 2, item::gauntlets));
        me.press(Qt::Key_F7);
        AWAIT(says(me, "It cannot be won."));
        me.press(Qt::Key_F5);
        QVERIFY(me.page().playPane() != nullptr);
        me.clickButton("Make Gauntletz call number 1");
        COMPARE_TEXT(me.queue(), "1:5 2:13 ");
        QVERIFY(me.page().playPane() == nullptr);
    }

    void aWrongCallOrderIsNamedAndMended() {
        const MapDesigner me(PuzzleMap("1.#2.3....|G.R...W.F.|..#.......")
                                 .call('1', 1, item::shovel)
                                 .call('2', 2, item::gauntlets)
                                 .item('3', "TOOLZ_SWORDZ"));
        me.press(Qt::Key_F7);
        AWAIT(says(me, "It cannot be won. The rock at 2, 1 needs gauntletz"));
        QVERIFY(me.page().runs().overlay().causes.contains({2, 1}));
        me.clickButton("Make Gauntletz call number 1");
        COMPARE_TEXT(me.queue(), "1:5 2:13 ");
        me.press(Qt::Key_F7);
        AWAIT(says(me, "Sword at 5, 0"));
        AWAIT(says(me, "Winnable: verified"));
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.queue(), "1:13 2:5 ");
    }

    void aPartIsAskedForFromTheStartAndFromAPlayTest() {
        const MapDesigner me(PuzzleMap("..#.......|G.>...W.F.|..#......."));
        me.press(Qt::CTRL | Qt::Key_F7);
        me.click({4, 0});
        AWAIT(says(me, "They can get there."));
        QVERIFY(me.page().runs().wins().win() == nullptr);

        me.page().play(maze::Cell{4, 2});
        me.press(Qt::CTRL | Qt::Key_F7);
        me.click({0, 0});
        AWAIT(says(me, "They cannot get there. The arrow at 2, 1"));
        QVERIFY(!me.document().isModified());
    }

    void theComputerPlaysTheOtherTeamsUnlessToldOtherwise() {
        const MapDesigner me(battlezField());
        me.press(Qt::Key_F5);
        editor::PlaySession& session = me.page().playPane()->session();
        me.choose("team4", "You");
        const maze::Json start = me.snapshot()["grunts"];
        for (int tick = 0; tick < 300; ++tick) {
            session.stepOnce();
        }
        std::set<int> moved;
        for (std::size_t index = 0; index < start.size(); ++index) {
            if (me.snapshot()["grunts"][index] != start[index]) {
                moved.insert(start[index]["team"].get<int>());
            }
        }
        QVERIFY(!moved.empty() && !moved.contains(0) && !moved.contains(3));
    }

    void fairnessIsShownByBase() {
        const MapDesigner me(battlezField());
        me.press(Qt::SHIFT | Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(says(me, "of 60 matches ended"), 250'000);
        QCOMPARE(me.find<QTreeWidget>("rating")->topLevelItemCount(), 4);
        QVERIFY(!me.page().runs().overlay().heat.empty());
    }
};

MAZE_SUITE(MapSolvingTest)
#include "map_solving_test.moc"
