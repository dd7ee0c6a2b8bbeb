#include "libmaze/core/json.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/inputs.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/start.h"
#include "libmaze/gruntz/solver/outlook.h"
#include "tests/support/gruntz_puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tile_numbers.h"

#include <deque>

using namespace testing;
using namespace testing::tile_numbers;
using namespace maze::gruntz;
using maze::Cell;
using solver::Outlook;

namespace {

constexpr maze::Size fieldSize{5, 3};
constexpr std::array handTools{0,
                               0,
                               item::bomb,
                               item::boomerang,
                               item::brickTools,
                               item::gauntlets,
                               item::gloves,
                               item::shovel,
                               item::spring,
                               item::spongeGun,
                               item::sword,
                               item::timeBombs,
                               item::toob,
                               item::wings,
                               item::straw};
constexpr std::array switchTiles{toggleSwitch, holdSwitch,  holdSwitch,  purpleSwitch,    orangeSwitch,
                                 secretSwitch, timerSwitch, blackSwitch, checkpointSwitch};
constexpr std::array gateTiles{raised,      raised,     lowered,         redPyramid,
                               waterBridge, sunkBridge, deathBridge + 1, twoWayArrow};

std::string textOf(Cell cell) {
    return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

/// A small map that is crowded with every mechanic, in combinations that no designer would think of.
class CrowdedMap {
public:
    explicit CrowdedMap(maze::Random& random) : random_(random), map_(textMap(rows())) {
        addGrunt(0);
        for (std::size_t things = 2 + random.below(6); things > 0; --things) {
            addThing();
        }
    }

    const Map& map() const { return map_; }
    const std::string& description() const { return description_; }

private:
    template <typename Choices>
    auto anyOf(const Choices& choices) {
        return choices[random_.below(choices.size())];
    }
    int below(int limit) { return static_cast<int>(random_.below(static_cast<std::size_t>(limit))); }
    Cell anyCell() { return {below(fieldSize.width), below(fieldSize.height)}; }

    std::string rows() {
        constexpr std::string_view tiles = "..........###RRRmo~~x^_=><nv+";
        for (int y = 0; y < fieldSize.height; ++y) {
            description_ += y > 0 ? "|" : "";
            for (int x = 0; x < fieldSize.width; ++x) {
                description_ += anyOf(tiles);
            }
        }
        return description_;
    }

    void add(std::string_view logic, Cell cell, Map::Values values, std::string_view imageSet = {}) {
        map_.add(logic, cell, values, imageSet);
        description_ += '\n' + std::string(logic) + ' ' + std::string(imageSet) + " at " + textOf(cell) + ':';
        for (const auto& value : values) {
            description_ += ' ' + std::to_string(value.second);
        }
    }

    void paint(Cell cell, int tile) {
        map_.tile(cell, tile);
        description_ += "\ntile " + std::to_string(tile) + " at " + textOf(cell);
    }

    /// Now and then it is under a rock.
    void paintOrHide(Cell cell, int tile) {
        const bool hides = random_.oneIn(4);
        paint(cell, hides ? static_cast<int>(tile::rock) : tile);
        if (hides) {
            add("CoveredPowerup", cell, {{Word::Smarts, tile}});
        }
    }

    void addGrunt(int team) {
        const Cell cell = anyCell();
        const int conduct = team == 0 ? 0 : below(static_cast<int>(Conduct::Toyer) + 1);
        paint(cell, static_cast<int>(tile::ground));
        add("GruntStartingPoint", cell,
            {{Word::Smarts, team},
             {Word::Points, conduct},
             {Word::Powerup, anyOf(handTools)},
             {Word::Damage, random_.oneIn(4) ? item::firstToy + below(7) : 0},
             {Word::Direction, 3}});
    }

    void addWiring() {
        const int kind = anyOf(switchTiles);
        std::vector<Cell> sources{anyCell()};
        if (random_.oneIn(3)) {
            sources.push_back(anyCell());
        }
        for (const Cell source : sources) {
            paintOrHide(source, kind);
            add("TileTriggerSwitch", source, {});
        }
        for (int targets = 1 + below(2); targets > 0; --targets) {
            const Cell target = anyCell();
            const bool swaps = random_.oneIn(kind == secretSwitch ? 1 : 8);
            if (!swaps) {
                paintOrHide(target, anyOf(gateTiles));
            }
            add(swaps ? "TileSecretTrigger" : "TileTrigger", target,
                {{Word::Smarts, swaps ? static_cast<int>(tile::ground) : 0},
                 {Word::Damage, 2000},
                 {slot(0), addressOf(sources.front())},
                 {slot(1), sources.size() > 1 ? addressOf(sources.back()) : 0}});
        }
    }

    void addThing() {
        constexpr std::array hiddenItems{item::megaphone, item::litBomb,   item::gauntlets,
                                         item::toob,      item::warpstone, item::invulnerability};
        const Cell cell = anyCell();
        const Cell other = anyCell();
        switch (below(12)) {
        case 0: addGrunt(0); break;
        case 1:
        case 2: addGrunt(1); break;
        case 3: add("InGameIcon", cell, {}, itemNumbered(std::max(1, anyOf(handTools)))->imageSet); break;
        case 4:
            add("InGameIcon", cell, {{Word::Score, ++calls_}, {Word::Points, std::max(1, anyOf(handTools))}},
                itemNumbered(item::megaphone)->imageSet);
            break;
        case 5:
            paint(cell, random_.oneIn(2) ? static_cast<int>(tile::rock) : mound);
            add("CoveredPowerup", cell,
                {{Word::Powerup, anyOf(hiddenItems)}, {Word::Score, ++calls_}, {Word::Points, item::wings}});
            break;
        case 6: add("Teleporter", cell, {{Word::SpeedX, other.x}, {Word::SpeedY, other.y}}); break;
        case 7: add("RollingBall", cell, {{Word::Speed, 800}}, "LEVEL_BALL_EAST"); break;
        case 8:
            add("InGameIcon", cell, {{Word::Points, item::firstToy + below(10)}, {Word::FaceDir, 5}},
                "GAME_TOYBOX");
            break;
        default: addWiring();
        }
    }

    maze::Random& random_;
    std::string description_;
    Map map_;
    int calls_ = 0;
};

Command anyCommand(const State& state, maze::Random& random) {
    const std::size_t grunt = random.below(state.grunts.size());
    const std::vector<int>& shelf = state.machines[0].shelf;
    if (!shelf.empty() && random.oneIn(3)) {
        return GiveCommand{grunt, shelf.front()};
    }
    constexpr std::array kinds{Order::Kind::Move, Order::Kind::Move, Order::Kind::Move,
                               Order::Kind::Tool, Order::Kind::Tool, Order::Kind::Toy};
    const Cell way = eightWays.at(random.below(eightWays.size()));
    const Cell target = state.grunts[grunt].at + way + (random.oneIn(4) ? way : Cell{});
    return OrderCommand{grunt, {kinds.at(random.below(kinds.size())), target}};
}

/// What a proof may count on, from one moment of a run.
struct Promise {
    explicit Promise(State moment) : state(std::move(moment)) {
        outlook.look(state, {.rigour = Outlook::Rigour::Proof});
    }

    State state;
    Outlook outlook;
};

/// Empty if the later state holds nothing that the outlook has ruled out.
std::string breachOf(const Promise& promise, const State& later) {
    for (const Grunt& grunt : later.grunts) {
        if (promise.outlook.isAnythingPossible() || !solver::isOwn(grunt) || grunt.isMoving()) {
            continue;
        }
        const auto mover = grunt.tool == item::warpstone ? Outlook::Mover::Carrier : Outlook::Mover::Grunt;
        if (!promise.outlook.reaches(mover, grunt.at) ||
            (grunt.tool != 0 && !promise.outlook.has(grunt.tool))) {
            return "tick " + std::to_string(promise.state.tick) + " ruled out a grunt at " +
                   textOf(grunt.at) + " with tool " + std::to_string(grunt.tool) + ", as at tick " +
                   std::to_string(later.tick);
        }
    }
    return {};
}

/// Plays at random, and tells of the first thing that happens although it was ruled out.
std::string firstBreach(State state, maze::Random& random) {
    constexpr maze::Tick longest = 4000;
    constexpr maze::Tick lookEvery = 10;
    std::deque<Promise> promises;
    std::string orders;
    while (state.tick < longest && state.outcome == maze::Outcome::Undecided) {
        if (state.tick == 0 || random.oneIn(500)) {
            promises.emplace_back(state);
        }
        if (random.oneIn(40)) {
            const Command command = anyCommand(state, random);
            if (!carryOut(state, command)) {
                orders += '\n' + std::to_string(state.tick) + ' ' + inputFor(command).dump();
            }
        }
        step(state);
        if (state.tick % lookEvery != 0) {
            continue;
        }
        for (const Promise& promise : promises) {
            if (const std::string breach = breachOf(promise, state); !breach.empty()) {
                return breach + orders;
            }
        }
    }
    return {};
}

/// Whether no proof would say that a grunt cannot get there.
bool isLeftOpen(const Map& map, Cell cell) {
    return Promise(startState(Level(map), {}).value()).outlook.reaches(Outlook::Mover::Grunt, cell);
}

} // namespace

class ProofSoundnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// "It cannot be won" rests on the outlook, so no play may ever get further than that allows.
    void nothingHappensThatTheOutlookRulesOut() {
        const int maps = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_STEPS"), 1500);
        int played = 0;
        for (int seed = 0; seed < maps; ++seed) {
            maze::Random random(static_cast<std::uint64_t>(seed));
            const CrowdedMap crowded(random);
            const auto start = startState(Level(crowded.map()), {});
            if (!start) {
                continue;
            }
            ++played;
            const std::string breach = firstBreach(*start, random);
            QVERIFY2(breach.empty(),
                     ("seed " + std::to_string(seed) + ": " + crowded.description() + '\n' + breach).c_str());
        }
        QVERIFY(played > maps / 2);
    }

