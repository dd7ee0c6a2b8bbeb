#include "libmaze/core/recording.h"
#include "libmaze/gruntz/new_map.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/rules.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"
#include "tests/support/tile_numbers.h"

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;

namespace {

Command moveTo(int x) {
    return OrderCommand{0, {Order::Kind::Move, {x, 0}}};
}

State after(State state, int milliseconds) {
    for (int time = 0; time < milliseconds; time += figures::tick) {
        step(state);
    }
    return state;
}

/// A state that has one of everything, on its first tile.
State crowdedState() {
    State state = Play("Gc.").state();
    for (CellMap<int>* const map : {&state.helpBooks, &state.forts, &state.pads}) {
        map->emplace({}, 0);
    }
    for (std::vector<Fuse>* const fuses : {&state.bombs, &state.crumbling, &state.loads}) {
        fuses->resize(1);
    }
    state.hidden[{}] = {};
    state.giantRocks[{}] = {};
    state.puddles[{}] = {};
    state.knownBricks[{}] = 0;
    state.secretTeleporters[{}] = {};
    state.timers.resize(1);
    state.teleporters.resize(1);
    state.hazards.resize(1);
    state.shots.resize(1);
    return state;
}

} // namespace

/// What a search needs of a state, and what is kept apart from it.
class RunStateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopyIsEqualAndGoesOnByItself() {
        const Play play("GR.", item::gauntlets);
        State copy = play.state();
        QVERIFY(copy == play.state());
        QCOMPARE(hashOf(copy), hashOf(play.state()));
        QVERIFY(!carryOut(copy, OrderCommand{0, {Order::Kind::Tool, {1, 0}}}));
        copy = after(copy, figures::useTool);
        QCOMPARE(copy.attributeAt({1, 0}), Attribute::Clear);
        QCOMPARE(play.state().attributeAt({1, 0}), Attribute::Rock);
    }

    void anyChangeMakesAnotherStateAndHash() {
        const std::vector<void (*)(State&)> changes{
            [](State& state) { state.random.next(); },
            [](State& state) { state.outcome = maze::Outcome::Lost; },
            [](State& state) { state.tiles.set({2, 0}, tile::rock); },
            [](State& state) { state.holders.erase({}); },
            [](State& state) { --state.grunts[0].health; },
            [](State& state) { ++state.grunts[0].recharge; },
            [](State& state) { ++state.grunts[0].mind.thinkIn; },
            [](State& state) { state.grunts[0].order.holdsGround = true; },
            [](State& state) { state.grunts[0].route.resize(1); },
            [](State& state) { state.grunts[0].gifts.resize(1); },
            [](State& state) { ++state.pickups[0].absentFor; },
            [](State& state) { ++state.pickups[0].gift.owner; },
            [](State& state) { state.lying.erase({1, 0}); },
            [](State& state) { state.respawning.push_back(0); },
            [](State& state) { state.hidden[{}].isSpied = true; },
            [](State& state) { state.giantRocks.erase({}); },
            [](State& state) { ++state.helpBooks[{}]; },
            [](State& state) { ++state.puddles[{}].goo; },
            [](State& state) { ++state.forts[{}]; },
            [](State& state) { ++state.pads[{}]; },
            [](State& state) { ++state.knownBricks[{}]; },
            [](State& state) { ++state.timers[0].left; },
            [](State& state) { state.expiredTriggers.push_back(0); },
            [](State& state) { state.swaps.resize(1); },
            [](State& state) { state.machines[0].coming = item::club; },
            [](State& state) { state.grunts[0].cameStraight = true; },
            [](State& state) { ++state.hazards[0].secondRestLeft; },
            [](State& state) { state.raisedFlags.push_back(0); },
            [](State& state) { ++state.teleporters[0].busyFor; },
            [](State& state) { state.secretTeleporters[{}].wayBack = Cell{}; },
            [](State& state) { ++state.bombs[0].left; },
            [](State& state) { ++state.crumbling[0].left; },
            [](State& state) { ++state.hazards[0].clock; },
            [](State& state) { ++state.loads[0].left; },
            [](State& state) { ++state.shots[0].path.timeLeft; },
            [](State& state) { state.births.resize(1); },
            [](State& state) { state.machines[3].shelf.push_back(item::club); },
            [](State& state) { state.timeLeft = 0; },
            [](State& state) { ++state.curse; },
            [](State& state) { ++state.curseLeft; },
            [](State& state) { ++state.bakeries[3].well; },
            [](State& state) { ++state.found[0]; },
            [](State& state) { ++state.gruntsLost; },
        };
        const State start = crowdedState();
        std::set hashes{hashOf(start)};
        for (std::size_t index = 0; index < changes.size(); ++index) {
            State changed = start;
            changes[index](changed);
            QVERIFY2(changed != start, std::to_string(index).c_str());
            QVERIFY2(hashes.insert(hashOf(changed)).second, std::to_string(index).c_str());
        }
    }

    void theTickCountsOnlyWhereTheRulesGoByIt() {
        const State idle = Play("G..").state();
        QVERIFY(after(idle, 1000) == idle);
        QCOMPARE(hashOf(after(idle, 1000)), hashOf(idle));
        const State battlez = Run::start(Level(newMap({{"mode", "battlez"}}).value()), {}).value().state();
        State later = battlez;
        ++later.tick;
        QVERIFY(later != battlez);
        QVERIFY(hashOf(later) != hashOf(battlez));
        later.tick = figures::freeDelivery / figures::tick;
        QVERIFY(later == battlez);
    }

    void statesOfOtherMapsDiffer() { QVERIFY(Play("G.").state() != Play("G#").state()); }

    void tilesThatChangeBackLeaveNoTrace() {
        constexpr int redPyramid = 253;
        Play play(textMap("G....")
                      .tile({1, 0}, tile_numbers::toggleSwitch)
                      .tile({3, 0}, redPyramid)
                      .tile({4, 0}, redPyramid)
                      .add("TileTriggerSwitch", {1, 0})
                      .add("TileTrigger", {4, 0}, {{slot(0), addressOf({1, 0})}}));
        const State once = play.go(1).go(0).state();
        QCOMPARE(once.tiles.changes().size(), 2U);
        QCOMPARE(play.go(1).go(0).state().tiles.changes().size(), 0U);
        QVERIFY(play.go(1).go(0).state() == once);
        QCOMPARE(hashOf(play.state()), hashOf(once));
    }

    void aCopyDoesNotGrowWithTheMap() {
        QCOMPARE(weightOf(Play("G" + std::string(200, '.')).state()), weightOf(Play("G.").state()));
    }

    void anObserverChangesNothing() {
        Play play("G.E", item::sword);
        State unobserved = play.state();
        QVERIFY(!carryOut(unobserved, moveTo(2)));
        QCOMPARE(play.move(2).wait(10'000).logged("Enemy 2 died"), 1);
        QVERIFY(after(unobserved, 10'000) == play.state());
        QVERIFY(play.state().observer == nullptr);
    }

    void aRefusalIsAValueAndChangesNothing() {
        const State start = Play(".G#").state();
        State state = start;
        const Refusal refusal = carryOut(state, moveTo(2)).value();
        COMPARE_TEXT(refusal.message.english(), "Grunt 1 refuses: that tile is blocked");
        QVERIFY(refusal.cell == (Cell{1, 0}));
        COMPARE_TEXT(carryOut(state, GiveCommand{0, item::club}).value().message.english(),
                     "Grunt 1 refuses: that is not on the shelf");
        COMPARE_TEXT(carryOut(state, DropCommand{}).value().message.english(), "No grunt is baked.");
        QVERIFY(state == start);
        QVERIFY(refusalOf(start, moveTo(2)));
        QVERIFY(!refusalOf(start, moveTo(0)));
    }

    void aToolGoesToTheNearestWhoCanUseIt() {
        const State state =
            Play(textMap("G..GR").add("GruntStartingPoint", {1, 0}, {{Word::Powerup, item::gauntlets}}),
                 item::gauntlets)
                .state();
        const std::vector<std::size_t> all{0, 1, 2};
        QCOMPARE(addresseesOf(state, all, {Order::Kind::Tool, {4, 0}}), std::vector<std::size_t>{2});
        QCOMPARE(addresseesOf(state, all, {Order::Kind::Move, {2, 0}}), all);
        QVERIFY(invitesTool(state, all, {4, 0}));
        QVERIFY(!invitesTool(state, all, {2, 0}));
        QVERIFY(!invitesTool(Play("G..", item::bomb).state(), std::span(all).first(1), {2, 0}));
    }

    void copiesOfARunShareItsLog() {
        constexpr int refusals = 1000;
        Play play("G#.");
        const std::size_t weightAtStart = play.run.weight();
        for (int count = 0; count < refusals; ++count) {
            play.move(1);
        }
        Play copy = play;
        QVERIFY(&copy.run.log().events()[0] == &play.run.log().events()[0]);
        QVERIFY(play.run.weight() - weightAtStart < refusals * sizeof(Event) / 10);
        QCOMPARE(copy.move(2).logged("refuses"), refusals + 1);
        QCOMPARE(play.logged("refuses"), refusals);
    }

    void rewindingBringsBackTheLogAndTheEffects() {
        const Level level(textMap("G...").add("TimeBomb", {3, 0}));
        auto recording = maze::Recording::start(level, {}).value();
        const auto logAt = [&](int milliseconds) {
            recording.seek(milliseconds / figures::tick);
            return dynamic_cast<const Run&>(recording.now()).log();
        };
        while (recording.length() < 2 * figures::fuse / figures::tick) {
            recording.step();
        }
        QCOMPARE(logAt(figures::fuse + Effect::shownFor).effects().size(), 0U);
        QCOMPARE(logAt(figures::fuse + Effect::shownFor - figures::tick).effects().size(), 1U);
        QCOMPARE(logAt(figures::fuse).events().size(), 1U);
        QCOMPARE(logAt(figures::fuse - figures::tick).events().size(), 0U);
    }
};

MAZE_SUITE(RunStateTest)
#include "run_state_test.moc"
