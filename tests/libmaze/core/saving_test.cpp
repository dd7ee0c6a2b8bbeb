#include "libmaze/core/random.h"
#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/gruntz.h"
#include "tests/support/mcminos.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <set>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace testing;
namespace fs = std::filesystem;

namespace {

/// Two versions of a level, of which the first is stored.
struct Versions {
    fs::path path;
    std::array<std::unique_ptr<maze::Level>, 2> levels;

    /// Which of them is stored now; -1 if neither is.
    int stored() const {
        const auto level = maze::openLevel(path);
        return !level                                    ? -1
               : (*level)->files() == levels[0]->files() ? 0
               : (*level)->files() == levels[1]->files() ? 1
                                                         : -1;
    }
};

std::vector<Versions> levelsIn(const QTemporaryDir& folder) {
    const fs::path root = folder.path().toStdString();
    Example other = Example().with(2, "roomPoints", "7").with(3, "challengeText", std::string(3000, '?'));
    other.level.room(5).value()->setValue("number", "9").value();
    std::vector<Versions> all(3);
    all[0] = {
        root / "a.asx",
        {maze::readLevel(levelText("P.")).value(),
         maze::readLevel(levelText("P" + std::string(900, '.'), "# " + std::string(9000, '-'))).value()}};
    all[1] = {root / "a.wwd",
              {std::make_unique<maze::gruntz::Level>(Map()),
               std::make_unique<maze::gruntz::Level>(Map().megaphone({1, 1}, 1, 5))}};
    all[2] = {root / "Maze", {Example().level.clone(), other.level.clone()}};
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
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const std::vector<Versions> all = levelsIn(folder);
        maze::Random random(1);
        std::set<std::pair<std::size_t, int>> seen;
        for (std::size_t kill = 0; kill < 240; ++kill) {
            const std::size_t which = std::min<std::size_t>(kill % 4, 2);
            const Versions& versions = all.at(which);
            std::array<int, 2> started{};
            QCOMPARE(pipe(started.data()), 0);
            const pid_t child = apart([&] {
                for (std::size_t round = kill / 4;
                     maze::saveInPlace(*versions.levels[round % 2], versions.path); ++round) {
                    close(std::exchange(started[1], -1));
                }
                return false;
            });
            // The pipe ends with the first save, and the kill comes during a later one.
            close(started[1]);
            QCOMPARE(read(started[0], &started[1], 1), 0);
            close(started[0]);
            usleep(static_cast<useconds_t>(random.below(20'000)));
            ::kill(child, SIGKILL);
            QVERIFY(!succeeds(child));
            const int stored = versions.stored();
            QVERIFY2(stored >= 0, versions.path.c_str());
            QVERIFY2(!hasLitter(folder), versions.path.c_str());
            seen.emplace(which, stored);
        }
        QCOMPARE(seen.size(), 6U);
#else
        QSKIP("This test needs fork.");
#endif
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
        QSKIP("This test needs fork.");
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
