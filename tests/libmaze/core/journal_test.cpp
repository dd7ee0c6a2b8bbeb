#include "libmaze/core/journal.h"
#include "libmaze/core/json.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"
#include "tests/support/challenge.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace testing;
namespace fs = std::filesystem;

namespace {

/// The entry of a save that was going to turn `old` into `written`. Null stands for no file.
std::string entry(const std::string& name, const char* old, const char* written) {
    const std::string size = old != nullptr ? std::to_string(std::string_view(old).size()) : "-";
    const std::string digest = written != nullptr ? maze::digestOf(written) : "-";
    return size + ' ' + maze::toHex(name) + ' ' + digest + '\n' + (old != nullptr ? old : "");
}

/// Each name with its contents.
std::string listing(const QTemporaryDir& folder) {
    std::string all;
    for (const QString& name : QDir(folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name)) {
        all += name.toStdString() + '=' + contentsOf(folder.filePath(name)) + ' ';
    }
    return all;
}

maze::Result<maze::Rollback> recover(const QTemporaryDir& folder, const std::string& entries) {
    writeInto(folder, ".mazewright-journal", "mazewright journal 2\n" + entries);
    return maze::recoverFolder(folder.path().toStdString(), maze::isInnerName);
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatTheSaveLeftIsTakenBack() {
        const QTemporaryDir folder;
        writeInto(folder, "changed", "new");
        writeInto(folder, "made", "new");
        writeInto(folder, "unreached", "old");
        const auto rollback =
            recover(folder, entry("changed", "old", "new") + entry("made", nullptr, "new") +
                                entry("removed", "old", nullptr) + entry("unreached", "old", "new"));
        QCOMPARE(rollback.value().report.size(), 1U);
        COMPARE_TEXT(listing(folder), "changed=old removed=old unreached=old ");
    }

    void whatAPersonChangedSinceStaysAndTheOldIsKept() {
        const QTemporaryDir folder;
        writeInto(folder, "1.txt", "mine");
        writeInto(folder, "1 (kept).txt", "earlier");
        writeInto(folder, "2.txt", "mine");
        writeInto(folder, "4.txt", "new");
        const auto rollback =
            recover(folder, entry("1.txt", "old", "new") + entry("2.txt", nullptr, "new") +
                                entry("3.txt", "old", "new") + entry("4.txt", "old", "new"));
        COMPARE_TEXT(listing(folder), "1 (kept 2).txt=old 1 (kept).txt=earlier 1.txt=mine 2.txt=mine "
                                      "3 (kept).txt=old 4.txt=old ");
        QCOMPARE(rollback.value().report.size(), 4U);
        QVERIFY(rollback->report[1].english().ends_with("\"1 (kept 2).txt\"."));
    }

    void aJournalLargerThanALevelIsRead() {
        const QTemporaryDir folder;
        const std::string large(maze::largestFile / 2 + 1, 'x');
        QVERIFY(recover(folder, entry("a", large.c_str(), nullptr) + entry("b", large.c_str(), nullptr)));
        QCOMPARE(contentsOf(folder.filePath("b")).size(), large.size());
    }

    void aDamagedJournalChangesNothing() {
        const std::string sound = entry("a", "old", "new");
        for (const std::string& damaged : {sound.substr(0, sound.size() - 1), std::string("3 61\nold"),
                                           std::string("- zz -\n"), entry("../a", "old", "new")}) {
            const QTemporaryDir folder;
            writeInto(folder, "a", "new");
            QVERIFY(!recover(folder, sound + damaged));
            COMPARE_TEXT(contentsOf(folder.filePath("a")), "new");
        }
    }

    void aMazeThatWouldNotOpenIsNotWritten() {
        const QTemporaryDir folder;
        const fs::path path = folder.filePath("Maze").toStdString();
        const std::string overOneMegabyte(std::size_t{1} << 20U, '?');
        QVERIFY(!maze::saveLevel(Example().with(2, "challengeText", overOneMegabyte).level, path));
        QVERIFY(!maze::saveLevel(Example(maze::FileSet()).level, path));
        QVERIFY(!fs::exists(path));
    }

    void aReplayThatWouldNotOpenIsNotWritten() {
        const QTemporaryDir folder;
        const fs::path path = folder.filePath("run.json").toStdString();
        const maze::Json answer{{"answer", std::string(maze::largestFile, 'a')}};
        QVERIFY(!maze::saveReplay({"challenge", {}, 1, {{0, answer}}, {}}, path));
        QVERIFY(!fs::exists(path));
    }
};

MAZE_SUITE(JournalTest)
#include "journal_test.moc"
