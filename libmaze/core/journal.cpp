#include "libmaze/core/journal.h"

#include "libmaze/core/file_names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

#include <fmt/format.h>

#include <ranges>

namespace fs = std::filesystem;

namespace maze {
namespace {

constexpr std::string_view heading = "mazewright journal 2\n";
/// Its entries lack the digest.
constexpr std::string_view firstHeading = "mazewright journal 1\n";
/// Stands for the size or the digest of a file that does not exist.
constexpr std::string_view noFile = "-";
/// Room for all of a maze's own files and all of its others, and for their names.
constexpr std::size_t largestJournal = 3 * largestFile;

struct JournalEntry {
    std::string name;
    std::optional<Bytes> old;
    /// Of what the save was going to write. None in a journal of version 1.
    std::optional<std::string> newDigest;
};
using Journal = std::vector<JournalEntry>;

std::string digestOrNoFile(const std::optional<Bytes>& contents) {
    return contents ? digestOf(*contents) : std::string(noFile);
}

Result<std::optional<Bytes>> readIfPresent(const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        return std::optional<Bytes>();
    }
    return readFile(path).map([](Bytes bytes) { return std::optional(std::move(bytes)); });
}

Bytes formatJournal(const Journal& journal) {
    Bytes bytes(heading);
    for (const auto& [name, old, newDigest] : journal) {
        const std::string size = old ? std::to_string(old->size()) : std::string(noFile);
        bytes += fmt::format("{} {} {}\n{}", size, toHex(name), *newDigest, old.value_or(""));
    }
    return bytes;
}

/// Takes an entry off the start of `rest`.
std::optional<JournalEntry> takeEntry(std::string_view& rest, bool hasDigest) {
    const std::size_t lineEnd = rest.find('\n');
    const std::vector<std::string_view> words = split(rest.substr(0, lineEnd), ' ');
    if (lineEnd == std::string_view::npos || words.size() != (hasDigest ? 3U : 2U)) {
        return std::nullopt;
    }
    rest.remove_prefix(lineEnd + 1);
    // No filter allows the empty name.
    JournalEntry entry{fromHex(words[1]).value_or(""), std::nullopt, std::nullopt};
    if (hasDigest) {
        entry.newDigest = words[2];
    }
    if (words[0] != noFile) {
        const auto size = static_cast<std::size_t>(parseInteger(words[0]).value_or(-1));
        if (size > rest.size()) {
            return std::nullopt;
        }
        entry.old = rest.substr(0, size);
        rest.remove_prefix(size);
    }
    return entry;
}

std::optional<Journal> parseJournal(std::string_view rest, const NameFilter& allowed) {
    const bool hasDigests = rest.starts_with(heading);
    if (!hasDigests && !rest.starts_with(firstHeading)) {
        return std::nullopt;
    }
    rest.remove_prefix(heading.size());
    Journal journal;
    while (!rest.empty()) {
        auto entry = takeEntry(rest, hasDigests);
        if (!entry || !allowed(entry->name)) {
            return std::nullopt;
        }
        journal.push_back(std::move(*entry));
    }
    return journal;
}

/// Who has made a file differ from its old contents.
enum class Author : std::uint8_t { Nobody, TheSave, SomebodyElse, Unknown };

Author authorOf(const JournalEntry& entry, const fs::path& path) {
    const auto present = readIfPresent(path);
    if (!present) {
        return Author::SomebodyElse;
    }
    if (*present == entry.old) {
        return Author::Nobody;
    }
    if (entry.newDigest) {
        return digestOrNoFile(*present) == *entry.newDigest ? Author::TheSave : Author::SomebodyElse;
    }
    std::error_code ignored;
    if (fs::exists(stagedPathOf(path), ignored)) {
        // The save never got as far as replacing this one.
        return Author::SomebodyElse;
    }
    return *present ? Author::Unknown : Author::TheSave;
}

/// Writes `bytes` beside `path` under a name that is free, and returns that.
Result<std::string> keepBeside(const fs::path& path, const Bytes& bytes) {
    for (int number = 1;; ++number) {
        const std::string mark = number == 1 ? "kept" : fmt::format("kept {}", number);
        const std::string name =
            fmt::format("{} ({}){}", utf8Of(path.stem()), mark, utf8Of(path.extension()));
        const fs::path copy = path.parent_path() / pathFromUtf8(name);
        std::error_code ignored;
        // The same contents are there if an earlier attempt at this was killed too.
        if (!fs::exists(copy, ignored) || readFile(copy) == bytes) {
            return writeFile(copy, bytes).map([&] { return utf8Of(copy.filename()); });
        }
    }
}

Result<void> restore(const JournalEntry& entry, const fs::path& path) {
    return entry.old ? writeFile(path, *entry.old) : removeFile(path);
}

Result<void> keepChangedFile(const JournalEntry& entry, const fs::path& path, std::vector<Text>& report) {
    if (!entry.old) {
        report.push_back(Text::tr("%1 has been changed since, so it was left as it is.").arg(entry.name));
        return {};
    }
    return keepBeside(path, *entry.old).map([&](const std::string& copy) {
        report.push_back(Text::tr("%1 has been changed since, so it was left as it is. The version from "
                                  "before the save is kept as \"%2\".")
                             .arg(entry.name)
                             .arg(copy));
    });
}

Result<void> restoreKeepingPresent(const JournalEntry& entry, const fs::path& path,
                                   std::vector<Text>& report) {
    const auto copy =
        readFile(path).and_then([&](const Bytes& present) { return keepBeside(path, present); });
    if (!copy) {
        return fail(copy.error());
    }
    report.push_back(
        Text::tr("%1 may have been changed since, so the version that was found is kept as \"%2\".")
            .arg(entry.name)
            .arg(*copy));
    return restore(entry, path);
}

Result<void> rollBackFile(const JournalEntry& entry, const fs::path& path, std::vector<Text>& report) {
    switch (authorOf(entry, path)) {
    case Author::TheSave: return restore(entry, path);
    case Author::SomebodyElse: return keepChangedFile(entry, path, report);
    case Author::Unknown: return restoreKeepingPresent(entry, path, report);
    case Author::Nobody: break;
    }
    return {};
}

Result<void> rollBack(const fs::path& folder, const Journal& journal, std::vector<Text>& report) {
    // First the files that the save has not reached: removing what it staged for them makes room on a full
    // disk.
    for (const JournalEntry& entry : journal) {
        const fs::path path = folder / pathFromUtf8(entry.name);
        if (authorOf(entry, path) == Author::Nobody) {
            tidyBeside(path);
        }
    }
    for (const JournalEntry& entry : journal) {
        const fs::path path = folder / pathFromUtf8(entry.name);
        if (auto done = rollBackFile(entry, path, report); !done) {
            return done;
        }
        tidyBeside(path);
    }
    return removeFile(folder / journalName);
}

Result<void> makeChanges(const fs::path& folder, const FileChanges& changes,
                         std::vector<fs::path>& newFolders) {
    std::vector<fs::path> removed;
    std::vector<fs::path> staged;
    for (const auto& [name, bytes] : changes) {
        const fs::path path = folder / pathFromUtf8(name);
        if (!bytes) {
            removed.push_back(path);
            continue;
        }
        std::error_code ignored;
        if (fs::create_directories(path.parent_path(), ignored)) {
            newFolders.push_back(path.parent_path());
        }
        if (auto done = stageFile(path, *bytes); !done) {
            return done;
        }
        staged.push_back(path);
    }
    // Removals come first: a new name may differ from an old one only in its letter case.
    for (const fs::path& path : removed) {
        if (auto done = removeFile(path); !done) {
            return done;
        }
    }
    for (const fs::path& path : staged) {
        if (auto done = commitFile(path); !done) {
            return done;
        }
    }
    return {};
}

/// A folder from another system may have names that Windows would refuse, change or take for one.
Result<void> checkNamesForWindows(const fs::path& folder, const FileChanges& changes) {
    std::map<std::string, std::string> written;
    for (const auto& [name, bytes] : changes) {
        if (!bytes) {
            continue;
        }
        if (const auto why = whyNoNameOnWindows(name)) {
            return cannotWrite(folder, *why);
        }
        if (const auto [other, isNew] = written.emplace(caseless(name), name); !isNew) {
            return cannotWrite(folder, Text::tr("Windows takes \"%1\" and \"%2\" for the same name")
                                           .arg(excerpt(other->second))
                                           .arg(excerpt(name)));
        }
    }
    return {};
}

Result<Journal> beginJournal(const fs::path& folder, const FileChanges& changes) {
    Journal journal;
    for (const auto& [name, bytes] : changes) {
        auto old = readIfPresent(folder / pathFromUtf8(name));
        if (!old) {
            return fail(old.error());
        }
        journal.push_back({name, std::move(*old), digestOrNoFile(bytes)});
    }
    const Bytes bytes = formatJournal(journal);
    if (bytes.size() > largestJournal) {
        return failIn(folder, {Text::tr("cannot be written: more than %1 MB in it would be replaced")
                                   .arg(largestJournal >> 20U),
                               0,
                               {}});
    }
    if (const auto written = writeFile(folder / journalName, bytes); !written) {
        return failIn(folder, written.error());
    }
    return journal;
}

} // namespace

