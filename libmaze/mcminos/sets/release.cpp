#include "libmaze/mcminos/sets/release.h"

#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"
#include "libmaze/mcminos/sets/set_checks.h"

namespace maze::mcminos {

Result<FileSet> filesForGame(const LevelSet& set) {
    for (const SetProblem& found : checkSet(set)) {
        if (const Problem& problem = found.problem; problem.kind.severity == Severity::Error) {
            return failIn(set.folder() / pathFromUtf8(problem.place.file),
                          {problem.message, problem.place.line, {}});
        }
    }
    FileSet files{{LevelSet::listName, set.list().file().bytes()}};
    for (const SetList::Item& item : set.list().items()) {
        auto bytes = readFile(set.fileOf(item.path));
        if (!bytes) {
            return fail(bytes.error());
        }
        files[item.path + ".asx"] = std::move(*bytes);
    }
    for (const std::string& category : set.list().categories()) {
        if (auto info = set.infoOf(category)) {
            files[LevelSet::infoNameOf(category)] = std::move(*info);
        }
    }
    return files;
}

FileSet filesForGame(const Level& level) {
    return {{LevelSet::listName, "c/a\n"}, {"c/a.asx", level.source().file().bytes()}};
}

Result<void> writeForGame(const FileSet& files, const std::filesystem::path& folder) {
    for (const auto& [name, bytes] : files) {
        const std::filesystem::path path = folder / pathFromUtf8(name);
        std::error_code error;
        if (std::filesystem::create_directories(path.parent_path(), error); error) {
            return cannotWrite(path, error);
        }
        if (auto written = writeFile(path, bytes); !written) {
            return written;
        }
    }
    return {};
}

} // namespace maze::mcminos
