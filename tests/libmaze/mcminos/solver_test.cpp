#include "libmaze/core/solver.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/play/step.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/rock_puzzles.h"
#include "tests/support/suite.h"

#include <unordered_set>

using namespace maze;
using namespace testing;
namespace fs = std::filesystem;

namespace {

using mcminos::State;

/// Long enough never to be the reason for a verdict.
constexpr std::chrono::seconds ample{300};

Solution solve(const Level& level, std::uint64_t seed = 1) {
    return level.capability<maze::Solvable>()->solve({.seed = seed, .time = ample});
}

std::string textOf(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells) {
        text += "(" + std::to_string(cell.x) + "," + std::to_string(cell.y) + ")";
    }
    return text;
}

/// "solved" only if the replay wins, also after being written and read.
std::string verdictOn(const Level& level) {
    const Solution solution = solve(level);
    if (solution.verdict == Verdict::Solved) {
        const Replay replay = parseReplay(formatReplay(solution.replay.value())).value();
        return verifyWin(level, replay) ? "a replay that fails" : "solved";
    }
    return solution.verdict == Verdict::Unsolvable ? "unsolvable" : "unknown";
}

std::string keyOf(const State& state) {
    const mcminos::Mover& player = state.player;
    std::string key;
    for (const int value :
         {player.position.x / 4, player.position.y / 4, player.cell.x, player.cell.y, player.lastCell.x,
          player.lastCell.y, state.inventory[mcminos::Tool::Key], state.effects.mirrored ? 1 : 0}) {
        key += static_cast<char>(value);
    }
    for (const mcminos::Square& square : state.board.values()) {
        key += static_cast<char>(square.ground);
        key += static_cast<char>((square.pea ? 2 : 0) + (square.rock ? 1 : 0));
    }
    return key;
}

/// Tries every input at every tick. Only for levels without ghosts and timers, in which a death starts
/// afresh.
bool hasWinByBruteForce(const mcminos::Level& level) {
    std::vector<State> open{startRun(level.source(), {}).value()};
    std::unordered_set<std::string> seen;
    while (!open.empty()) {
        const State state = std::move(open.back());
        open.pop_back();
        if (state.status == mcminos::Status::Won) {
            return true;
        }
        if (state.status != mcminos::Status::Playing || !seen.insert(keyOf(state)).second) {
            continue;
        }
        for (const unsigned held : {0U, 1U, 2U, 4U, 8U}) {
            open.emplace_back(state).held = mcminos::DirectionSet(held);
            step(open.back());
        }
        for (const Direction direction : allDirections) {
            if (state.inventory[mcminos::Tool::Key] > 0) {
                useTool(open.emplace_back(state), mcminos::Tool::Key, direction);
            }
        }
    }
    return false;
}

