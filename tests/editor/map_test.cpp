#include "editor/games/gruntz/map_canvas.h"
#include "editor/games/gruntz/terrain/tile_composer.h"
#include "editor/panels/problem_list.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "tests/editor/map_designer.h"
#include "tests/support/gruntz.h"
#include "tests/support/rez.h"
#include "tests/support/size_note.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QSpinBox>
#include <QTreeWidget>

using namespace testing;
using maze::Cell;
using maze::gruntz::Word;

namespace {

constexpr int goKart = 26;
constexpr Cell middleOfTile{maze::gruntz::tileSide / 2, maze::gruntz::tileSide / 2};

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void megaphonesAndAToyBoxAreMadeReorderedUndoneAndSaved() {
        const MapDesigner me;
        const auto editAt = [&](Cell cell, const std::function<void()>& fill) {
            me.press(Qt::Key_V);
            me.doubleClick(cell);
            QVERIFY(me.inDialogs([] {}, {fill}));
        };
        int column = 3;
        for (const char* const item : {"Shovel", "Sword", "Yo-yo"}) {
            me.place("Megaphone", {++column, 3});
            editAt({column, 3}, [&] {
                me.choose("itemCalled", item);
                me.clickButton("OK");
            });
        }
        me.place("Toy box", {9, 3});
        editAt({9, 3}, [&] {
            me.choose("owner", "Team 2 (Patton)");
            me.choose("toyInside", "Go-kart");
            me.clickButton("OK");
        });
        editAt({9, 3}, [&] {
            me.choose("toyInside", "Scroll");
            me.clickButton("Cancel");
        });
        COMPARE_TEXT(me.queue(), "1:13 2:16 3:32 ");

        me.clickButton("Megaphones (3)");
        auto* const table = me.find<QTreeWidget>("megaphones");
        // The dock grows for its rows.
        AWAIT(table->viewport()->height() > table->visualItemRect(table->topLevelItem(2)).bottom());
        me.dragIn(table->viewport(), table->visualItemRect(table->topLevelItem(2)).center(),
                  table->visualItemRect(table->topLevelItem(0)).center());
        COMPARE_TEXT(me.queue(), "1:32 2:13 3:16 ");
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.queue(), "1:13 2:16 3:32 ");
        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(me.on({9, 3})[Word::Score], 0);
        me.press(Qt::CTRL | Qt::Key_Y);
        me.press(Qt::CTRL | Qt::Key_Y);

