#include "editor/games/gruntz/play/event_log.h"
#include "editor/games/gruntz/play/run_board.h"
#include "libmaze/gruntz/new_map.h"
#include "tests/editor/designer.h"
#include "tests/support/json.h"
#include "tests/support/text_map.h"

#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>

using namespace testing;
using namespace maze::gruntz;
using editor::gruntz::RunBoard;
using maze::Cell;

namespace {

/// Plays a map that is paused except while he waits.
struct Player : Designer {
    explicit Player(const Wwd& map, bool starts = true) {
        open(QStringLiteral("map.wwd"), writeWwd(map));
        if (starts) {
            press(Qt::Key_F5);
            press(Qt::Key_Space);
            // The clock has run between the two keys, for as long as the computer was busy.
            session().seek(0);
            session().takeOver();
        }
    }

    editor::PlaySession& session() const { return page().playPane()->session(); }
    void wait(int milliseconds) const {
        for (int tick = 0; tick < milliseconds / figures::tick; ++tick) {
            session().stepOnce();
        }
    }
    maze::Json grunt(std::size_t index = 0) const { return snapshot()["grunts"][index]; }
    bool shows(const char* words) const { return visibleText(page()).contains(QString::fromUtf8(words)); }
};

} // namespace

class MapPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMapIsWonWithTheMouseAndLeftUntouched() {
        const Player player(
            textMap("G..R.W..F|###.#####").tile({3, 1}, 39).megaphone({1, 0}, 1, item::gauntlets));
        player.moveTo({2, 0});
        QCOMPARE(player.find<RunBoard>()->previewedRoute(), (std::vector<Cell>{{1, 0}, {2, 0}}));
        player.click({2, 0}, Qt::RightButton);
        player.wait(figures::walk + figures::pickUp + figures::delivery[0] + 100);
        QVERIFY(player.shows("Empty"));
        player.click(player.find<QToolButton>(QStringLiteral("shelf")));
        player.click({2, 0});
        player.wait(1600);
        QCOMPARE(player.grunt()["tool"], item::gauntlets);
        player.click({3, 0});
        player.wait(1600);
        player.click({7, 0}, Qt::RightButton);
        player.wait(6000);
        QVERIFY(player.shows("Map won!"));
        QVERIFY(player.shows("grunts lost: 0"));
        player.press(Qt::Key_Escape);
        QVERIFY(player.page().playPane() == nullptr);
        QVERIFY(!player.document().isModified());
    }

    void aRefusalIsShownBeforeAndAfterTheClick() {
        const Player player(textMap("G##.|..#E"));
        player.moveTo({3, 0});
        QVERIFY(player.shows("would refuse: there is no way there"));
        player.click({3, 0}, Qt::RightButton);
        QVERIFY(player.shows("Grunt 1 refuses: there is no way there"));
    }

    void anEnemyIsAttackedAndHisGooBakedIntoAGrunt() {
        const Player player(textMap("G..E..")
                                .add("GruntPuddle", {1, 0}, {{Word::Points, 75}})
                                .add("GruntCreationPoint", {5, 0})
                                .icon("TOOLZ_GOOBERZ", {0, 0}));
        player.clickButton("Grunts invulnerable");
        player.press(Qt::Key_Space);
        player.wait(1600);
        player.click({1, 0});
        player.wait(4000);
        player.moveTo({3, 0});
        QVERIFY(player.shows("health 100)   Right-click to attack."));
        player.click({3, 0}, Qt::RightButton);
        player.wait(28'000);
        QCOMPARE(player.grunt(1)["health"], 0);
        QCOMPARE(player.grunt(0)["health"], fullHealth);
        player.click({3, 0});
        player.wait(10'000);
        player.click(player.find<QToolButton>(QStringLiteral("oven")));
        player.click({5, 0});
        QCOMPARE(player.grunt(2)["x"], 5);
    }

    void aRefusedOrderKeepsWhatWasRecorded() {
        const Player player(textMap("G....|#####"));
        player.click({3, 0}, Qt::RightButton);
        player.wait(2000);
        const maze::Tick length = player.session().recording().length();
        player.session().seek(50);
        player.click({1, 1}, Qt::RightButton);
        QVERIFY(player.shows("blocked"));
        QCOMPARE(player.session().recording().length(), length);
        player.click({0, 0}, Qt::RightButton);
        QCOMPARE(player.session().recording().length(), 50);
    }

    void easyModeIsASwitch() {
        const Player player(textMap("G^."));
        // The box is wider than the part of it that takes a click.
        player.click(player.find<QCheckBox>("easy"), QPoint(8, 8));
        player.press(Qt::Key_Space);
        player.click({2, 0}, Qt::RightButton);
        player.wait(1500);
        QCOMPARE(player.grunt()["health"], 95);
    }

    void rangesAreDraggedByTheirHandles() {
        const Player me(Map()
                            .add("GruntStartingPoint", {10, 4}, {{Word::Smarts, 1}, {Word::Points, 1}})
                            .add("SpotLight", {20, 4}),
                        false);
        const auto dragHandle = [&](QPointF from, QPointF to) {
            const QRectF first = me.page().view().rectOf({{}, {1, 1}});
            me.dragIn(&me.page().view(), (first.topLeft() + (from * first.width())).toPoint(),
                      (first.topLeft() + (to * first.width())).toPoint());
        };
        const auto object = [&](std::size_t index) {
            return Level::of(me.document().level()).objects()[index];
        };
        me.press(Qt::Key_V);
        me.click({10, 4});
        dragHandle({12.5, 4.5}, {15.5, 4.5});
        dragHandle({10, 4}, {8, 3});
        QCOMPARE(object(3)[Word::Direction], 3);
        QCOMPARE(object(3).pairAt(slot(0), slot(1)), (Cell{2, 1}));
        QCOMPARE(object(3).tile(), (Cell{10, 4}));
        me.click({20, 4});
        dragHandle({21.5, 4.5}, {23.5, 4.5});
        QCOMPARE(object(4)[Word::Smarts], 3);
        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(object(4)[Word::Smarts], 0);
    }

    void gruntsAreSelectedByClickBoxAndKey() {
        const Player player(textMap("G....|G....|G...."));
        player.drag({1, 1}, {0, 2});
        QVERIFY(player.shows("Grunt 2 and 1 more"));
        player.click({4, 1}, Qt::RightButton);
        player.wait(1000);
        QCOMPARE(player.grunt(0)["x"], 0);
        QCOMPARE(player.grunt(1)["x"], 2);
        QCOMPARE(player.grunt(2)["x"], 2);
        player.click({0, 0});
        QVERIFY(player.shows("Grunt 1\n"));
        player.press(Qt::Key_Tab);
        QVERIFY(player.shows("Grunt 2\n"));
    }

    void playFromHereTakesAToolAndAToy() {
        const Player player(textMap("G#...."), false);
        player.moveTo({3, 0});
        player.press(Qt::SHIFT | Qt::Key_F5);
        for (const auto& [name, id] : {std::pair("tool", item::timeBombs), {"toy", item::beachBall}}) {
            auto* const box = player.find<QComboBox>(QLatin1String(name));
            QTest::keyClicks(box, id == item::beachBall ? "Be" : "Ti");
        }
        player.press(Qt::Key_Space);
        QCOMPARE(player.grunt()["x"], 3);
        QCOMPARE(player.grunt()["tool"], item::timeBombs);
        QCOMPARE(player.grunt()["toy"], item::beachBall);
        player.press(Qt::Key_T);
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Y);
        player.click({4, 0});
        player.wait(100);
        QCOMPARE(player.grunt()["toy"], 0);
        player.press(Qt::Key_T);
        player.click({2, 0});
        player.wait(7000);
        QVERIFY(player.shows("Map lost"));
    }

    void aClickInTheLogShowsThePlace() {
        const Player player(textMap("G.." + std::string(200, '.'))
                                .add("TimeBomb", {190, 0}, {{Word::Damage, 10}})
                                .icon("POWERUPZ_ROIDZ", {0, 0}));
        player.wait(2000);
        QVERIFY(player.shows("Roidz: 0:20"));
        auto* const log = player.find<editor::gruntz::EventLog>();
        QVERIFY(log->item(0)->text().endsWith(u"Explosion at 190, 0"));
        QVERIFY(!player.page().board()->visibleBoard().contains(190, 0.5));
        player.click(log->viewport(), log->visualItemRect(log->item(0)).center());
        QVERIFY(player.page().board()->visibleBoard().contains(190, 0.5));
    }

    void inBattlezTheDesignerSwitchesTeams() {
        const Player player(newMap({{"mode", "battlez"}}).value());
        QTest::keyClick(player.find<QComboBox>(QStringLiteral("team")), Qt::Key_Down);
        QCOMPARE(player.find<QComboBox>(QStringLiteral("team"))->currentIndex(), 0);
        player.choose("team2", "You");
        player.session().setRunning(false);
        QTest::keyClick(player.find<QComboBox>(QStringLiteral("team")), Qt::Key_Down);
        const maze::Json before = player.snapshot()["grunts"];
        player.click({14, 8}, Qt::RightButton);
        player.wait(700);
        QCOMPARE(player.grunt(0), before[0]);
        QVERIFY(player.grunt(3) != before[3]);
    }
};

MAZE_SUITE(MapPlayTest)
#include "map_play_test.moc"
