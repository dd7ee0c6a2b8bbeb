#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/object_order.h"
#include "libmaze/gruntz/play/rules.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;
using maze::Cell;

namespace {

using Indexes = std::vector<std::size_t>;

maze::Json tallyOf(const Play& play, const char* prize) {
    return play.run.snapshot()["tally"][prize];
}

maze::Json foundOf(int found, int available) {
    return {{"found", found}, {"available", available}};
}

} // namespace

/// What the game makes of a map as it loads: the mode, the order of objects, the tally and the supplies.
class LoadingRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNameAloneDecidesTheMode() {
        const Map twoForts = textMap("F...G....").add("ExitTrigger", {8, 0}, {{Smarts, 1}});
        QVERIFY(!Play(twoForts).state().stage->isBattlez);
        QVERIFY(Play(asBattlez(textMap("G."))).state().stage->isBattlez);
    }

    void objectsGoByZThenByBlockThenBackwards() {
        Map map = textMap(".");
        for (const Cell cell : {Cell{0, 4}, Cell{8, 0}, Cell{7, 3}, Cell{0, 0}, Cell{3, 2}}) {
            map.add("EyeCandy", cell);
        }
        QCOMPARE(objectOrder(map.objects()), (Indexes{4, 3, 2, 1, 0}));
        std::ranges::reverse(map.objects());
        QCOMPARE(objectOrder(map.objects()), (Indexes{2, 1, 0, 3, 4}));
        map.objects()[4][Z] = -1;
        QCOMPARE(objectOrder(map.objects()), (Indexes{4, 2, 1, 0, 3}));
    }

    void megaphonesOfEqualScoreGoInObjectOrderHiddenOnesFirst() {
        Map map = textMap(".")
                      .megaphone({9, 0}, 1, item::club)
                      .megaphone({1, 0}, 1, item::sword)
                      .megaphone({2, 0}, 1, item::shovel)
                      .add("CoveredPowerup", {0, 9}, {{Powerup, item::megaphone}, {Score, 1}});
        QCOMPARE(megaphoneQueue(map.objects()), (Indexes{3, 2, 1, 0}));
    }

    void gruntsKeepTheirIndexesButActInObjectOrder() {
        Play play("G.G");
        QCOMPARE(play.run.snapshot()["grunts"][0]["x"], 0);
        COMPARE_TEXT(play.move(1, 0, 0).go(1, 0, 1).place(1), "1,0");
        COMPARE_TEXT(play.place(0), "0,0");
    }

    void aPadInAFortOrOnBadGroundYieldsNoGrunt() {
        Map map = asBattlez(textMap("F..#."));
        for (const int x : {1, 3, 4}) {
            map.add("GruntCreationPoint", {x, 0});
        }
        QCOMPARE(Play(map).state().grunts.size(), 1U);
    }

    void theTallyLeavesOutTheWarpstoneAndToyBoxes() {
        Play play(textMap("G.W").add("InGameIcon", {1, 0}, {{Points, item::beachBall}}, "GAME_TOYBOX"));
        QCOMPARE(play.go(2).grunt().toy, item::beachBall);
        QCOMPARE(tallyOf(play, "tools"), foundOf(0, 0));
        QCOMPARE(tallyOf(play, "toys"), foundOf(0, 0));
    }

    void aMegaphoneCountsAsWhatItCalls() {
        Play play(textMap("G..").megaphone({1, 0}, 2, item::club).megaphone({2, 0}, 1, item::beachBall));
        play.go(1).wait(10'000).send(GiveCommand{0, item::beachBall}).waitUntilIdle();
        QCOMPARE(tallyOf(play, "toys"), foundOf(1, 1));
        QCOMPARE(tallyOf(play, "tools"), foundOf(0, 1));
    }

    void fourPowerupsLastLongerAsDocumented() {
        const std::map<std::string, int> documented{{"GHOST", 60'000},      {"SUPERSPEED", 60'000},
                                                    {"DEATHTOUCH", 60'000}, {"REACTIVEARMOR", 60'000},
                                                    {"ROIDZ", 20'000},      {"INVULNERABILITY", 20'000}};
        for (const auto& [name, time] : documented) {
            const Map map = textMap("G.").icon("POWERUPZ_" + name, {1, 0});
            const int taken = figures::walk + figures::pickUp;
            QCOMPARE(Play(map).move(1).wait(taken).grunt().powerupLeft, 20'000);
            QCOMPARE(
                Play(map, {.reading = maze::Reading::AsDocumented}).move(1).wait(taken).grunt().powerupLeft,
                time);
        }
    }

    void aDeliveryGoesByItsKindAndByWhatIsInItsColumn() {
        Play play(textMap("G....")
                      .megaphone({1, 0}, 1, item::club)
                      .megaphone({2, 0}, 2, item::beachBall)
                      .megaphone({3, 0}, 3, item::redBrick)
                      .megaphone({4, 0}, 4, item::sword));
        play.move(4).wait(figures::walk + figures::pickUp - figures::tick);
        std::size_t landed = 0;
        for (const int time : {8800, 7800, 6800, 8800 - 140}) {
            QCOMPARE(play.wait(time - figures::tick).state().machines[0].shelf.size(), landed);
            ++landed;
            QCOMPARE(play.wait(figures::tick).state().machines[0].shelf.size(), landed);
        }
    }

    void theBattlezMachineIsCalledAtTheStartAndEveryFifteenSeconds() {
        Play play(asBattlez(textMap("G..F")));
        QCOMPARE(play.wait(figures::tick).state().machines[0].callsWaiting, 1);
        QCOMPARE(play.wait(15'000 - figures::tick).state().machines[0].callsWaiting, 0);
        QCOMPARE(play.wait(figures::tick).state().machines[0].callsWaiting, 1);
    }

    void theBattlezMachineDrawsByTheGamesOdds() {
        constexpr int draws = 5000;
        const State start = Play(asBattlez(textMap("G..F"))).state();
        std::map<int, int> items;
        std::map<int, int> columns;
        for (std::uint64_t seed = 0; seed < draws; ++seed) {
            State state = start;
            state.random = maze::Random(seed);
            runMachines(state);
            ++items[state.machines[0].coming];
            ++columns[shelfColumnOf(state.machines[0].coming)];
        }
        QVERIFY(std::abs(columns[0] - 3000) < 150);
        QVERIFY(std::abs(columns[1] - 1500) < 150);
        QCOMPARE(items.size(), 21U + 10U + 4U);
        QVERIFY(!items.contains(item::warpstone));
        QVERIFY(items[item::shovel] > 2 * items[item::wand]);
    }

    void battlezStacksKeepTheirHeightAndAFifthStayBrown() {
        constexpr int length = 250;
        constexpr int threeBrown = 305;
        Map map = textMap("G" + std::string(length, '.'));
        for (int x = 1; x <= length; ++x) {
            map.tile({x, 0}, threeBrown);
        }
        const Play play(asBattlez(map));
        std::map<int, int> tiles;
        for (int x = 1; x <= length; ++x) {
            QCOMPARE(play.state().attributeAt({x, 0}), Attribute::ThreeBricks);
            ++tiles[play.tile(x)];
        }
        QCOMPARE(tiles.size(), 1U + (4U * 3U));
        QVERIFY(std::abs(tiles[threeBrown] - (length / 5)) < 20);
    }
};

MAZE_SUITE(LoadingRulesTest)
#include "loading_rules_test.moc"
