#include "app/mazetool/commands.h"
#include "app/mazetool/console.h"
#include "app/mazetool/files.h"
#include "libmaze/core/checking.h"
#include "libmaze/core/json.h"
#include "libmaze/core/mending.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"
#include "libmaze/sets.h"

#include <fmt/format.h>

namespace fs = std::filesystem;

namespace mazetool {
namespace {

maze::Result<maze::MendOptions> mendOptionsFor(const std::vector<std::string>& fixes) {
    maze::MendOptions options;
    for (const std::string& code : fixes) {
        const bool known = std::ranges::any_of(maze::games(), [&](const maze::Game* game) {
            const auto has = [&](std::span<const maze::ProblemKind> kinds) {
                return std::ranges::find(kinds, code, &maze::ProblemKind::code) != kinds.end();
            };
            const auto* const sets = game->capability<maze::LevelSets>();
            return has(game->problemKinds()) || (sets != nullptr && has(sets->setProblemKinds()));
        });
        if (code == CheckArguments::safeFixes) {
            options.unasked = true;
        } else if (known) {
            options.codes.push_back(code);
        } else {
            return maze::fail(
                maze::Text::tr("--fix: there is no problem code \"%1\"").arg(maze::excerpt(code)));
        }
    }
    return options;
}

class Checker {
public:
    Checker(const CheckArguments& arguments, maze::MendOptions mending)
        : arguments_(arguments), mending_(std::move(mending)) {}

    void checkPath(const fs::path& given) {
        const auto named = maze::setAt(given);
        const fs::path& path = named ? named->folder : given;
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            checkLevel(path);
            return;
        }
        const std::vector<maze::FoundSet> sets = maze::findSets(path);
        std::ranges::for_each(sets, [this](const maze::FoundSet& set) { checkSet(set); });
        const auto levels = maze::findLevels(path);
        if (!levels) {
            exit_ = complain(levels.error());
        } else if (levels->empty() && sets.empty()) {
            exit_ = complain({maze::Text::tr("the folder holds no levels"), 0, maze::utf8Of(path)});
        } else {
            std::ranges::for_each(*levels, [this](const fs::path& level) { checkLevel(level); });
        }
    }

    Exit finish() {
        if (arguments_.json) {
            fmt::print("{}", maze::formatJson(found_));
        } else if (checked_ > 0) {
            // On standard error, so that every line of the output proper is a problem.
            static_cast<void>(std::fflush(stdout));
            if (exit_ != Exit::Trouble) {
                fmt::print(stderr, "Checked {}: {}, {}, {}\n", counted(checked_, "level"),
                           counted(counts_[maze::Severity::Error], "error"),
                           counted(counts_[maze::Severity::Warning], "warning"),
                           counted(counts_[maze::Severity::Note], "note"));
            }
        }
        return std::max(exit_, counts_[maze::Severity::Error] > 0 ? Exit::Findings : Exit::Fine);
    }

private:
    static std::string counted(int number, std::string_view noun) {
        return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
    }

    std::string placeOf(const fs::path& path, const maze::Problem& problem) {
        return fmt::format("{}:{}", fileOf(path, problem), std::max(problem.place.line, 1));
    }

    static std::string whereOf(const maze::Place& place) {
        if (place.cells.empty()) {
            return place.room ? fmt::format(" (room {})", *place.room) : "";
        }
        return fmt::format(" ({}at {}, {}{})", place.object ? fmt::format("object {} ", *place.object) : "",
                           place.cells[0].x, place.cells[0].y,
                           place.cells.size() > 1 ? fmt::format(" and {} more", place.cells.size() - 1) : "");
    }

    std::string fileOf(const fs::path& path, const maze::Problem& problem) {
        if (problem.place.file.empty()) {
            return maze::utf8Of(path);
        }
        // Finding a level's folder means listing it, which is too dear for each problem.
        if (!wholePaths_.contains(path)) {
            wholePaths_[path] = maze::levelPathOf(path);
        }
        const fs::path& whole = wholePaths_.at(path);
        std::error_code ignored;
        return maze::utf8Of(fs::is_directory(whole, ignored)
                                ? whole / maze::pathFromUtf8(problem.place.file).make_preferred()
                                : path);
    }

