#include "libmaze/core/wins.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/json.h"
#include "tests/support/suite.h"
#include "tests/support/text_map.h"

using namespace testing;
using namespace maze::gruntz;
using enum Word;

namespace {

const maze::PlayOptions easy{.setup = {{"easy", 1}}};

} // namespace

class EasyModeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWinInEasyModeIsFair() { QVERIFY(maze::isFairStart(Level(textMap("G")).game(), easy)); }

    void battlezHasNone() { QVERIFY(!Play(asBattlez(textMap("G")), easy).state().stage->easy); }

    void spikesDoHalf() { QCOMPARE(Play(textMap("G^."), easy).go(2).grunt().health, 95); }

    void ballsAreSlowerUnlessMarkedAndStillDeadly() {
        const auto withBall = [](int same) {
            return Play(textMap("..G").add("RollingBall", {0, 0}, {{Smarts, same}}, "LEVEL_BALL_EAST"), easy);
        };
        QVERIFY(!withBall(1).wait(2000).grunt().isAlive());
        QVERIFY(withBall(0).wait(3000).grunt().isAlive());
        QVERIFY(!withBall(0).wait(4000).grunt().isAlive());
    }

    void otherHazardsAreHarmless() {
        const std::map<std::string, int> columns{{"StaticHazard", 2}, {"ObjectDropper", 0}, {"SpotLight", 1},
                                                 {"KitchenSlime", 0}, {"RainCloud", 1},     {"UFO", 0}};
        for (const auto& [logic, x] : columns) {
            const Map map = textMap("..G").add(logic, {x, 0}, {{SpeedX, 2}}, "LEVEL_HAZARD_EAST");
            QVERIFY2(!Play(map).wait(7000).grunt().isAlive(), logic.c_str());
            QVERIFY2(Play(map, easy).wait(7000).grunt().isAlive(), logic.c_str());
        }
    }

    void crumblingBridgesHold() {
        QCOMPARE(Play(textMap("G.").tile({1, 0}, 261), easy).go(1).wait(3000).tile(1), 261);
    }

    void theTimeLimitAndItsBonusesDouble() {
        Play play(textMap("G..")
                      .icon("POWERUPZ_STOPWATCH", {1, 0})
                      .add("LevelTime", {0, 0}, {{Points, 10}})
                      .tile({2, 0}, 215)
                      .add("TileTriggerSwitch", {2, 0})
                      .add("CheckpointTrigger", {0, 0}, {{slot(0), addressOf({2, 0})}, {Points, 5}}),
                  easy);
        play.go(2);
        QCOMPARE(play.state().timeLeft, (2 * (10'000 + 60'000 + 5000)) - play.time());
    }

    void secretLettersAndTeleportersAreGone() {
        const Play play(textMap("G..R")
                            .icon("SECRETW", {1, 0})
                            .add("CoveredPowerup", {3, 0}, {{Powerup, 90}})
                            .add("SecretTeleporterTrigger", {2, 0}),
                        easy);
        QVERIFY(play.state().lying.empty());
        QVERIFY(play.state().secretTeleporters.empty());
        QCOMPARE(play.run.snapshot()["tally"]["letters"]["available"], 0);
    }

    void helpBooksShowByTheMode() {
        const Map map = textMap("G..")
                            .add("InGameText", {1, 0}, {{Smarts, 7}, {Health, 1}})
                            .add("InGameText", {2, 0}, {{Smarts, 8}, {Health, 2}});
        QCOMPARE(Play(map, easy).go(2).logged("shows text 7"), 1);
        QCOMPARE(Play(map, easy).go(2).logged("shows text 8"), 0);
        QCOMPARE(Play(map).go(2).logged("shows text 7"), 0);
    }
};

MAZE_SUITE(EasyModeTest)
#include "easy_mode_test.moc"
