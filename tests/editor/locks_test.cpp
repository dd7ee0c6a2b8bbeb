#include "editor/document/document_file.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "tests/editor/map_designer.h"
#include "tests/support/gruntz.h"

#include <QSignalSpy>

using namespace testing;
using maze::Cell;

namespace {

constexpr int wall = 39;
constexpr int pyramid = 251;

struct Locksmith : MapDesigner {
    explicit Locksmith(const Map& map) : MapDesigner(map) {
        said.emplace(&document(), &editor::Document::messagePosted);
    }

    std::size_t objectsOn(Cell cell) const { return map().survey().objectsOn(cell).size(); }
    QString lastSaid() const { return said->isEmpty() ? QString() : said->last().first().toString(); }

    void lock(const QString& layer) const {
        clickButton("Planes");
        clickButton("Lock or unlock " + layer);
    }

    /// The tiles from 4,2 to 5,3.
    void selectTiles() const {
        press(Qt::Key_R);
        drag({4, 2}, {5, 3});
    }

    std::optional<QSignalSpy> said;
};

QString refusalFor(const QString& layer) {
    return QStringLiteral("“%1” is locked. Unlock it in the Planes panel to edit it.").arg(layer);
}

Map withScenery() {
    return Map().tile({4, 2}, wall).add("EyeCandy", {5, 3});
}

Map wired() {
    return Map()
        .tile({6, 5}, pyramid)
        .add("TileTrigger", {6, 5}, {{maze::gruntz::slot(0), maze::gruntz::addressOf({4, 2})}})
        .tile({4, 2}, greenSwitch)
        .add("TileTriggerSwitch", {4, 2});
}

} // namespace

/// What an edit must leave alone: locked layers, and a designer's notes.
class LocksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movedTilesLeaveLockedSceneryBehind() {
        const Locksmith me(withScenery());
        me.lock("Scenery and sound");
        me.selectTiles();
        me.drag({4, 2}, {8, 2});
        me.drag({8, 2}, {12, 2});
        QCOMPARE(me.tileOn({12, 2}), wall);
        QCOMPARE(me.objectsOn({5, 3}), 1U);
        me.press(Qt::CTRL | Qt::Key_Z);
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(me.map().files().at("") == writeWwd(withScenery()));
    }

    void copiedTilesLeaveLockedSceneryBehind() {
        const Locksmith me(withScenery());
        me.lock("Scenery and sound");
        me.selectTiles();
        me.buttonDown({4, 2});
        me.buttonUp({8, 2}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(me.tileOn({4, 2}), wall);
        QCOMPARE(me.tileOn({8, 2}), wall);
        QCOMPARE(me.map().objectCount(), withScenery().objects().size());
    }

    void aMoveThatWasRefusedCanBeMadeOnceUnlocked() {
        const Locksmith me(wired());
        me.lock("Objects");
        me.selectTiles();
        me.drag({4, 2}, {8, 2});
        QCOMPARE(me.lastSaid(), refusalFor("Objects"));
        QVERIFY(!me.document().isModified());
        me.lock("Objects");
        me.drag({4, 2}, {12, 2});
        QCOMPARE(me.objectsOn({12, 2}), 1U);
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(me.map().files().at("") == writeWwd(wired()));
    }

    void theSheetCannotChangeALockedObject() {
        const Locksmith me(Map().megaphone({3, 3}, 1, 13));
        me.lock("Objects");
        me.clickButton("On the Map");
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("shovel\r");
        me.choose("itemCalled", "Sword");
        QCOMPARE(me.lastSaid(), refusalFor("Objects"));
        QVERIFY(!me.document().isModified());
    }

    void theDialogOfALockedObjectRefusesItsFirstEdit() {
        const Locksmith me(Map().megaphone({3, 3}, 1, maze::gruntz::item::shovel));
        me.lock("Objects");
        me.document().select(editor::Selection::ofObjects({me.map().objectCount() - 1}));
        QVERIFY(me.inDialogs([&] { Q_EMIT me.page().view().dialogRequested(); }, {[&] {
                                 me.choose("itemCalled", "Sword");
                                 QCOMPARE(me.lastSaid(), refusalFor("Objects"));
                                 me.clickButton("Cancel");
                             }}));
    }

    void aFixCannotChangeALockedObject() {
        const Locksmith me(Map().add("TileTrigger", {4, 2}));
        me.lock("Objects");
        me.clickButton("Delete the object");
        QCOMPARE(me.lastSaid(), refusalFor("Objects"));
        QVERIFY(!me.document().isModified());
    }

    void aLockedPlaneCannotBeResized() {
        const Locksmith me{Map()};
        me.lock("Action");
        QVERIFY(!me.document().apply({"Resize", [](maze::Level& level) {
                                          return level.capability<maze::TileMap>()->resize({30, 20}, {});
                                      }}));
        QCOMPARE(me.lastSaid(), refusalFor("Action"));
    }

    void lockedLinksFollowTheirSwitchButKeepItFromBeingDeleted() {
        const Locksmith me(wired());
        me.lock("Links");
        me.press(Qt::Key_V);
        me.drag({4, 2}, {8, 2});
        QCOMPARE(me.tileOn({8, 2}), greenSwitch);
        me.press(Qt::Key_Delete);
        QCOMPARE(me.lastSaid(), refusalFor("Links"));
        QCOMPARE(me.objectsOn({8, 2}), 1U);
    }

    void undoRedoAndReloadPassLocks() {
        const Locksmith me(withScenery());
        me.selectTiles();
        me.press(Qt::Key_Delete);
        me.lock("Action");
        me.lock("Scenery and sound");
        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(me.objectsOn({5, 3}), 1U);
        me.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(me.objectsOn({5, 3}), 0U);
        QVERIFY(me.document().file().reload());
        QCOMPARE(me.objectsOn({5, 3}), 1U);
    }

    void aFixForManySparesNotesAndSaysSo() {
        Map map = Map().add("TileTrigger", {4, 2});
        map.objects().back().name = "Go left first";
        const Locksmith me(map.add("TileTrigger", {5, 2}).add("TileTrigger", {6, 2}));
        me.clickButton("Delete the object (the 2 without text)");
        QCOMPARE(me.objectsOn({4, 2}), 1U);
        QCOMPARE(me.objectsOn({5, 2}), 0U);
        QVERIFY(me.lastSaid().startsWith("Spared, since the fix would take away a note or other text: 1."));
    }
};

MAZE_SUITE(LocksTest)
#include "locks_test.moc"
