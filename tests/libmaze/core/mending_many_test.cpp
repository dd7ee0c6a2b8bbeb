#include "libmaze/core/mending.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "tests/support/gruntz.h"
#include "tests/support/large_levels.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

using namespace testing;

namespace {

/// As a designer does who clicks the first fix until none is left. Returns how many there were.
std::size_t mendOneByOne(maze::Level& level, const maze::MendOptions& options) {
    for (std::size_t count = 0;; ++count) {
        const std::vector<maze::Problem> problems = level.check({});
        const auto first = std::ranges::find_if(
            problems, [&](const maze::Problem& problem) { return isWanted(problem, options); });
        if (first == problems.end() || !first->fixes.front().apply(level)) {
            return count;
        }
    }
}

/// Counts how often it is checked.
struct CountedMap : maze::gruntz::Level {
    using Level::Level;
    std::vector<maze::Problem> check(const maze::CheckOptions& options) const override {
        ++checks;
        return Level::check(options);
    }
    mutable int checks = 0;
};

} // namespace

/// Many problems of one kind are mended together.
class MendingManyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theResultIsThatOfOneFixAfterAnother_data() {
        QTest::addColumn<QString>("code");
        for (const char* const code : codesOfMany()) {
            QTest::newRow(code) << code;
        }
    }
    void theResultIsThatOfOneFixAfterAnother() {
        QFETCH(const QString, code);
        const maze::MendOptions options{.codes = {code.toStdString()}};
        const auto together = levelWithMany(options.codes.front(), 20);
        const maze::FileSet before = together->files();
        const auto singly = together->clone();
        maze::Mended mended = mend(*together, {}, options);
        QVERIFY(mended.problems.size() >= 10);
        QCOMPARE(mended.problems.size(), mendOneByOne(*singly, options));
        QVERIFY(together->files() == singly->files());
        mended.change.undo(*together);
        QVERIFY(together->files() == before);
    }

    void theLevelIsNotCheckedForEachFix() {
        const auto level = levelWithMany("tile-coordinates-stale", 50);
        CountedMap map(maze::gruntz::Level::of(*level).wwd());
        QCOMPARE(mend(map, {}, {.unasked = true, .codes = {}}).problems.size(), 50U);
        QCOMPARE(map.checks, 2);
    }

    void harmlessFixesNeedNoAskingHoweverMany() {
        const auto level = levelWithMany("value-cut-at-colon", 40);
        const maze::MendOptions unasked{.unasked = true, .codes = {}};
        QCOMPARE(std::ranges::count_if(level->check({}),
                                       [&](const auto& problem) { return isWanted(problem, unasked); }),
                 40);
    }

    void aFixThatIsRefusedLeavesTheOthersAlone() {
        using maze::challenge::Entry;
        MazePlan plan = corridor(6, Keys::None);
        plan.secret(2, "Lamp", "0004").set(3, Entry::SecretName, "0004").set(4, Entry::SecretName, "Rope");
        maze::challenge::Level level = plan.level();
        QCOMPARE(mend(level, {}, {.codes = {"secret-undefined"}}).problems.size(), 1U);
        QCOMPARE(level.maze().secrets().size(), 2U);
        COMPARE_TEXT(level.maze().secrets().back().name, "Rope");
    }

    void aNoteOutlivesAllButOneOfItsSwitches() {
        using maze::gruntz::addressOf;
        using maze::gruntz::slot;
        constexpr int pyramid = 251;
        Map map =
            Map().add("TileTriggerSwitch", {4, 2}).add("TileTriggerSwitch", {5, 2}).tile({6, 2}, pyramid);
        map.add("TileTrigger", {6, 2}, {{slot(0), addressOf({4, 2})}, {slot(1), addressOf({5, 2})}});
        map.objects().back().name = "Opens the way";
        maze::gruntz::Level level(map);
        QCOMPARE(mend(level, {}, {.codes = {"switch-tile-invalid"}}).problems.size(), 1U);
        COMPARE_TEXT(level.objects().back().name, "Opens the way");
    }
};

MAZE_SUITE(MendingManyTest)
#include "mending_many_test.moc"