        for (const Qt::Key key : {Qt::Key_S, Qt::Key_W}) {
            me.press(Qt::CTRL | key);
        }
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
        COMPARE_TEXT(me.queue(), "1:32 2:13 3:16 ");
        QCOMPARE(std::pair(me.on({9, 3})[Word::Score], me.on({9, 3})[Word::Points]), std::pair(2, goKart));
        QCOMPARE(me.on({9, 3}).pairAt(Word::X, Word::Y), (maze::gruntz::pixelsOf({9, 3}) + middleOfTile));
        QVERIFY(withoutSizeNote(me.document().problems()).empty());
    }

    void theTableInsertsInTheMiddleAndDeletesInOneStep() {
        const MapDesigner me(Map().megaphone({3, 3}, 1, 13).megaphone({4, 3}, 5, 16));
        me.clickButton("Megaphones (2)");
        auto* const table = me.find<QTreeWidget>("megaphones");
        me.click(table->viewport(), table->visualItemRect(table->topLevelItem(1)).center());
        me.clickButton("Insert");
        me.click({8, 3});
        COMPARE_TEXT(me.queue(), "1:13 2:5 3:16 ");
        me.clickButton("Earlier");
        me.clickButton("Delete");
        COMPARE_TEXT(me.queue(), "1:13 2:16 ");
        me.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_TEXT(me.queue(), "1:5 2:13 3:16 ");
    }

    void aSwitchIsWiredByDraggingAndStaysWiredWhenItMoves() {
        const MapDesigner me;
        me.wire();
        COMPARE_TEXT(me.get({6, 2}, "switches"), "4,2");
        me.press(Qt::Key_S);
        me.drag({4, 2}, {3, 5});
        me.press(Qt::SHIFT | Qt::Key_Right);
        COMPARE_TEXT(me.get({6, 2}, "switches"), "4,5");
        me.press(Qt::Key_Down);
        QCOMPARE(me.on({4, 5})[Word::Y], (5 * maze::gruntz::tileSide) + (maze::gruntz::tileSide / 2) + 1);
        QCOMPARE(me.tileOn({4, 5}), greenSwitch);
    }

    void movedTilesCarryTheirObjectsAndGiveBackWhatTheyPassOver() {
        const MapDesigner me;
        me.wire();
        me.press(Qt::Key_R);
        me.click({4, 2});
        for (int step = 0; step < 3; ++step) {
            me.press(Qt::Key_Right);
        }
        COMPARE_TEXT(me.get({7, 2}, "targets"), "6,2");
        QCOMPARE(me.tileOn({6, 2}), greenPyramid);
        QVERIFY(withoutSizeNote(me.document().problems()).empty());
        for (int step = 0; step < 3; ++step) {
            me.press(Qt::CTRL | Qt::Key_Z);
        }
        COMPARE_TEXT(me.get({4, 2}, "targets"), "6,2");
    }

    void aCopyIsWiredToItselfInAnotherMap() {
        MapDesigner me;
        me.wire();
        me.press(Qt::Key_V);
        me.drag({3, 1}, {7, 3});
        me.press(Qt::CTRL | Qt::Key_C);
        me.press(Qt::CTRL | Qt::Key_D);
        COMPARE_TEXT(me.get({7, 2}, "targets"), "9,2");
        me.open("other.wwd", writeWwd(Map()));
        me.press(Qt::CTRL | Qt::Key_V);
        me.click({11, 4});
        COMPARE_TEXT(me.get({10, 4}, "targets"), "12,4");
        QVERIFY(withoutSizeNote(me.document().problems()).empty());
    }

    void severalObjectsAreEditedAtOnceInSeconds() {
        const MapDesigner me(
            Map().icon("POWERUPZ_COIN", {3, 3}, {{Word::Damage, 9000}}).icon("TOOLZ_WANDZ", {4, 3}));
        me.press(Qt::Key_V);
        me.click({3, 3});
        QCOMPARE(me.find<QSpinBox>("respawnAfter")->text(), "9 s (9000 ms)");
        me.click({4, 3}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(me.find<QSpinBox>("respawnAfter")->text(), "various");
        QVERIFY(me.find<QWidget>("spell") == nullptr);
        me.click(me.find<QSpinBox>("respawnAfter"));
        me.type("2.5\r");
        QCOMPARE(std::pair(me.on({3, 3})[Word::Damage], me.on({4, 3})[Word::Damage]), std::pair(2500, 2500));
    }

    void aNewTeleporterAsksForItsDestination() {
        const MapDesigner me;
        me.place("Teleporter", {3, 3});
        me.click({9, 5});
        COMPARE_TEXT(me.get({3, 3}, "destination"), "9,5");
    }

    void aSecretTeleporterAsksForItsThreeTiles() {
        const MapDesigner me;
        me.place(
            QString::fromStdString(traitsOf(maze::gruntz::Logic::SecretTeleporterTrigger).label.english()),
            {3, 3});
        me.click({5, 3});
        me.click({9, 5});
        me.click({11, 5});
        COMPARE_TEXT(me.get({3, 3}, "entrance"), "5,3");
        COMPARE_TEXT(me.get({3, 3}, "destination"), "9,5");
        COMPARE_TEXT(me.get({3, 3}, "wayBack"), "11,5");
    }

    void aTeleporterLeftWithoutAnAnswerIsOnlyAWarning() {
        const MapDesigner me;
        me.place("Teleporter", {3, 3});
        me.press(Qt::Key_Escape);
        QCOMPARE(me.map().check({}).at(0).kind.severity, maze::Severity::Warning);
    }

    void copyingToTheGameListsErrorsAndAsks() {
        const MapDesigner me(Map().add("CheckpointTrigger", {3, 3}));
        me.window->workspace().preferences().setGamePath("gruntz/folder", me.folder.path());
        writeInto(me.folder, "GRUNTZ.EXE", "MZ");
        const auto copy = [&] { me.press(Qt::CTRL | Qt::Key_E); };
        QVERIFY(me.inDialogs(
            copy, {[&] {
                QVERIFY(
                    Designer::visibleText(*QApplication::activeModalWidget()).contains("no first switch"));
                me.clickButton("Cancel");
            }}));
        QVERIFY(!QFile::exists(me.folder.filePath("Custom/map.wwd")));
        QVERIFY(me.inDialogs(copy, {[&] { me.clickButton("Yes"); }}));
        QVERIFY(QFile::exists(me.folder.filePath("Custom/map.wwd")));
    }

    void undoingATeleporterEndsTheQuestionForItsDestination() {
        const MapDesigner me;
        me.place("Teleporter", {3, 3});
        me.press(Qt::CTRL | Qt::Key_Z);
        me.press(Qt::Key_V);
        me.click({9, 5});
        QVERIFY(!me.document().isModified());
    }

    void theDialogStepsAsideForAClickOnTheMap() {
        const MapDesigner me(Map().add("Teleporter", {3, 3}));
        me.press(Qt::Key_V);
        me.doubleClick({3, 3});
        QVERIFY(me.inDialogs(
            [] {}, {[&] { me.click(me.find<QLineEdit>("destination")->findChild<QAbstractButton*>()); }}));
        QVERIFY(me.inDialogs([&] { me.click({9, 5}); }, {[&] {
                                 COMPARE_TEXT(me.get({3, 3}, "destination"), "0,0");
                                 me.clickButton("OK");
                             }}));
        COMPARE_TEXT(me.get({3, 3}, "destination"), "9,5");
    }

    void aFixThatNeedsAChoiceLeadsToIt() {
        const MapDesigner me;
        me.paint("Green pyramid", {6, 2});
        me.paint("Green toggle switch", {4, 2});
        me.clickButton("Link a target");
        me.click({6, 2});
        me.press(Qt::Key_Escape);
        QVERIFY(withoutSizeNote(me.document().problems()).empty());
    }

    void notesFoldIntoOneRowWithOneFix() {
        Map map;
        for (int column = 3; column < 20; ++column) {
            map.icon("POWERUPZ_COIN", {column, 3}, {{Word::Y, 100}});
        }
        const MapDesigner me(map.megaphone({3, 5}, 1, 0));
        // The error, the folded notes and the note on the size.
        QCOMPARE(me.find<editor::ProblemList>()->topLevelItemCount(), 3);
        me.find<editor::ProblemList>()->scrollToBottom();
        me.clickButton("Centre it (all 17)");
        QCOMPARE(withoutSizeNote(me.document().problems()).size(), 1U);
    }

    void theListFindsAndSelectsObjects() {
        const MapDesigner me(Map().icon("TOOLZ_SHOVELZ", {3, 3}));
        me.clickButton("On the Map");
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("shovel\r");
        QVERIFY(std::ranges::equal(me.document().selection().objects(), std::array{3U}));
        me.press(Qt::Key_Delete);
        QCOMPARE(me.map().objectCount(), 3U);
    }

    void aLockedOrHiddenLayerIsLeftAlone() {
        const MapDesigner me;
        me.press(Qt::CTRL | Qt::Key_L);
        me.click({5, 5});
        me.clickButton("Planes");
        const QColor grunt = me.colourOn({2, 8});
        me.clickButton("Hide or show Objects");
        QVERIFY(me.colourOn({2, 8}) != grunt);
        me.place("Coin", {5, 6});
        QVERIFY(!me.document().isModified());
        me.clickButton("Lock or unlock Action");
        me.paint("Cliff 39", {5, 5});
        QCOMPARE(me.tileOn({5, 5}), 39);
    }

    void theDesignersArchiveGivesArtSceneryAndTheCustomFolder() {
        const MapDesigner me;
        const QString path = writeInto(me.folder, "GRUNTZ.REZ",
                                       rez({{"AREA1/TILEZ/ACTION/001", plainPid(32, 200)},
                                            {"AREA1/IMAGEZ/PALM/FRAME001", plainPid(40, 10)}}));
        QVERIFY(me.inDialogs([&] { me.window->commands()["gruntz.archive"]->trigger(); },
                             {[&] { me.type(path + u'\r'); }}));
        QCOMPARE(me.colourOn({5, 5}), QColor(200, 55, 0));
        me.place("LEVEL_PALM", {5, 5});
        me.press(Qt::Key_Escape);
        me.moveTo({1, 1});
        QCOMPARE(me.colourOn({5, 5}), QColor(10, 245, 0));
        me.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(contentsOf(me.folder.filePath("Custom/map.wwd")), testing::bytesOf(me.map()));
        me.window->commands()["gruntz.ownArt"]->trigger();
        QVERIFY(me.colourOn({7, 5}) != QColor(200, 55, 0));
    }

    void aNewMapHasNoProblems() {
        const Designer me;
        QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_N); }, {[&] {
                                 me.clickButton("Gruntz");
                                 me.choose("area", "Gruntz in Space");
                                 me.clickButton("Create");
                             }}));
        QCOMPARE(me.document().level().capability<maze::TileMap>()->planes().size(), 2U);
        QVERIFY(withoutSizeNote(me.document().problems()).empty());
    }

    void everyPictureThatIsNamedExists() {
        const auto exists = [](std::string_view name) {
            return QFile::exists(":/art/gruntz/" + QString::fromStdString(std::string(name)) + ".svg");
        };
        for (const maze::TileKind& kind : maze::gruntz::tileSet().kinds()) {
            const std::string thing = editor::gruntz::recipeOf(kind.id, 1).thing;
            QVERIFY2(thing.empty() || exists(thing), thing.c_str());
        }
        QVERIFY(std::ranges::all_of(maze::gruntz::items(), exists, &maze::gruntz::Item::picture));
        QVERIFY(std::ranges::all_of(maze::gruntz::logics(), exists, &maze::gruntz::LogicTraits::picture));
    }

    void panningShowsWhatAFreshPaintWould() {
        const MapDesigner me;
        me.wire();
        me.press(Qt::Key_V);
        editor::EditView& view = me.page().view();
        view.setZoom(2);
        // Until the draft of the zoom has been sharpened.
        QTest::qWait(200);
        waitUntilIdle();
        me.turnWheel(&view, {50, 50}, {37, 53});
        const QImage panned = me.window->screen()->grabWindow(me.window->winId()).toImage();
        view.repaint();
        const QImage fresh = me.window->screen()->grabWindow(me.window->winId()).toImage();
        // Smoothed lines come out a shade different where they are clipped.
        int differing = 0;
        for (const Cell pixel : maze::Area{{}, {fresh.width(), fresh.height()}}) {
            differing +=
                std::abs(qGray(fresh.pixel(pixel.x, pixel.y)) - qGray(panned.pixel(pixel.x, pixel.y))) > 8
                    ? 1
                    : 0;
        }
        QCOMPARE(differing, 0);
    }
};

MAZE_SUITE(MapTest)
#include "map_test.moc"
