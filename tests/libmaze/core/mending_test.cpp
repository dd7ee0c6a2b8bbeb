#include "libmaze/core/json.h"
#include "libmaze/core/mending.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;
using maze::gruntz::Word;
namespace fs = std::filesystem;

namespace {

constexpr int greenSwitch = 229;
constexpr int pyramid = 251;

const maze::MendOptions unasked{.unasked = true, .codes = {}};

/// Where a run that is left to itself stands after some seconds.
std::string playOf(const maze::Level& level) {
    const auto run = level.play({});
    if (!run) {
        return run.error().cause.english();
    }
    for (int tick = 0; tick < 4 * (*run)->ticksPerSecond(); ++tick) {
        (*run)->step();
    }
    return (*run)->snapshot().dump();
}

/// The levels below `folder` that play differently after `--fix`, though that mended no error in them.
std::string changedByMending(const fs::path& folder) {
    std::string changed;
    const std::vector<fs::path> paths = maze::findLevels(folder).value();
    for (const fs::path& path : paths) {
        const auto before = maze::openLevel(path);
        if (!before) {
            continue;
        }
        const auto after = (*before)->clone();
        const std::vector<maze::Problem> mended = mend(*after, {}, unasked).problems;
        const bool couldNotRun = std::ranges::any_of(mended, [](const maze::Problem& problem) {
            return problem.kind.severity == maze::Severity::Error;
        });
        if (!mended.empty() && !couldNotRun && playOf(**before) != playOf(*after)) {
            changed += maze::utf8Of(path) + " ";
        }
    }
    return changed;
}

std::ptrdiff_t sparedIn(const maze::Level& level, const maze::MendOptions& options) {
    return std::ranges::count_if(level.check({}),
                                 [&](const maze::Problem& problem) { return isSpared(problem, options); });
}

std::ptrdiff_t notesIn(const maze::gruntz::Level& map) {
    return std::ranges::count_if(map.objects(), [](const auto& object) { return !object.name.empty(); });
}

} // namespace

