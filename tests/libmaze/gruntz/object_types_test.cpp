#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logic_table.h"
#include "libmaze/gruntz/objects/views.h"
#include "tests/support/gruntz.h"
#include "tests/support/suite.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;

namespace {

/// The first object after a new map's own.
constexpr std::size_t added = 3;

bool setField(Level& map, std::string_view key, std::string_view value) {
    return map.object(added).value()->setValue(key, value).has_value();
}

} // namespace

class ObjectTypesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLogicLeadsToItsOwnRow() {
        for (const LogicTraits& traits : logics()) {
            const Object object = makeObject(traits.logic, {1, 1});
            COMPARE_TEXT(object.logic, std::string(traits.name));
            QVERIFY(logicOf(object) == traits.logic);
            QVERIFY(hasLogic(object, traits.logic));
            QVERIFY(!hasLogic(object, Logic::Unknown));
        }
        QVERIFY(traitsOf(Logic::Unknown).logic == Logic::Unknown);
    }

    void otherLogicsAreUnknownAndKeepTheirBytes() {
        using namespace std::string_literals;
        for (const std::string& name :
             {""s, "teleporter"s, "Teleporter "s, "Teleporter\0"s, "Wormhole"s, "\xE4"s}) {
            Level map(Map().add(name, {4, 4}, {{Word::Smarts, 7}}));
            QVERIFY(logicOf(map.objects()[added]) == Logic::Unknown);
            QVERIFY(hasLogic(map.objects()[added], Logic::Unknown));

            QVERIFY(map.resize({30, 20}, {1, 1}));
            const Level reread(readWwd(writeWwd(map.wwd())).value());
            const Object& object = reread.objects()[added];
            QCOMPARE(object.tile(), (Cell{5, 5}));
            QVERIFY(object.logic == name);
            QCOMPARE(object[Word::Smarts], 7);
        }
    }

    void aViewReadsWhatAFieldWrites() {
        Level map(Map().add("GruntStartingPoint", {4, 4}));
        QVERIFY(setField(map, "team", "2"));
        QVERIFY(setField(map, "behaviour", std::to_string(GruntStart::objectGuard)));
        QVERIFY(setField(map, "guardedTile", "9,5"));
        const Object& grunt = map.objects()[added];
        QCOMPARE(GruntStart::team(grunt), 2);
        QCOMPARE(GruntStart::behaviour(grunt), GruntStart::objectGuard);
        QCOMPARE(GruntStart::guardedTile(grunt), (Cell{9, 5}));
    }

    void aFieldShowsWhatAViewWrites() {
        Map wwd;
        wwd.icon("POWERUPZ_MEGAPHONEZ", {4, 4});
        Megaphone::order.set(wwd.objects()[added], 4);
        Megaphone::itemCalled.set(wwd.objects()[added], item::sword);
        Level map(wwd);
        const auto fields = map.object(added).value();
        COMPARE_TEXT(fields->value("callOrder").value(), "4");
        COMPARE_TEXT(fields->value("itemCalled").value(), std::to_string(item::sword));
    }
};

MAZE_SUITE(ObjectTypesTest)
#include "object_types_test.moc"
