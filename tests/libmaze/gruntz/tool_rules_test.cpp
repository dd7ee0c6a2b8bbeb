#include "libmaze/gruntz/edit/copying.h"
#include "libmaze/gruntz/edit/linking.h"
#include "libmaze/gruntz/edit/overlays.h"
#include "libmaze/gruntz/objects/logics.h"
#include "tests/support/gruntz.h"
#include "tests/support/suite.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;
using Meaning = LinkClick::Meaning;

namespace {

constexpr int greenToggleSwitch = 229;
constexpr Cell here{4, 2};
constexpr Cell there{8, 2};
constexpr Cell bare{6, 5};

std::size_t objectOn(const Level& level, Cell cell) {
    return level.survey().objectsOn(cell).at(0);
}

Map twoSwitches() {
    Map map;
    for (const Cell cell : {here, there}) {
        map.tile(cell, greenToggleSwitch).add("TileTriggerSwitch", cell);
    }
    return map;
}

} // namespace

/// The rules that the editor's tools follow on a map.
class MapToolRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragLinksWhatItStartsOn() {
        const Level level(twoSwitches());
        const std::size_t source = objectOn(level, here);
        QVERIFY(interpretLinkClick(level, {}, here, bare) == (LinkClick{Meaning::Link, source}));
        QVERIFY(interpretLinkClick(level, {}, here, {-1, 0}) == (LinkClick{Meaning::ChooseSource, source}));
        QVERIFY(interpretLinkClick(level, {}, bare, here).meaning == Meaning::Nothing);
    }

    void aClickLinksTheSelectedSwitchUnlessItIsOnAnother() {
        const Level level(twoSwitches());
        const std::array selected{objectOn(level, here)};
        QVERIFY(interpretLinkClick(level, selected, bare, bare) == (LinkClick{Meaning::Link, selected[0]}));
        QVERIFY(interpretLinkClick(level, selected, there, there) ==
                (LinkClick{Meaning::ChooseSource, objectOn(level, there)}));
    }

    void aDuplicateTakesTheFirstFreeSideOrIsRefused() {
        Level level(Map().icon("POWERUPZ_COIN", here));
        const std::array original{objectOn(level, here)};
        const auto duplicate = [&](Draft& draft) { return duplicateObjects(draft, original); };
        using enum maze::Direction;
        for (const maze::Direction side : {Right, Down, Left, Up}) {
            QVERIFY(level.tryEdit(duplicate));
            QVERIFY(level.objects().back().tile() == here + offsetOf(side));
        }
        QVERIFY(!level.tryEdit(duplicate));
    }

    void aCutRemovesWhatACopyTakes() {
        for (const Decorations decorations : {Decorations::Take, Decorations::Leave}) {
            Level level(Map().icon("POWERUPZ_COIN", here).add("EyeCandy", here));
            const std::size_t scenery = decorations == Decorations::Take ? 1 : 0;
            const std::size_t before = level.objectCount();
            const Clipping copied = copyCells(level.survey(), std::array{here}, decorations);
            QVERIFY(level.edit([&](Draft& draft) { cutCells(draft, std::array{here}, decorations); }));
            QCOMPARE(copied.objects.size(), 1 + scenery);
            QCOMPARE(level.objectCount(), before - copied.objects.size());
            QCOMPARE(objectsOn(Overlay::Scenery, level).size(), 1 - scenery);
        }
    }
};

MAZE_SUITE(MapToolRulesTest)
#include "tool_rules_test.moc"