/// What mending must leave alone, in all games.
class MendingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void realLevelsThatRanPlayAsBefore() {
        if (!fs::exists(sharedFolder() / "corpus")) {
            QSKIP("The real levels are absent; see docs/development.md.");
        }
        COMPARE_TEXT(changedByMending(sharedFolder() / "corpus"), "");
    }

    void ourOwnLevelsThatRanPlayAsBefore() {
        COMPARE_TEXT(changedByMending(sourceFolder() / "resources/samples"), "");
        COMPARE_TEXT(changedByMending(sourceFolder() / "tests/data/mcminos"), "");
    }

    void aFixThatChangesPlayWaitsToBeAskedFor_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("code");
        const auto row = [](const char* code, const std::string& text) {
            QTest::newRow(code) << QByteArray::fromStdString(text) << code;
        };
        row("ghost-never-spawns", levelText("PCC/.CC", "GHOST1: 1"));
        row("stray-line", levelText("P.") + "MCSPEED 2\n");
        row("block-swallows-keys", levelText("P.", "BACK:\nSCROLLX: 1\nBODY:\nA story\n#"));
        row("byte-order-mark", "\xEF\xBB\xBFMCSPEED: 2\n" + levelText("P."));
        row("legacy-encoding", replaced(levelText("P.X"), "X", "\xE4"));
    }
    void aFixThatChangesPlayWaitsToBeAskedFor() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, code);
        maze::mcminos::Level level(text.toStdString());
        QVERIFY(mend(level, {}, unasked).change.empty());
        QCOMPARE(mend(level, {}, {.codes = {code.toStdString()}}).problems.size(), 1U);
    }

    void aFixThatLeavesPlayAloneNeedsNoAsking() {
        maze::mcminos::Level level("\xEF\xBB\xBF" + levelText("P.ä", "BACK:\nAUTHOR: Jo\nBODY:\nA story\n#"));
        mend(level, {}, unasked);
        COMPARE_TEXT(bytesOf(level), levelText("P.ä", "AUTHOR: Jo\nBODY:\nA story\n#"));
    }

    void aStaleSwitchIsMendedUnaskedOnlyIfNoTwinWorks() {
        constexpr maze::Cell cell{4, 2};
        Map map = Map().tile(cell, greenSwitch).add("TileTriggerSwitch", cell, {{Word::SpeedX, 1}});
        maze::gruntz::Level alone(map);
        QCOMPARE(mend(alone, {}, unasked).problems.size(), 1U);
        maze::gruntz::Level twins(map.add("TileTriggerSwitch", cell));
        QCOMPARE(mend(twins, {}, unasked).problems.size(), 0U);
    }

    void trimmingAMazeLeavesItsPlayAlone() {
        Example example;
        example.with(1, "passageNorth", " " + example.get(1, "passageNorth") + " ");
        const std::string before = playOf(example.level);
        QCOMPARE(mend(example.level, {}, unasked).problems.size(), 1U);
        COMPARE_TEXT(playOf(example.level), before);
    }

    void aFixForManySparesTextInALevel_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("other");
        QTest::newRow("unknown") << "unknown-key" << "REMARK: go left first" << "ODD: 1";
        QTest::newRow("overridden unknown")
            << "unknown-key" << "REMARK: go left first\nREMARK: 1" << "ODD: x";
        QTest::newRow("deprecated") << "deprecated-key" << "KEYS: under the rock" << "LIVE: 0,999";
        QTest::newRow("duplicate") << "duplicate-key-conflict" << "BODY: Draft\nBODY: Final"
                                   << "LHI: 2\nLHI: 1";
        QTest::newRow("number") << "number-invalid" << "LTIME: as you like" << "RSTRT: x";
    }
    void aFixForManySparesTextInALevel() {
        QFETCH(const QString, code);
        QFETCH(const QString, text);
        QFETCH(const QString, other);
        maze::mcminos::Level level(levelText("P.", (text + u'\n' + other).toStdString()));
        const maze::MendOptions options{.codes = {code.toStdString()}};
        QCOMPARE(mend(level, {}, options).problems.size(), 1U);
        QVERIFY(QString::fromStdString(bytesOf(level)).contains(text));
        QCOMPARE(sparedIn(level, options), 1);
    }

    void aFixForManySparesTheNoteOfATriggerThatWouldGoToo() {
        constexpr maze::Cell cell{4, 2};
        Map map = Map().add("TileTriggerSwitch", cell).tile({6, 2}, pyramid);
        map.add("TileTrigger", {6, 2}, {{maze::gruntz::slot(0), maze::gruntz::addressOf(cell)}});
        map.objects().back().name = "Opens the way";
        maze::gruntz::Level level(map);
        const maze::MendOptions options{.codes = {"switch-tile-invalid"}};
        mend(level, {}, options);
        QCOMPARE(notesIn(level), 1);
        QCOMPARE(sparedIn(level, options), 1);
    }

    void aFixForManySparesARealWalkThrough() {
        const auto level = maze::openLevel(sharedFolder() / "corpus/gruntz/BombzAway!.wwd");
        if (!level) {
            QSKIP("The real levels are absent; see docs/development.md.");
        }
        const std::ptrdiff_t notes = notesIn(maze::gruntz::Level::of(**level));
        const maze::MendOptions options{.codes = {"trigger-inert"}};
        QCOMPARE(mend(**level, {}, options).problems.size(), 12U);
        QCOMPARE(sparedIn(**level, options), 65);
        QCOMPARE(notesIn(maze::gruntz::Level::of(**level)), notes);
    }

    void aFixForManySparesTextInAMaze() {
        maze::FileSet files = exampleFiles();
        files.at("0002.txt").insert(0, "// Ask Jo about this riddle\r\n");
        files.at("0003.txt").insert(0, "\r\n");
        Example example(files);
        example.with(4, "passageWest", "maybe a door here");
        const maze::MendOptions options{.codes = {"layout-mismatch", "value-invalid"}};
        QCOMPARE(mend(example.level, {}, options).problems.size(), 1U);
        QCOMPARE(sparedIn(example.level, options), 2);
    }
};

MAZE_SUITE(MendingTest)
#include "mending_test.moc"
