#include "tests/support/gruntz_puzzles.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/tile_numbers.h"

namespace testing {

using namespace maze::gruntz;
using maze::Cell;

PuzzleMap::PuzzleMap(std::string_view rows) : Map(textMap(rows)), rows_(rows) {}

std::vector<Cell> PuzzleMap::cellsOf(char mark) const {
    const std::size_t stride = std::min(rows_.find('|'), rows_.size()) + 1;
    std::vector<Cell> cells;
    for (std::size_t place = rows_.find(mark); place != std::string::npos;
         place = rows_.find(mark, place + 1)) {
        cells.push_back({static_cast<int>(place % stride), static_cast<int>(place / stride)});
    }
    return cells;
}

PuzzleMap& PuzzleMap::tiles(char mark, int tile) {
    for (const Cell cell : cellsOf(mark)) {
        Map::tile(cell, tile);
    }
    return *this;
}

PuzzleMap& PuzzleMap::object(char mark, std::string_view logic, Values values, std::string_view imageSet) {
    for (const Cell cell : cellsOf(mark)) {
        add(logic, cell, values, imageSet);
    }
    return *this;
}

PuzzleMap& PuzzleMap::item(char mark, std::string_view name) {
    return object(mark, "InGameIcon", {}, "GAME_INGAMEICONZ_" + std::string(name));
}

PuzzleMap& PuzzleMap::call(char mark, int order, int item) {
    megaphone(cellsOf(mark).at(0), order, item);
    return *this;
}

PuzzleMap& PuzzleMap::hide(char mark, int coverTile, int item) {
    return tiles(mark, coverTile).object(mark, "CoveredPowerup", {{Word::Powerup, item}});
}

PuzzleMap& PuzzleMap::enemy(char mark, Conduct conduct, int tool, int sense) {
    return object(mark, "GruntStartingPoint",
                  {{Word::Smarts, 1},
                   {Word::Points, static_cast<int>(conduct)},
                   {Word::Powerup, tool},
                   {Word::Direction, sense}});
}

PuzzleMap& PuzzleMap::teleporter(char mark, char destination) {
    const Cell to = cellsOf(destination).at(0);
    return object(mark, "Teleporter", {{Word::SpeedX, to.x}, {Word::SpeedY, to.y}});
}

PuzzleMap& PuzzleMap::wire(char switches, int switchTile, char gates, int gateTile, Values timing,
                           int requiredItem) {
    tiles(switches, switchTile)
        .object(switches, "TileTriggerSwitch", {{Word::Smarts, requiredItem}})
        .tiles(gates, gateTile);
    for (const Cell gate : cellsOf(gates)) {
        add("TileTrigger", gate, timing);
        int next = 0;
        for (const Cell cell : cellsOf(switches)) {
            objects().back()[slot(next++)] = addressOf(cell);
        }
    }
    return *this;
}

namespace {

using namespace tile_numbers;

constexpr int rock = 77;

/// With the same fort room to the right of three rows.
PuzzleMap lane(const std::string& top, const std::string& middle, const std::string& bottom) {
    return PuzzleMap(top + ".....|" + middle + "W..F.|" + bottom + ".....");
}

std::vector<GruntzPuzzle> toolPuzzles() {
    return {
        {"a rock", lane("1..#", "G..R", "...#").item('1', "TOOLZ_GAUNTLETZ")},
        {"holes", lane("1.#..#", "G.o..o", "..#..#").item('1', "TOOLZ_SHOVELZ")},
        {"the right tool for each",
         lane("1.#..#", "G.R..o", "2.#..#").item('1', "TOOLZ_GAUNTLETZ").item('2', "TOOLZ_SHOVELZ")},
        {"a tool under a rock",
         lane("1.2#", "G..o", "R.R#").item('1', "TOOLZ_GAUNTLETZ").hide('2', rock, item::shovel)},
        {"a toob under a mound",
         lane("1.2~~", "G..~~", "m..~~").item('1', "TOOLZ_SHOVELZ").hide('2', mound, item::toob)},
        {"wingz over the deep", lane("1.xxx", "G.xxx", "..xxx").item('1', "TOOLZ_WINGZ")},
        {"a spring", lane("1.~.x", "G.~.x", "..~.x").item('1', "TOOLZ_SPRINGZ")},
        {"time bombs", lane("1...##", "G...RR", "....##").item('1', "TOOLZ_TIMEBOMBZ")},
        {"a bomb and a mate", lane("1....#", "G....R", "G....#").item('1', "TOOLZ_BOMBZ")},
        {"a lit bomb under the rock",
         lane("1...#", "G...2", "....#").item('1', "TOOLZ_GAUNTLETZ").hide('2', rock, item::litBomb)},
        {"two calls in order",
         lane("1.#2.#", "G.R..o", "..#..#").call('1', 1, item::gauntlets).call('2', 2, item::shovel)},
        {"boots for the spikes",
         lane("1.^^^^^^^^^^^^^^^^^^^^^", "G.^^^^^^^^^^^^^^^^^^^^^", "..^^^^^^^^^^^^^^^^^^^^^")
             .item('1', "TOOLZ_GRAVITYBOOTZ")},
        {"calls in the wrong order",
         lane("1.#2.#", "G.R..o", "..#..#").call('1', 1, item::shovel).call('2', 2, item::gauntlets),
         "The rock at 2, 1 needs gauntletz, but the only megaphone before it calls this: Shovel"},
        {"the tool behind its rock", lane("..#1", "G.R.", "..#.").item('1', "TOOLZ_GAUNTLETZ"),
         "no grunt can get before it"},
        {"no shovel", lane("1.#", "G.o", "..#").item('1', "TOOLZ_GAUNTLETZ"), "needs a shovel"},
        {"no toob", lane("1.~", "G.~", "..~").item('1', "TOOLZ_SHOVELZ"), "needs a toob"},
        {"too far for a spring", lane("1.xx", "G.xx", "..xx").item('1', "TOOLZ_SPRINGZ"), "needs wingz"},
        {"a teleporter to the same side", lane("t.#", "G.#", ".d#").teleporter('t', 'd'), "Walls shut off"},
        {"a lone bomber", lane("1...#", "G...R", "....#").item('1', "TOOLZ_BOMBZ"), "The rock at 4, 1"},
        {"a stone that must swim", PuzzleMap("1..~~.....|G.W~~...F.|...~~.....").item('1', "TOOLZ_TOOBZ"),
         "would have to swim"},
        {"one hand for two tools",
         lane("1.~~#", "G.~.R", "2.~~#").item('1', "TOOLZ_TOOBZ").item('2', "TOOLZ_GAUNTLETZ"), "Every way"},
    };
}

std::vector<GruntzPuzzle> switchPuzzles() {
    return {
        {"a toggle", lane(".a.#", "G..b", "...#").wire('a', toggleSwitch, 'b', raised)},
        {"one gate down, the other up", lane(".a#d.#", "G.b..e", "..#..#")
                                            .wire('a', toggleSwitch, 'b', raised)
                                            .wire('d', blackSwitch, 'e', blackPyramid)},
        {"red pyramids",
         lane(".a#..#", "G.b..d", "..#..#").tiles('d', redPyramid).wire('a', toggleSwitch, 'b', redPyramid)},
        {"a switch under a rock", lane("1.a#", "G..b", "...#")
                                      .item('1', "TOOLZ_GAUNTLETZ")
                                      .wire('a', toggleSwitch, 'b', raised)
                                      .tiles('a', rock)
                                      .object('a', "CoveredPowerup", {{Word::Smarts, toggleSwitch}})},
        {"a mate holds", lane(".a.#", "G..b", "G..#").wire('a', holdSwitch, 'b', raised)},
        {"each holds for the other", lane(".a.#..d#.e#", "G..b......f", "G..g...#.e#")
                                         .wire('a', holdSwitch, 'b', raised)
                                         .wire('d', holdSwitch, 'g', raised)
                                         .wire('e', checkpointSwitch, 'f', checkpointPyramid)},
        {"purple for three", lane(".aG.#", "G...b", "a.G.#").wire('a', purpleSwitch, 'b', purplePyramid)},
        {"a checkpoint wants a toy",
         lane(".a1#", "G..b", "...#")
             .item('1', "TOYZ_YOYOZ")
             .wire('a', checkpointSwitch, 'b', checkpointPyramid, {}, item::lastToy)},
        {"a timed gate", lane(".a...#", "G....b", ".....#")
                             .wire('a', timerSwitch, 'b', timerPyramid, {{Word::Damage, 4500}})},
        {"a bridge that comes late",
         lane(".a~~~", "G.bbb", "..~~~")
             .wire('a', timerSwitch, 'b', sunkBridge, {{Word::Points, 6000}, {Word::Damage, 3000}})},
        {"an automatic bridge",
         lane("..~~~", "G.bbb", "..~~~")
             .tiles('b', automaticBridge)
             .object('b', "TileTrigger", {{Word::Damage, 2500}, {Word::Health, 3000}})},
        {"arrows round the pit", lane(".>>v#", "G#x>>", ".>>x#")},
        {"bridges enough for three trips",
         PuzzleMap(
             "~~~a~~#.....|~bbbb~#.....|Gbbbb.eW..F.|~bbbb~#.....|~~~.~~#.....|###g########|###d########")
             .tiles('b', crumblingWaterBridge)
             .wire('a', blackSwitch, 'g', blackPyramid)
             .wire('d', blackSwitch, 'e', blackPyramid)},
        {"a teleporter", lane("t.#d", "G.#.", "..#.").teleporter('t', 'd')},
        {"a lone grunt and a hold switch", lane(".a.#", "G..b", "...#").wire('a', holdSwitch, 'b', raised),
         "a lone grunt"},
        {"purple for two", lane(".a..#", "G...b", "a.G.#").wire('a', purpleSwitch, 'b', purplePyramid),
         "It takes 3 grunts"},
        {"a checkpoint for two",
         lane(".a.#", "G..b", "a..#").wire('a', checkpointSwitch, 'b', checkpointPyramid),
         "It takes 2 grunts"},
        {"a checkpoint wants a sword",
         lane(".a.#", "G..b", "...#").wire('a', checkpointSwitch, 'b', checkpointPyramid, {}, item::sword),
         "Sword"},
        {"the switch behind its gate", lane("..#a", "G.b.", "..#.").wire('a', toggleSwitch, 'b', raised),
         "no grunt can get to"},
        {"against the arrow", lane("..#", "G.<", "..#"), "points the wrong way"},
        {"the stone beyond an arrow", PuzzleMap("....#..|.F.G>.W|....#.."), "points the wrong way"},
        {"never both open",
         lane(".a#.#", "G.b.d", "..#.#")
             .wire('a', toggleSwitch, 'b', raised)
             .wire('a', toggleSwitch, 'd', lowered),
         "Every way"},
        {"a bridge that bears once", PuzzleMap("....~..|.F.Gb.W|....~..").tiles('b', crumblingWaterBridge),
         "?"},
    };
}

std::vector<GruntzPuzzle> dangerPuzzles() {
    return {
        {"bursts", lane("..#####", "G.h.h.h", "..#####").object('h', "StaticHazard", {{Word::Damage, 500}})},
        {"a ball to and fro", lane("..#v#", "G..h.", "..#n#")
                                  .object('h', "RollingBall", {{Word::Speed, 800}}, "LEVEL_BALL_NORTH")},
        {"a ball works the bridge", PuzzleMap("..~~.....|G.bbW..F.|..~~.....|#########|>h.a..<##")
                                        .wire('a', toggleSwitch, 'b', sunkBridge)
                                        .object('h', "RollingBall", {{Word::Speed, 800}}, "LEVEL_BALL_EAST")},
        {"a guard and a sword", lane("1...#", "G...e", "....#")
                                    .item('1', "TOOLZ_SWORDZ")
                                    .enemy('e', Conduct::PostGuard, item::gauntlets)},
        {"three against one", lane("G...#", "G...e", "G...#").enemy('e', Conduct::PostGuard, item::straw)},
        {"a toy for the guard", lane("1..e#", "G....", "....#")
                                    .enemy('e', Conduct::PostGuard, item::welder)
                                    .item('1', "TOYZ_BEACHBALLZ")},
        {"lured off the switch",
         PuzzleMap("..........#.....|G.........bW..F.|..........#.....|.....a....#.....|..........#.....")
             .wire('a', holdSwitch, 'b', lowered)
             .enemy('a', Conduct::DumbChaser, item::gauntlets, 2)},
    };
}

} // namespace

std::vector<GruntzPuzzle> gruntzPuzzles() {
    std::vector<GruntzPuzzle> all = toolPuzzles();
    std::ranges::move(switchPuzzles(), std::back_inserter(all));
    std::ranges::move(dangerPuzzles(), std::back_inserter(all));
    return all;
}

} // namespace testing
