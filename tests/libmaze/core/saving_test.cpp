#include "libmaze/core/journal.h"
#include "libmaze/core/random.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"
#include "libmaze/core/strings.h"
#include "libmaze/folders.h"
#include "libmaze/games.h"
#include "tests/libmaze/core/versions.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <future>
#include <set>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace testing;
namespace fs = std::filesystem;

namespace {

/// With the first version of each stored.
std::vector<Versions> levelsIn(const QTemporaryDir& folder) {
    std::vector<Versions> all = versionsIn(folder.path());
    std::erase_if(
        all, [](const Versions& versions) { return !maze::saveLevel(*versions.levels[0], versions.path); });
    return all;
}

bool hasLitter(const QTemporaryDir& folder) {
    return std::ranges::any_of(
        fs::recursive_directory_iterator(folder.path().toStdString()),
        [](const fs::directory_entry& entry) { return entry.path().filename().string().starts_with('.'); });
}

#ifdef Q_OS_UNIX
/// Runs `work` in another process.
pid_t apart(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work() ? 0 : 1);
    }
    return child;
}

bool succeeds(pid_t child) {
    int status = 1;
    return waitpid(child, &status, 0) == child && status == 0;
}

bool isRefused(const Versions& versions, std::string_view cause) {
    const auto saved = maze::saveInPlace(*versions.levels[1], versions.path);
    const std::string message = saved ? "" : saved.error().describe().english();
    return message.starts_with(versions.path.string()) && message.find(cause) != std::string::npos;
}
#endif

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillAtAnyMomentLeavesTheOldLevelOrTheNew() {
        const QTemporaryDir folder;
        const std::vector<Versions> all = levelsIn(folder);
        maze::Random random(1);
        std::set<std::pair<std::size_t, int>> seen;
        for (std::size_t kill = 0; kill < 120; ++kill) {
            const std::size_t which = std::min<std::size_t>(kill % 4, 2);
            const Versions& versions = all.at(which);
            QProcess saver;
            saver.start(QCoreApplication::applicationFilePath(),
                        {keepSavingOption, folder.path(), QString::number(which), QString::number(kill / 4)});
            QVERIFY(saver.waitForReadyRead(60'000));
            std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
            saver.kill();
            QVERIFY(saver.waitForFinished());
            QCOMPARE(saver.exitStatus(), QProcess::CrashExit);
            const int stored = versions.stored();
            QVERIFY2(stored >= 0, maze::utf8Of(versions.path).c_str());
            QVERIFY2(!hasLitter(folder), maze::utf8Of(versions.path).c_str());
            seen.emplace(which, stored);
        }
        QCOMPARE(seen.size(), 6U);
    }

    void aSaveThatIsUnderWayIsNotTakenBack() {
        const QTemporaryDir folder;
        const fs::path maze = levelsIn(folder).at(2).path;
        std::future<std::vector<maze::Text>> report;
        {
            // A save that has just added a room, and has yet to remove its journal.
            const maze::FolderLock lock(maze / ".");
            QVERIFY(maze::writeFile(maze / maze::journalName, "mazewright journal 2\n- " +
                                                                  maze::toHex("0077.txt") + ' ' +
                                                                  maze::digestOf("new") + '\n'));
            QVERIFY(maze::writeFile(maze / "0077.txt", "new"));
            report = std::async(std::launch::async, [&] { return maze::rollBackInterruptedSave(maze); });
            QVERIFY(report.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout);
            fs::remove(maze / maze::journalName);
        }
        QVERIFY(report.get().empty());
        COMPARE_TEXT(contentsOf(maze / "0077.txt"), "new");
    }

    void aFileThatAnotherProgramHoldsIsWaitedForAndThenNamed() {
        if (!maze::isWindows) {
            QSKIP("Only on Windows does an open file stop a save.");
        }
        const QTemporaryDir folder;
        for (const Versions& versions : levelsIn(folder)) {
            const fs::path held =
                fs::is_directory(versions.path) ? versions.path / "0003.txt" : versions.path;
            maze::File holder = maze::openFile(held, "rb");
            const auto refused = maze::saveInPlace(*versions.levels[1], versions.path);
            QVERIFY(!refused);
            COMPARE_TEXT(
                refused.error().describe().english(),
                maze::utf8Of(held) +
                    ": cannot be written: another program has it open; close it there and try again");
            QCOMPARE(versions.stored(), 0);
            QVERIFY(!hasLitter(folder));

            // It lets go once the save has got as far as the rename.
            const std::jthread scanner([&](const std::stop_token& stop) {
                while (!stop.stop_requested() && !fs::exists(maze::stagedPathOf(held))) {
                    std::this_thread::yield();
                }
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
                holder.reset();
            });
            QVERIFY(maze::saveInPlace(*versions.levels[1], versions.path));
            QCOMPARE(versions.stored(), 1);
        }
    }

    void aReadOnlyFileIsNotReplacedOnWindows() {
        if (!maze::isWindows) {
            QSKIP("The next test does this here.");
        }
        const QTemporaryDir folder;
        const std::vector<Versions> all = levelsIn(folder);
        fs::permissions(all[0].path, fs::perms::owner_read);
        if (maze::openFile(all[0].path, "ab")) {
            QSKIP("Wine lets root write to any file.");
        }
        QVERIFY(!maze::saveInPlace(*all[0].levels[1], all[0].path));
        QCOMPARE(all[0].stored(), 0);
    }

    void namesThatWindowsWouldSpoilAreRefusedThere() {
        const QTemporaryDir folder;
        const fs::path root = maze::pathFromUtf8(folder.path().toStdString());
        for (const char* const other : {"aux.wav", "notes.txt.", "what?/a.txt", "NOTES.TXT"}) {
            const auto written = maze::writeFiles(root, {{"notes.txt", "mine"}, {other, "theirs"}});
            QCOMPARE(written.has_value(), !maze::isWindows);
            QCOMPARE(fs::is_empty(root), maze::isWindows);
        }
    }

    void aLongPathIsWrittenOrRefusedWithTheReason() {
        const QTemporaryDir folder;
        const QString deep = folder.filePath(QString(120, u'a') + u'/' + QString(120, u'b'));
        QVERIFY(QDir().mkpath(deep));
        for (const Versions& versions : versionsIn(deep)) {
            const auto saved = maze::saveLevel(*versions.levels[0], versions.path);
            QVERIFY(saved ? versions.stored() == 0
                          : saved.error().cause.english().find("too long") != std::string::npos);
        }
    }

    void aFullDiskOrAReadOnlyFolderLeavesTheOld() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        for (const Versions& versions : levelsIn(folder)) {
            QVERIFY(succeeds(apart([&] {
                const rlimit limit{1000, 1000};
                return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0 &&
                       isRefused(versions, "too large");
            })));
            const fs::path holder =
                fs::is_directory(versions.path) ? versions.path : versions.path.parent_path();
            fs::permissions(holder, static_cast<fs::perms>(0555));
            constexpr uid_t nobody = 65534;
            const bool refused = succeeds(apart(
                [&] { return (geteuid() != 0 || setuid(nobody) == 0) && isRefused(versions, "denied"); }));
            fs::permissions(holder, static_cast<fs::perms>(0755));
            QVERIFY(refused);
            QVERIFY(!hasLitter(folder));
            QCOMPARE(versions.stored(), 0);
        }
#else
        QSKIP("Windows has no limit on file sizes that could stand in for a full disk.");
#endif
    }

    void aLevelThatWouldNotOpenAgainIsNotSaved() {
        const QTemporaryDir folder;
        const std::vector<Versions> all = levelsIn(folder);
        Map heap;
        heap.objects().resize(300, heap.objects().front());
        QVERIFY(!maze::saveInPlace(maze::gruntz::Level(heap), all[1].path));
        QCOMPARE(all[1].stored(), 0);
    }

    void aVanishedFolderIsNamed() {
        QTemporaryDir folder;
        const std::vector<Versions> all = levelsIn(folder);
        QVERIFY(folder.remove());
        QVERIFY(all.size() == 3);
        for (const Versions& versions : all) {
            QCOMPARE(maze::saveInPlace(*versions.levels[1], versions.path).error().file,
                     versions.path.string());
        }
    }
};

MAZE_SUITE(SavingTest)
#include "saving_test.moc"
