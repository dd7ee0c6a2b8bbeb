#include "libmaze/core/checking.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"
#include "libmaze/mcminos/play/simulation.h"
#include "libmaze/mcminos/play/steering.h"
#include "tests/libmaze/mcminos/traces.h"
#include "tests/support/files.h"
#include "tests/support/json.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace maze;
using namespace testing;
using mcminos::State;

namespace {

std::filesystem::path faultFile(const std::string& name) {
    return sourceFolder() / "tests/data/mcminos/faults" / name;
}

Replay replayOf(const std::string& name) {
    return parseReplay(contentsOf(faultFile(name + ".json"))).value();
}

/// The code of what keeps the real game from honouring the win, or else "true" or "no win".
std::string judgementOf(const Level& level, Replay replay) {
    replay.checkpoints.clear();
    replay.ticks = 3000;
    const auto run = level.play(replay.options).value();
    static_cast<void>(runReplay(*run, replay).value());
    if (const Notice* const spoiler = spoilerOf(*run)) {
        return std::string(spoiler->code);
    }
    return run->outcome() == Outcome::Won ? "true" : "no win";
}

/// Where he ends after a click.
State afterClick(std::string_view grid, Cell cell, bool mirrored = false) {
    State state = startRun(mcminos::Source(levelText(grid)), {}).value();
    state.effects.mirrored = mirrored;
    const mcminos::Destination destination(state, cell);
    for (int tick = 0; tick < 3000; ++tick) {
        state.held = destination.held(state);
        step(state);
    }
    return state;
}

} // namespace

class TrueWinsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGamesSlipsAreCopied() {
        for (const std::string name :
             {"double-step", "perry-lays-on-start", "perry-on-death-cell", "fuse-after-win"}) {
            COMPARE_TEXT(firstDifference(faultFile(name + ".asx"), faultFile(name + ".json")), "");
        }
        Replay documented = replayOf("double-step");
        documented.options.reading = Reading::AsDocumented;
        const auto run = openLevel(faultFile("double-step.asx")).value()->play(documented.options).value();
        QCOMPARE(runReplay(*run, documented).value().snapshots.back()["ghosts"][0]["px"], 256);
    }

    void winsThatTheGameDoesNotHonourAreNamed() {
        for (const auto& [name, expected] :
             std::map<std::string, std::string>{{"killed-then-won", "killed-while-winning"},
                                                {"killed-in-cheering", "killed-while-winning"},
                                                {"solver-crash", "crash-blast-on-edge"},
                                                {"solver-step-too-long", "step-too-long"},
                                                {"fuse-after-win", "true"}}) {
            COMPARE_TEXT(judgementOf(*openLevel(faultFile(name + ".asx")).value(), replayOf(name)), expected);
        }
    }

    void fusesBurnOnWhileTheGameCheers() {
        const auto bombAt = [](int tick) {
            return parseReplay(
                       R"({"ticks": 1, "inputs": [{"tick": 0, "hold": "right"}, {"use": "bomb", "tick": )" +
                       std::to_string(tick) + "}]}")
                .value();
        };
        COMPARE_TEXT(judgementOf(mcminos::Level(levelText("Pb  .")), bombAt(128)), "crash-blast-on-edge");
        // A kill late in the cheering is too late to cancel it.
        COMPARE_TEXT(judgementOf(mcminos::Level(levelText("XXXXX/XPb.X/XXXXX")), bombAt(100)), "true");
    }

    void aStoredRunThatTheGameWouldNotHonourGetsAWarning() {
        const QTemporaryDir folder;
        const auto path = pathFromUtf8(
            writeInto(folder, "a.asx", contentsOf(faultFile("killed-then-won.asx"))).toStdString());
        const auto level = openLevel(path).value();
        QVERIFY(!storeWinBeside(*level, path, replayOf("killed-then-won")));
        writeInto(folder, "a.asx.win.json", contentsOf(faultFile("killed-then-won.json")));
        const Problem problem = allProblems(*level, path).at(0);
        COMPARE_TEXT(problem.kind.code, "replay-not-honoured");
        QCOMPARE(problem.kind.severity, Severity::Warning);
    }

    void theSolverOffersNoSuchRun() {
        for (const std::string name : {"killed-then-won", "solver-crash", "solver-step-too-long"}) {
            const mcminos::Level level(contentsOf(faultFile(name + ".asx")));
            const Solution solution = level.solve({.time = std::chrono::milliseconds(500)});
            QVERIFY2(solution.verdict != Verdict::Solved ||
                         judgementOf(level, solution.replay.value()) == "true",
                     name.c_str());
        }
        const Solution tooFast =
            mcminos::Level(levelText("P*  .", "MCSPEED: 4")).solve({.time = std::chrono::seconds(300)});
        QCOMPARE(tooFast.verdict, Verdict::Unknown);
        QVERIFY(tooFast.reason.english().find("8 times normal speed") != std::string::npos);
    }

    void crashesAreFoundBeforePlay() {
        const auto codesOfFile = [](const char* name) {
            return codesOf(*openLevel(faultFile(name)).value());
        };
        COMPARE_TEXT(codesOfFile("speed-31.asx"), "player-speed-invalid");
        COMPARE_TEXT(codesOfFile("symbol-menu-frame.asx"), "symbol-frame-invalid");
        QVERIFY(codesOfFile("astral-character.asx").find("unknown-tile") != std::string::npos);
        const auto codes = [](const char* grid, const char* header) {
            return codesOf(mcminos::Level(levelText(grid, header)), true);
        };
        COMPARE_TEXT(codes("P.", "SYMBOL: toolbox_play_blinking_play,1"), "");
        COMPARE_TEXT(codes("P.*F", "MCSPEED: 8"), "player-speed-invalid");
        COMPARE_TEXT(codes("P.*", "MCSPEED: 4"), "speed-with-items");
        COMPARE_TEXT(codes("P. /  ,/   ", ""), "mine-on-edge");
        COMPARE_TEXT(codes("P. /  ,/   ", "SCROLLX: 1"), "");
    }

    void aClickLeadsRoundWallsAndPushesOnlyARockBesideHim() {
        QCOMPARE(afterClick("PX  ./ X X./   X.", {3, 0}).player.cell, (Cell{3, 0}));
        QCOMPARE(afterClick("P r  .", {2, 0}).player.cell, (Cell{1, 0}));
        const State pushed = afterClick("Pr   .", {1, 0});
        QVERIFY((pushed.player.cell == Cell{1, 0} && pushed.board[{2, 0}].rock));
        QCOMPARE(afterClick("   P  .", {5, 0}, true).player.cell, (Cell{1, 0}));
        // The way round lies beyond the 11 by 11 cells that the game looks at.
        QCOMPARE(afterClick("P       /XXXXXXX /.       ", {0, 2}).player.cell, (Cell{0, 0}));
    }

    void aDoubleClickTurnsAKeyDiagonally() {
        State state = startRun(mcminos::Source(levelText("PX D/XD .")), {}).value();
        state.inventory[mcminos::Tool::Key] = 2;
        mcminos::Simulation run(state);
        QVERIFY(run.input(mcminos::doorInput({3, 0})) && run.input(mcminos::doorInput({1, 1})));
        QCOMPARE((run.state().board[{3, 0}].ground), mcminos::Tile::ClosedDoor);
        QCOMPARE((run.state().board[{1, 1}].ground), mcminos::Tile::OpenDoor);
        QCOMPARE(run.state().inventory[mcminos::Tool::Key], 1);
    }
};

MAZE_SUITE(TrueWinsTest)
#include "true_wins_test.moc"