    void checkLevel(const fs::path& path) {
        const auto level = openInput(path);
        if (!level) {
            exit_ = complain(level.error());
            return;
        }
        const fs::path whole = maze::levelPathOf(path);
        if (!arguments_.fixes.empty()) {
            mendLevel(**level, path, maze::checkOptionsFor(whole, arguments_.hints));
        }
        ++checked_;
        for (const maze::Problem& problem : maze::allProblems(**level, whole, {.hints = arguments_.hints})) {
            report(path, problem);
        }
    }

    void checkSet(const maze::FoundSet& set) {
        const auto findings = set.game->capability<maze::LevelSets>()->checkSet(set.folder, mending_);
        if (!findings) {
            exit_ = complain(findings.error());
            return;
        }
        sayMended(set.folder, findings->mended);
        for (const maze::Problem& problem : findings->problems) {
            report(set.folder, problem);
        }
    }

    void mendLevel(maze::Level& level, const fs::path& path, const maze::CheckOptions& options) {
        maze::Mended mended = maze::mend(level, options, mending_);
        if (mended.change.empty()) {
            return;
        }
        if (const auto saved = maze::saveInPlace(level, path); !saved) {
            exit_ = complain(saved.error());
            mended.change.undo(level);
            return;
        }
        sayMended(path, mended.problems);
    }

    void sayMended(const fs::path& path, std::span<const maze::Problem> problems) {
        for (const maze::Problem& problem : problems) {
            fmt::print(arguments_.json ? stderr : stdout, "{}: fixed: {}{} [{}]\n", placeOf(path, problem),
                       problem.fixes.front().label.english(), whereOf(problem.place), problem.kind.code);
        }
    }

    void report(const fs::path& path, const maze::Problem& problem) {
        ++counts_[problem.kind.severity];
        if (maze::isSpared(problem, mending_)) {
            fmt::print(arguments_.json ? stderr : stdout,
                       "{}: spared: the fix would take away the designer's text{} [{}]\n",
                       placeOf(path, problem), whereOf(problem.place), problem.kind.code);
        }
        const std::string message = problem.message.english();
        const auto& cells = problem.place.cells;
        if (!arguments_.json) {
            fmt::print("{}: {}: {}{} [{}]\n", placeOf(path, problem), nameOf(problem.kind.severity), message,
                       whereOf(problem.place), problem.kind.code);
            return;
        }
        maze::Json json{{"file", fileOf(path, problem)},
                        {"code", problem.kind.code},
                        {"severity", nameOf(problem.kind.severity)},
                        {"message", message}};
        if (problem.place.line > 0) {
            json["line"] = problem.place.line;
        }
        if (!cells.empty()) {
            json["x"] = cells[0].x;
            json["y"] = cells[0].y;
        }
        if (problem.place.room) {
            json["room"] = *problem.place.room;
        } else if (problem.place.object) {
            json["object"] = *problem.place.object;
        }
        if (!problem.place.field.empty()) {
            json["key"] = problem.place.field;
        }
        found_.push_back(std::move(json));
    }

    const CheckArguments& arguments_;
    maze::MendOptions mending_;
    maze::Json found_ = maze::Json::array();
    std::map<maze::Severity, int> counts_;
    std::map<fs::path, fs::path> wholePaths_;
    int checked_ = 0;
    Exit exit_ = Exit::Fine;
};

} // namespace

Exit check(const CheckArguments& arguments) {
    const auto mending = mendOptionsFor(arguments.fixes);
    if (!mending) {
        return complain(mending.error());
    }
    Checker checker(arguments, *mending);
    for (const std::string& pattern : arguments.paths) {
        for (const std::string& path : expandWildcards(pattern)) {
            checker.checkPath(maze::pathFromUtf8(path));
        }
    }
    return checker.finish();
}

} // namespace mazetool
