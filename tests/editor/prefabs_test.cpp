#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/level.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/game.h"
#include "libmaze/gruntz/objects/teams.h"
#include "tests/editor/map_designer.h"
#include "tests/support/challenge.h"
#include "tests/support/size_note.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>

using namespace testing;
using maze::Cell;

namespace {

void takePrefab(const Designer& me, const QString& name) {
    me.clickButton("Prefabs");
    me.click(me.find<QLineEdit>("prefabSearch"));
    me.press(Qt::CTRL | Qt::Key_A);
    me.type(name);
    auto* const list = me.find<QListWidget>("prefabs");
    me.click(list->viewport(), list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0)).center());
}

maze::Verdict verdictOn(const maze::Level& level) {
    return level.capability<maze::Solvable>()->solve({}).verdict;
}

} // namespace

class PrefabsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWiredPuzzleIsSavedSharedAndPlacedTurned() {
        QString file;
        const QTemporaryDir mail;
        {
            const MapDesigner me;
            me.wire();
            me.press(Qt::Key_U);
            QVERIFY(me.inDialogs([&] { me.press(Qt::CTRL | Qt::Key_B); }, {[&] { me.type("My gate\r"); }}));
            file = writeInto(mail, "gate (1).json",
                             contentsOf(editor::PrefabLibrary::folder() + "/my-gate.prefab.json"));
        }
        const MapDesigner other;
        other.window->workspace().open(file);
        takePrefab(other, "My gate");
        other.press(Qt::Key_Z);
        other.click({10, 4});
        COMPARE_TEXT(other.get({10, 3}, "targets"), "10,5");
        QVERIFY(withoutSizeNote(other.document().problems()).empty());
    }

    void aCapturedStampKeepsItsLinksAndItsSlotOutlastsTheEditor() {
        {
            const MapDesigner me;
            me.wire();
            me.press(Qt::Key_B);
            me.drag({4, 2}, {6, 2}, Qt::RightButton);
            me.press(Qt::Key_X);
            me.press(Qt::CTRL | Qt::Key_4);
        }
        Designer me(/*keepSettings=*/true);
        me.open("map.wwd", writeWwd(Map()));
        me.press(Qt::Key_4);
        me.click({10, 4});
        const auto& map = maze::gruntz::Level::of(me.document().level());
        QCOMPARE(targetsOf(map.survey(), {11, 4}), (std::vector<Cell>{{9, 4}}));
    }

    void oneMirroredBaseMakesFour() {
        maze::gruntz::Wwd field =
            maze::gruntz::Level::of(*maze::gruntz::game().create({{"mode", "battlez"}}).value()).wwd();
        field.planes.back().objects.clear();
        const MapDesigner me(field);
        me.press(Qt::Key_M);
        me.press(Qt::SHIFT | Qt::Key_M);
        takePrefab(me, "Battlez base");
        me.click({6, 5});
        QCOMPARE(me.map().objectCount(), 24U);
        for (const maze::gruntz::Object& object : me.map().objects()) {
            QCOMPARE(teamOf(object), (object.tile().x < 16 ? 0 : 1) + (object.tile().y < 12 ? 0 : 2));
        }
        QVERIFY(me.document().problems().empty());
        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(me.map().objectCount(), 0U);
    }

    void ourMcMinosPrefabsCanBeWon() {
        for (const char* const name : {"Ghost house", "Locked vault", "Rock alley"}) {
            const Designer me(
                "P.        /          /          /          /          /          /          /          ",
                "");
            takePrefab(me, name);
            me.press(Qt::Key_Z);
            me.click({5, 3});
            QVERIFY(me.document().isModified());
            QCOMPARE(verdictOn(me.document().level()), maze::Verdict::Solved);
        }
    }

    void ourMazePrefabsTurnAndLeadToTheirLastRoom() {
        for (const char* const name : {"Locked side room", "Question gate", "Hidden treasure"}) {
            const Designer me;
            QVERIFY(maze::saveLevel(Example().level, me.folder.filePath("Maze").toStdString()));
            me.window->workspace().open(me.folder.filePath("Maze"));
            takePrefab(me, name);
            me.press(Qt::Key_Z);
            me.click({-2, 0});
            // Joined to the entrance, and with its last room for the only exit.
            const auto level = me.document().level().clone();
            QVERIFY(level->room(1).value()->setValue("passageSouth", "Open"));
            QVERIFY(level->room(1).value()->setValue("passageSouthLeadsTo", "7"));
            const auto& maze = maze::challenge::Level::of(*level).maze();
            const maze::challenge::RoomNumber last = maze.rooms().back().number;
            QVERIFY(maze::challenge::Level::of(*level).edit(
                [&](maze::challenge::Maze& edited) -> maze::Result<void> {
                    for (std::size_t room = 0; room < edited.rooms().size(); ++room) {
                        const char* exit = edited.rooms()[room].number == last ? "exitHighest" : "";
                        if (auto set = setExit(edited, room, exit); !set) {
                            return set;
                        }
                    }
                    return {};
                }));
            QCOMPARE(verdictOn(*level), maze::Verdict::Solved);
            const auto& placed = maze::challenge::Level::of(me.document().level()).maze();
            for (const maze::challenge::Room& room : placed.rooms().subspan(6)) {
                for (const maze::Direction wall : maze::allDirections) {
                    const maze::challenge::Room* const next = placed.find(room->target(wall));
                    QVERIFY(next == nullptr || next->position == room.position + offsetOf(wall));
                }
            }
        }
    }

    void aDamagedPrefabIsNamed() {
        const MapDesigner me;
        QString said;
        QVERIFY(me.inDialogs(
            [&] {
                me.window->workspace().open(
                    writeInto(me.folder, "new.prefab.json",
                              R"({"format": "mazewright-prefab", "version": 2, "piece": {}})"));
            },
            {[&] {
                said = Designer::visibleText(*QApplication::activeModalWidget());
                me.clickButton("OK");
            }}));
        QVERIFY2(said.contains("new.prefab.json: this Mazewright reads only"), qPrintable(said));
    }
};

MAZE_SUITE(PrefabsTest)
#include "prefabs_test.moc"