    void aBombGoesOffInThePitThatItsCarrierFallsInto() {
        const PuzzleMap map = PuzzleMap("12xR.")
                                  .object('2', "GruntStartingPoint", {{Word::Powerup, item::bomb}})
                                  .object('1', "GruntStartingPoint", {{Word::Powerup, item::spring}});
        COMPARE_TEXT(Play(map).go(2).go(1, 0, 1).go(3, 0, 1).place(1), "3,0");
        QVERIFY(isLeftOpen(map, {3, 0}));
    }

    void aHoldSwitchLowersForGoodWhatWasUncoveredMeanwhile() {
        const PuzzleMap map = PuzzleMap("1.b.|.a##")
                                  .object('1', "GruntStartingPoint", {{Word::Powerup, item::gauntlets}})
                                  .wire('a', holdSwitch, 'b', static_cast<int>(tile::rock))
                                  .object('b', "CoveredPowerup", {{Word::Smarts, raised}});
        COMPARE_TEXT(Play(map).go(1, 1).work(2).go(1).go(3).place(), "3,0");
        QVERIFY(isLeftOpen(map, {3, 0}));
    }

    void aMegaphoneUnderAnotherCallsToo() {
        const PuzzleMap map = PuzzleMap("G1R.")
                                  .tiles('1', mound)
                                  .call('1', 1, item::shovel)
                                  .object('1', "CoveredPowerup",
                                          {{Word::Powerup, item::megaphone},
                                           {Word::Score, 2},
                                           {Word::Points, item::gauntlets},
                                           {Word::Smarts, 1}});
        Play play(map);
        play.go(1).go(0).wait(20'000).send(GiveCommand{0, item::shovel}).waitUntilIdle().work(1).go(1);
        play.wait(20'000).send(GiveCommand{0, item::gauntlets}).waitUntilIdle().work(2).go(3);
        COMPARE_TEXT(play.place(), "3,0");
        QVERIFY(isLeftOpen(map, {3, 0}));
    }
};

MAZE_SUITE(ProofSoundnessTest)
#include "proof_soundness_test.moc"