std::string tinyLevel(Random& random) {
    const std::array<std::string_view, 24> tiles{" ", " ", " ", " ", " ", " ", "X", "X", "X", ".", ".", "r",
                                                 "r", "O", "0", "k", "D", ">", "^", "ü", "9", "o", "T", "M"};
    constexpr std::size_t width = 4;
    constexpr std::size_t cells = width * 3;
    const std::size_t player = random.below(cells);
    const std::size_t pea = (player + 1 + random.below(cells - 1)) % cells;
    std::string grid;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        grid += cell > 0 && cell % width == 0 ? "/" : "";
        grid += cell == player ? "P" : cell == pea ? "." : tiles[random.below(tiles.size())];
    }
    return levelText(grid, random.oneIn(4) ? "MCSPEED: 4\nRSTRT: 1\nSCROLLX: 1" : "MCSPEED: 4\nRSTRT: 1");
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itWinsWithEachMechanism_data() {
        QTest::addColumn<QString>("grid");
        QTest::newRow("peas") << "P../.X./...";
        QTest::newRow("exit") << "P xZ.";
        QTest::newRow("the one key is for the right door") << "XXXXXX/ DPkD./XXXXXX";
        QTest::newRow("rocks round a corner") << "XXXXXX/XP  .X/X rr X/X  OOX/XXXXXX";
        QTest::newRow("umbrella") << "uPo.";
        QTest::newRow("a floor that holds once") << ".P9.";
        QTest::newRow("one-way last") << ".  P>.";
        QTest::newRow("warp") << "PWZW.";
        QTest::newRow("bomb through a wall") << "ZZZZZZZZ/Z  Pb ZZ/ZZZZZZ.Z/ZZZZZZZZ";
        QTest::newRow("dynamite") << "XXXXXXXX/X   PdX./XXXXXXXX";
        QTest::newRow("medicine") << "Pmp.";
        QTest::newRow("mirror") << "PM../XXX.";
        QTest::newRow("a spare rock, and a pea behind it")
            << "XXXXXXX/XP r OX/X XrXXX/X X  .X/XXX XXX/XXXXXXX";
        QTest::newRow("rocks and a ghost")
            << "XXXXXXXX/XP     X/X rr X X/X  OOX X/X XXXX X/X     GX/XXXXXXXX";
        QTest::newRow("ghost") << "P..../.XXX./....G";
        QTest::newRow("cookie") << "P*   G.";
    }
    void itWinsWithEachMechanism() {
        QFETCH(const QString, grid);
        COMPARE_TEXT(verdictOn(mcminos::Level(levelText(grid.toStdString()))), "solved");
    }

    void aProofMarksItsCause_data() {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("cells");
        QTest::newRow("walled in") << "P.X." << "can never be reached" << "(3,0)";
        QTest::newRow("dynamite is too weak") << "  PdZZ." << "can never be reached" << "(6,0)";
        QTest::newRow("key behind its door") << "PDk." << "can never be reached" << "(3,0)";
        QTest::newRow("against the arrow") << "P<." << "can never be reached" << "(2,0)";
        QTest::newRow("rock in a corner") << "XXXXX/XrP.X/X  OX/XXXXX" << "can never move" << "(1,1)";
        QTest::newRow("rock along a wall") << "XXXXX/XPr X/X. OX/XXXXX" << "No rock can reach" << "(3,2)";
        QTest::newRow("two dead ends") << ".<P>." << "Every way" << "";
        QTest::newRow("one key, two doors") << "XXXXXXXX/.D Pk D./XXXXXXXX" << "Every way" << "";
    }
    void aProofMarksItsCause() {
        QFETCH(const QString, grid);
        QFETCH(const QString, reason);
        QFETCH(const QString, cells);
        const Solution solution = solve(mcminos::Level(levelText(grid.toStdString(), "RSTRT: 1")));
        QCOMPARE(solution.verdict, Verdict::Unsolvable);
        QVERIFY2(QString::fromStdString(solution.reason.english()).contains(reason),
                 solution.reason.english().c_str());
        QVERIFY(cells.isEmpty() ? solution.cells.size() == 1 : textOf(solution.cells) == cells.toStdString());
    }

    void rocksThatWerePulledApartArePushedBack() {
        for (int number = 0; number < 24; ++number) {
            const std::string text = rockPuzzle(static_cast<std::uint64_t>(number), 2 + (number % 8));
            QVERIFY2(verdictOn(mcminos::Level(text)) == "solved", text.c_str());
        }
    }

    void theSameSeedGivesTheSameWin() {
        const mcminos::Level level(levelText("P..../.X.X./....G"));
        const Replay replay = solve(level, 7).replay.value();
        QCOMPARE(replay.options.seed, 7U);
        COMPARE_TEXT(formatReplay(solve(level, 7).replay.value()), formatReplay(replay));
    }

    void aStoppedSearchKnowsNothingButKeepsItsBestAttempt() {
        // No proof is sought where a ghost walks, and the search never runs dry.
        const mcminos::Level level(levelText(".<P>./ZZZZZ/G    ", "RSTRT: 1"));
        std::stop_source stop;
        const Solution solution = level.capability<maze::Solvable>()->solve(
            {.time = ample, .stop = stop.get_token(), .progress = [&](const Text&) { stop.request_stop(); }});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QVERIFY(stop.stop_requested());
        QVERIFY(solution.replay);
    }

    void reachTellsFeetFromKeysAndExplosives() {
        const Reach reach = mcminos::Level(levelText("PkDdX Z.")).reach().value();
        COMPARE_TEXT(textOf(reach.zones.at(0)), "(0,0)(1,0)");
        COMPARE_TEXT(textOf(reach.zones.at(1)), "(2,0)(3,0)");
        COMPARE_TEXT(textOf(reach.zones.at(2)), "(5,0)");
    }

    void noLevelWithAKnownWinIsCalledUnsolvable() {
        auto paths = filesIn(sourceFolder() / "resources/samples/mcminos", ".asx");
        for (const fs::path& trace : filesIn(sourceFolder() / "tests/data/mcminos/traces", ".json")) {
            if (contentsOf(trace).find("\"won\"") != std::string::npos) {
                paths.push_back(fs::path(trace).replace_extension(".asx"));
            }
        }
        QVERIFY(paths.size() > 10);
        for (const fs::path& path : paths) {
            const auto level = openLevel(path).value();
            const Solution solution =
                level->capability<maze::Solvable>()->solve({.time = std::chrono::milliseconds(200)});
            QVERIFY2(solution.verdict != Verdict::Unsolvable, path.string().c_str());
        }
    }

    void onTinyLevelsItAgreesWithBruteForce() {
        Random random(8);
        std::map<std::string, int> verdicts;
        const int levels = std::max(qEnvironmentVariableIntValue("MAZEWRIGHT_RANDOM_STEPS"), 150);
        for (int count = 0; count < levels; ++count) {
            const std::string text = tinyLevel(random);
            const mcminos::Level level(text);
            const std::string verdict = verdictOn(level);
            QVERIFY2(verdict == (hasWinByBruteForce(level) ? "solved" : "unsolvable"), text.c_str());
            ++verdicts[verdict];
        }
        QVERIFY(verdicts["solved"] > levels / 10);
        QVERIFY(verdicts["unsolvable"] > levels / 10);
    }
};

MAZE_SUITE(SolverTest)
#include "solver_test.moc"
