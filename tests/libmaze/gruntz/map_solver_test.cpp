#include "libmaze/core/json.h"
#include "libmaze/core/recording.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/inputs.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/start.h"
#include "tests/support/files.h"
#include "tests/support/gruntz_puzzles.h"
#include "tests/support/suite.h"

#include <set>

using namespace testing;
using namespace maze::gruntz;
using maze::Cell;
using maze::Solution;
using maze::Verdict;

namespace {

/// Long enough never to be the reason for a verdict.
Solution solve(const Level& level, maze::SolveOptions options = {}) {
    options.time = std::chrono::seconds(200);
    return level.solve(options);
}

bool isWon(const Level& level, const Solution& solution) {
    return solution.verdict == Verdict::Solved &&
           !verifyWin(level, maze::parseReplay(formatReplay(solution.replay.value())).value());
}

std::string keyOf(const State& state) {
    const Grunt& grunt = state.grunts.front();
    std::string key{static_cast<char>(grunt.at.x), static_cast<char>(grunt.at.y),
                    static_cast<char>(grunt.tool)};
    for (const Cell cell : state.tiles.cells()) {
        key += std::to_string(numberOf(state.tiles[cell])) + (state.lying.contains(cell) ? '+' : ' ');
    }
    return key;
}

/// Gives the one grunt every order for every tile, by the game's own routes, whenever he has come to rest.
bool hasWinByBruteForce(const Level& level) {
    std::vector<State> open{startState(level, {}).value()};
    std::set<std::string> seen;
    while (!open.empty()) {
        State state = std::move(open.back());
        open.pop_back();
        const auto isBusy = [&](const Grunt& grunt) {
            return grunt.activity != Activity::Resting || grunt.order.kind != Order::Kind::None ||
                   isTakenByArrow(state, grunt);
        };
        int ticks = 0;
        for (; ticks < 2000 && state.outcome == maze::Outcome::Undecided &&
               (ticks < 2 || isBusy(state.grunts[0]));
             ++ticks) {
            step(state);
        }
        if (state.outcome == maze::Outcome::Won) {
            return true;
        }
        if (state.outcome == maze::Outcome::Lost || ticks == 2000 || !seen.insert(keyOf(state)).second) {
            continue;
        }
        for (const Cell cell : state.tiles.cells()) {
            for (const Order::Kind kind : {Order::Kind::Move, Order::Kind::Tool}) {
                if (carryOut(open.emplace_back(state), OrderCommand{0, {kind, cell}})) {
                    open.pop_back();
                }
            }
        }
    }
    return false;
}

std::string tinyRows(maze::Random& random) {
    constexpr std::string_view tiles = "........####RRo~x><nvbbd";
    std::string field;
    for (int cell = 0; cell < 12; ++cell) {
        field += tiles[random.below(tiles.size())];
    }
    for (const char mark : std::string_view("12aWG")) {
        std::size_t place = random.below(field.size());
        while (std::string_view("12aWG").find(field[place]) != std::string_view::npos) {
            place = random.below(field.size());
        }
        field[place] = mark;
    }
    return field.substr(0, 4) + "#...|" + field.substr(4, 4) + "b.F.|" + field.substr(8) + "#...";
}

} // namespace

class MapSolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ourPuzzlesGetTheRightVerdict_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const GruntzPuzzle& puzzle : puzzles_) {
            QTest::newRow(puzzle.name.c_str()) << index++;
        }
    }
    void ourPuzzlesGetTheRightVerdict() {
        QFETCH(const int, index);
        const GruntzPuzzle& puzzle = puzzles_.at(static_cast<std::size_t>(index));
        const Level level(puzzle.map);
        const Solution solution = solve(level);
        const std::string reason = solution.reason.english();
        if (puzzle.cause.empty()) {
            QVERIFY2(isWon(level, solution), reason.c_str());
        } else if (puzzle.cause == "?") {
            QVERIFY2(solution.verdict != Verdict::Solved, reason.c_str());
        } else {
            QVERIFY2(solution.verdict == Verdict::Unsolvable &&
                         reason.find(puzzle.cause) != std::string::npos,
                     reason.c_str());
            QVERIFY(!solution.cells.empty());
        }
    }

    void everyQuestzSampleIsSolved() {
        for (const auto& path : filesIn(sourceFolder() / "resources/samples/gruntz", ".wwd")) {
            const auto opened = maze::openLevel(path).value();
            const Level& level = Level::of(*opened);
            QVERIFY2(isWon(level, solve(level)) == level.solvesParts(), path.string().c_str());
        }
    }

    void anotherCallOrderIsOffered() {
        Level level(std::ranges::find(puzzles_, "calls in the wrong order", &GruntzPuzzle::name)->map);
        const maze::Fix fix = solve(level).fix.value();
        COMPARE_TEXT(fix.label.english(), "Make Gauntletz call number 1");
        QVERIFY(fix.apply(level));
        QVERIFY(isWon(level, solve(level)));
    }

    void aShortCutShowsInWhatWasNotNeeded() {
        const Level level(
            PuzzleMap(".1a#.....|G..bW..F.|.........").wire('a', 229, 'b', 251).item('1', "TOOLZ_SHOVELZ"));
        const Solution solution = solve(level);
        QCOMPARE(solution.unneeded.size(), 2U);
        COMPARE_TEXT(solution.unneeded[0].message.english(), "Shovel at 1, 0");
        COMPARE_TEXT(solution.unneeded[1].message.english(), "Switch at 2, 0");
    }

    void aPartIsAskedForFromAnyMoment() {
        const Level level(
            PuzzleMap("1..>..#......|G.##..R.W..F.|..#...#......").item('1', "TOOLZ_GAUNTLETZ"));
        QCOMPARE(solve(level, {.goal = Cell{7, 0}}).verdict, Verdict::Solved);
        maze::Replay elsewhere;
        elsewhere.options.start = Cell{4, 2};
        QCOMPARE(solve(level, {.opening = elsewhere, .goal = Cell{5, 0}}).verdict, Verdict::Solved);
        QCOMPARE(solve(level, {.opening = elsewhere, .goal = Cell{7, 0}}).verdict, Verdict::Unsolvable);

        // He rides the arrow without the gauntletz.
        maze::Recording run = maze::Recording::start(level, {}).value();
        QVERIFY(run.input(inputFor(OrderCommand{0, {Order::Kind::Move, {3, 0}}})));
        run.step();
        QVERIFY(isWon(level, solve(level, {.opening = run.replay()})));
        while (run.length() < 400) {
            run.step();
        }
        QCOMPARE(solve(level, {.opening = run.replay()}).verdict, Verdict::Unsolvable);
    }

    void reachGoesByTool() {
        const auto zones =
            Level(PuzzleMap("G12R.o.#.").item('1', "TOOLZ_GAUNTLETZ").item('2', "TOOLZ_SHOVELZ"))
                .reach()
                .value()
                .zones;
        QCOMPARE(zones.at(0).size(), 3U);
        QCOMPARE(zones.at(1), (std::vector<Cell>{{3, 0}, {4, 0}}));
        QCOMPARE(zones.at(2), (std::vector<Cell>{{5, 0}, {6, 0}}));
    }

    void onTinyMapsItAgreesWithBruteForce() {
        constexpr std::array tools{"TOOLZ_GAUNTLETZ", "TOOLZ_SHOVELZ", "TOOLZ_TOOBZ"};
        constexpr std::array switches{229, 231, 217};
        maze::Random random(19);
        const int maps = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_STEPS"), 120);
        int won = 0;
        for (int count = 0; count < maps; ++count) {
            const std::string rows = tinyRows(random);
            PuzzleMap map(rows);
            const int switchTile = switches.at(random.below(3));
            map.wire('a', switchTile, 'b', random.oneIn(3) ? 252 : 251).wire('a', switchTile, 'd', 252);
            map.item('1', tools.at(random.below(3))).item('2', tools.at(random.below(3)));
            const Level level(map);
            const Solution solution = solve(level);
            const bool canBeWon = hasWinByBruteForce(level);
            QVERIFY2(canBeWon ? isWon(level, solution) : solution.verdict == Verdict::Unsolvable,
                     (rows + solution.reason.english()).c_str());
            won += canBeWon ? 1 : 0;
        }
        QVERIFY(won > maps / 10 && won < maps * 9 / 10);
    }

private:
    std::vector<GruntzPuzzle> puzzles_ = gruntzPuzzles();
};

MAZE_SUITE(MapSolverTest)
#include "map_solver_test.moc"
