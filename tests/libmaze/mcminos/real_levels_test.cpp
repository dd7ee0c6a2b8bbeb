#include "libmaze/core/mending.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/solver.h"
#include "libmaze/games.h"
#include "tests/libmaze/mcminos/traces.h"
#include "tests/support/files.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace testing;
namespace fs = std::filesystem;

/// Reads other people's levels where they are, and compares with what the real game makes of them.
class RealLevelsTest : public QObject {
    Q_OBJECT

    static fs::path corpus() { return sharedFolder() / "corpus/mcminos"; }

private Q_SLOTS:
    void initTestCase() {
        if (!fs::exists(corpus()) || !fs::exists(sharedFolder() / "traces/mcminos")) {
            QSKIP("The real levels are absent; see docs/development.md.");
        }
    }

    void tracesOfRealLevelsPass() { verifyTraces(sharedFolder() / "traces/mcminos", "real-", 19); }

    void noLevelThatATraceWinsIsCalledUnsolvable() {
        int wins = 0;
        for (const fs::path& trace : filesIn(sharedFolder() / "traces/mcminos", ".json")) {
            if (trace.filename().string().starts_with("real-") &&
                contentsOf(trace).find("\"won\"") != std::string::npos) {
                const auto level = maze::openLevel(fs::path(trace).replace_extension(".asx")).value();
                const maze::Solution solution =
                    level->capability<maze::Solvable>()->solve({.time = std::chrono::milliseconds(200)});
                QVERIFY2(solution.verdict != maze::Verdict::Unsolvable, trace.string().c_str());
                ++wins;
            }
        }
        QVERIFY(wins > 0);
    }

    void realLevelsHoldWhatTheGameReads() {
        const maze::Json expected = maze::Json::parse(contentsOf(corpus() / "expected.json"));
        QCOMPARE(expected.size(), 253U);
        for (const auto& [path, fields] : expected.items()) {
            const maze::Json info = maze::openLevel(corpus() / maze::pathFromUtf8(path)).value()->info();
            QVERIFY2(maze::differences(fields, info).empty(), path.c_str());
            QVERIFY2(fields["tiles"].size() == info["tiles"].size(), path.c_str());
        }
    }

    void realLevelsSaveByteForByteAlsoThroughJson() {
        const QTemporaryDir folder;
        const fs::path copy = maze::pathFromUtf8(folder.filePath("copy.asx").toStdString());
        const auto paths = maze::findLevels(corpus()).value();
        QCOMPARE(paths.size(), 254U);
        for (const fs::path& path : paths) {
            const auto level = maze::openLevel(path).value();
            QVERIFY(saveLevel(*level, copy));
            QVERIFY2(contentsOf(copy) == contentsOf(path), path.string().c_str());
            QVERIFY2(maze::readLevel(jsonFormOf(*level)).value()->files() == level->files(),
                     path.string().c_str());
        }
    }

    void realLevelsHaveTheKnownProblems() {
        const std::map<std::string, int> expected{{"grid-missing", 1},
                                                  {"player-missing", 1},
                                                  {"pea-frequency-zero", 1},
                                                  {"block-swallows-keys", 2},
                                                  {"stray-line", 3},
                                                  {"unknown-key", 10},
                                                  {"duplicate-key-conflict", 1},
                                                  {"row-too-long", 1},
                                                  {"rows-excess", 1},
                                                  {"rows-missing", 1},
                                                  {"unknown-tile", 9},
                                                  {"ghost-never-spawns", 1},
                                                  {"block-unterminated", 1},
                                                  {"duplicate-key", 16},
                                                  {"deprecated-key", 157},
                                                  {"deprecated-tile", 61},
                                                  {"row-short", 34},
                                                  {"size-over-50", 5},
                                                  {"view-clipped", 5},
                                                  {"background-unknown", 115},
                                                  {"setting-has-no-effect", 36},
                                                  {"restart-mode-unsupported", 25},
                                                  {"speed-rounded", 6},
                                                  {"ghosts-without-castle", 31},
                                                  {"invisible-wall-visible", 16},
                                                  {"door-without-key", 1},
                                                  {"goal-sealed-off", 1},
                                                  {"cannot-be-won", 6},
                                                  {"title-missing", 127}};
        std::map<std::string, int> files;
        for (const fs::path& path : filesIn(corpus(), ".asx")) {
            for (const QString& code : QString::fromStdString(codesOf(*maze::openLevel(path).value()))
                                           .split(u' ', Qt::SkipEmptyParts)) {
                ++files[code.toStdString()];
            }
        }
        COMPARE_TEXT(maze::Json(files).dump(), maze::Json(expected).dump());
    }

    void mendingRealLevelsLeavesOnlyTheErrorThatNeedsAChoice() {
        std::string errors;
        for (const fs::path& path : filesIn(corpus(), ".asx")) {
            const auto level = maze::openLevel(path).value();
            mend(*level, {}, {true, {}});
            for (const maze::Problem& problem : level->check({})) {
                errors += problem.kind.severity == maze::Severity::Error ? problem.kind.code : "";
            }
        }
        COMPARE_TEXT(errors, "player-missing");
    }
};

MAZE_SUITE(RealLevelsTest)
#include "real_levels_test.moc"
