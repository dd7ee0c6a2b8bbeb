#include "app/mazetool/commands.h"
#include "app/mazetool/console.h"
#include "app/mazetool/files.h"
#include "libmaze/core/json.h"
#include "libmaze/core/rating.h"
#include "libmaze/games.h"
#include "libmaze/sets.h"

#include <fmt/format.h>

namespace mazetool {

namespace {

class Rater {
public:
    explicit Rater(const RateArguments& arguments) : arguments_(arguments) {}

    void ratePath(const std::filesystem::path& path) {
        const auto set = maze::setAt(path);
        if (std::error_code ignored; !set && !std::filesystem::is_directory(path, ignored)) {
            rateLevel(path, true);
            return;
        }
        const auto levels =
            set ? set->game->capability<maze::LevelSets>()->levelsOfSet(set->folder) : maze::findLevels(path);
        if (!levels) {
            exit_ = complain(levels.error());
            return;
        }
        const std::size_t before = ratings_.size();
        for (const std::filesystem::path& level : *levels) {
            rateLevel(level, false);
        }
        if (ratings_.size() == before) {
            exit_ = complain(
                {maze::Text::tr(
                     "the folder holds no McMinos levels or Battlez maps, and only those can be rated"),
                 0, maze::utf8Of(path)});
        }
    }

    Exit finish() const {
        if (arguments_.json) {
            fmt::print("{}", maze::formatJson(ratings_));
        }
        return exit_;
    }

private:
    /// One that was only found in a folder is passed over if it is of another kind.
    void rateLevel(const std::filesystem::path& path, bool wasNamed) {
        const auto level = openInput(path);
        if (!level) {
            exit_ = complain(level.error());
            return;
        }
        const auto* const rateable = (*level)->capability<maze::Rateable>();
        if (rateable == nullptr || !rateable->ratingTopic()) {
            if (wasNamed) {
                exit_ = complain({maze::Text::tr("only McMinos levels and Battlez maps can be rated"), 0,
                                  maze::utf8Of(path)});
            }
            return;
        }
        const auto rating = rateable->rate(
            {.runs = arguments_.runs.value_or(rateable->usualRuns()), .seed = arguments_.seed});
        if (!rating) {
            exit_ = complain(maze::failIn(path, rating.error()).value());
            return;
        }
        maze::Json& entry = ratings_.emplace_back(maze::Json{{"file", maze::utf8Of(path)}});
        entry.update(*rating->figures);
        if (!arguments_.json) {
            print(path, *rating);
        }
    }

    static void print(const std::filesystem::path& path, const maze::Rating& rating) {
        fmt::print("{}: {}\n", maze::utf8Of(path), rating.summary.english());
        for (const std::vector<maze::Text>& row : rating.rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                fmt::print("{}{}: {}", column == 0 ? "  " : "; ", rating.headings[column].english(),
                           row[column].english());
            }
            fmt::print("\n");
        }
        for (const maze::Text& remark : rating.remarks) {
            fmt::print("  {}\n", remark.english());
        }
    }

    const RateArguments& arguments_;
    maze::Json ratings_ = maze::Json::array();
    Exit exit_ = Exit::Fine;
};

} // namespace

Exit rate(const RateArguments& arguments) {
    Rater rater(arguments);
    for (const std::string& pattern : arguments.paths) {
        for (const std::string& path : expandWildcards(pattern)) {
            rater.ratePath(maze::pathFromUtf8(path));
        }
    }
    return rater.finish();
}

} // namespace mazetool