Result<void> writeFiles(const fs::path& folder, const FileChanges& changes) {
    if (changes.empty()) {
        return {};
    }
    if (auto fit = isWindows ? checkNamesForWindows(folder, changes) : Result<void>(); !fit) {
        return fit;
    }
    const FolderLock lock(folder);
    const auto journal = beginJournal(folder, changes);
    if (!journal) {
        return fail(journal.error());
    }
    std::vector<fs::path> newFolders;
    auto made = makeChanges(folder, changes, newFolders).and_then([&] {
        lock.flush();
        return removeFile(folder / journalName);
    });
    if (!made) {
        // If this fails too, the journal stays, and the next reader sees the old files all the same.
        std::vector<Text> unused;
        static_cast<void>(rollBack(folder, *journal, unused));
        for (const fs::path& newFolder : std::views::reverse(newFolders)) {
            static_cast<void>(removeFile(newFolder));
        }
    }
    return made;
}

Result<Rollback> recoverFolder(const fs::path& folder, const NameFilter& allowed) {
    const fs::path path = folder / journalName;
    tidyBeside(path);
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        return Rollback();
    }
    // A save that is still under way ends before the lock is ours.
    const FolderLock lock(folder);
    if (!fs::exists(path, ignored)) {
        return Rollback();
    }
    const auto bytes = readFileUpTo(path, largestJournal);
    if (!bytes) {
        return fail(bytes.error());
    }
    const auto journal = parseJournal(*bytes, allowed);
    if (!journal) {
        const Text cause =
            Text::tr("this record of an interrupted save is damaged; remove it to open the folder as it is");
        return failIn(path, {cause, 0, {}});
    }
    Rollback rollback;
    rollback.report.push_back(Text::tr("The last save was interrupted, and has been taken back."));
    if (!rollBack(folder, *journal, rollback.report)) {
        rollback.report.front() =
            Text::tr("The last save was interrupted. The folder cannot be written, so it "
                     "is only read as it was before that save.");
        for (const JournalEntry& entry : *journal) {
            if (authorOf(entry, folder / pathFromUtf8(entry.name)) != Author::SomebodyElse) {
                rollback.unwritten[entry.name] = entry.old;
            }
        }
    }
    return rollback;
}

} // namespace maze
