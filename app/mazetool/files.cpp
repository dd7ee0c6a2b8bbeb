#include "app/mazetool/files.h"

#include "libmaze/folders.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <fmt/format.h>

namespace fs = std::filesystem;

namespace mazetool {

maze::Result<std::unique_ptr<maze::Level>> openInput(const fs::path& path) {
    for (const maze::Text& sentence : maze::rollBackInterruptedSave(path)) {
        fmt::print(stderr, "mazetool: {}: {}\n", maze::utf8Of(path), sentence.english());
    }
    return maze::openLevel(path);
}

Exit saveCopy(const maze::Level& level, const fs::path& input, const fs::path& output, bool force) {
    std::error_code ignored;
    const bool isOwnPlace = fs::equivalent(maze::levelPathOf(input), maze::levelPathOf(output), ignored);
    if (!force && !isOwnPlace) {
        if (const auto allowed = maze::checkLevelOutput(level, output); !allowed) {
            return refuseOutput(allowed.error());
        }
    }
    // Asked first, since the copy may be made inside the folder that it comes from.
    const std::vector<std::string> leftOut =
        isOwnPlace ? std::vector<std::string>() : maze::filesLeftOutOfCopy(level, input);
    if (const auto saved = maze::saveLevelOver(level, output); !saved) {
        return complain(saved.error());
    }
    for (const std::string& name : leftOut) {
        fmt::print(stderr, "mazetool: {}: left out of the copy\n",
                   maze::utf8Of(maze::levelPathOf(input) / maze::pathFromUtf8(name).make_preferred()));
    }
    return Exit::Fine;
}

Exit refuseOutput(maze::Error reason) {
    reason.cause = maze::Text::tr("%1; --force replaces it anyway").arg(reason.cause);
    return complain(reason);
}

} // namespace mazetool
