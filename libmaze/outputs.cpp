#include "libmaze/outputs.h"

#include "libmaze/core/level_folders.h"
#include "libmaze/core/replay.h"
#include "libmaze/core/staging.h"
#include "libmaze/games.h"
#include "libmaze/gruntz/level.h"

namespace fs = std::filesystem;

namespace maze {
namespace {

/// A kind of thing that a file can hold.
struct Content {
    enum class Kind : std::uint8_t { Level, ForeignMap, Picture, Pdf, Table, Replay, Other };

    Kind kind = Kind::Other;
    /// Of a level.
    const Game* game = nullptr;

    friend bool operator==(const Content&, const Content&) = default;
};

Content contentOf(const Level& level) {
    // Other games, such as Claw, keep their maps in the same container as Gruntz.
    const auto* const map = dynamic_cast<const gruntz::Level*>(&level);
    if (map != nullptr && !map->isGruntz()) {
        return {Content::Kind::ForeignMap};
    }
    return {Content::Kind::Level, &level.game()};
}

/// By its start alone, since a picture may be larger than any file that we read whole.
bool startsWith(const fs::path& path, std::string_view signature) {
    Bytes start(signature.size(), '\0');
    const File file = openFile(path, "rb");
    return file && std::fread(start.data(), 1, start.size(), file.get()) == start.size() &&
           start == signature;
}

Content contentAt(const fs::path& path) {
    if (startsWith(path, "\x89PNG\r\n\x1A\n")) {
        return {Content::Kind::Picture};
    }
    if (startsWith(path, "%PDF-")) {
        return {Content::Kind::Pdf};
    }
    const auto bytes = readFile(path);
    if (const auto level = bytes.and_then(readLevel)) {
        return contentOf(**level);
    }
    if (bytes.and_then(parseReplay)) {
        return {Content::Kind::Replay};
    }
    return {hasExtension(path, ".csv") ? Content::Kind::Table : Content::Kind::Other};
}

Text nameOf(const Content& content) {
    switch (content.kind) {
    case Content::Kind::Level: return Text::tr("a level of %1").arg(content.game->name());
    case Content::Kind::ForeignMap: return Text::tr("a map of another game");
    case Content::Kind::Picture: return Text::tr("a picture");
    case Content::Kind::Pdf: return Text::tr("a PDF document");
    case Content::Kind::Table: return Text::tr("a table");
    case Content::Kind::Replay: return Text::tr("a replay");
    case Content::Kind::Other: break;
    }
    return Text::tr("a file of another kind");
}

Result<void> checkFileOutput(const Content& written, const fs::path& path) {
    // An empty file has nothing to lose, and what is no plain file is never replaced.
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored)) {
        return {};
    }
    const Content present = contentAt(path);
    if (present == written) {
        return {};
    }
    return failIn(path, {Text::tr("it is %1, not %2").arg(nameOf(present)).arg(nameOf(written)), 0, {}});
}

Result<void> checkFolderOutput(const Level& level, const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        return {};
    }
    if (const fs::path whole = levelPathOf(path); whole != path) {
        const Text cause =
            Text::tr("it is one file of the level in %1, all of which would be replaced").arg(utf8Of(whole));
        return failIn(path, {cause, 0, {}});
    }
    if (!fs::is_directory(path, ignored)) {
        return checkFileOutput(contentOf(level), path);
    }
    const auto atRisk = level.game().capability<LevelFolders>()->foreignFilesAtRisk(level, path);
    if (!atRisk) {
        return fail(atRisk.error());
    }
    if (atRisk->empty()) {
        return {};
    }
    constexpr std::size_t mostNamed = 5;
    std::string names = atRisk->front();
    for (std::size_t index = 1; index < std::min(atRisk->size(), mostNamed); ++index) {
        names += ", " + (*atRisk)[index];
    }
    if (atRisk->size() > mostNamed) {
        names += ", …";
    }
    const Text cause = Text::tr("it holds files that are no part of a level, and would be lost: %1");
    return failIn(path, {cause.arg(names), 0, {}});
}

bool isSavedAsFolder(const Level& level, const fs::path& path) {
    return level.game().capability<LevelFolders>() != nullptr && !hasExtension(path, ".json");
}

} // namespace

Result<void> checkLevelOutput(const Level& level, const fs::path& path) {
    return isSavedAsFolder(level, path) ? checkFolderOutput(level, path)
                                        : checkFileOutput(contentOf(level), path);
}

Result<void> checkPictureOutput(const fs::path& path) {
    return checkFileOutput({Content::Kind::Picture}, path);
}

Result<void> checkPdfOutput(const fs::path& path) {
    return checkFileOutput({Content::Kind::Pdf}, path);
}

Result<void> checkTableOutput(const fs::path& path) {
    return checkFileOutput({Content::Kind::Table}, path);
}

Result<void> checkReplayOutput(const fs::path& path) {
    return checkFileOutput({Content::Kind::Replay}, path);
}

Result<void> saveLevelOver(const Level& level, const fs::path& path) {
    std::error_code error;
    if (!isSavedAsFolder(level, path) || !fs::is_regular_file(levelPathOf(path), error)) {
        return saveLevel(level, path);
    }
    // No rename puts a folder in a file's place, so the file waits aside until the folder is whole.
    const fs::path aside = fs::path(path) += ".replaced-" + digestOf(utf8Of(path));
    error = renameEntry(path, aside);
    if (error) {
        return cannotWrite(path, error);
    }
    auto saved = saveLevel(level, path);
    if (saved) {
        std::ignore = removeEntry(aside);
    } else {
        std::ignore = renameEntry(aside, path);
    }
    return saved;
}

} // namespace maze
