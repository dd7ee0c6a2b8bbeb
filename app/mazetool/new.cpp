#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/challenge/game.h"
#include "libmaze/challenge/level.h"
#include "libmaze/challenge/questions/maze_from_questions.h"
#include "libmaze/challenge/questions/question_file.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

namespace mazetool {
namespace {

/// The answers to the New dialog: those given, and the defaults for the rest.
maze::Result<maze::FieldValues> valuesFor(const maze::Game& game, std::span<const std::string> assignments) {
    const std::vector<maze::Field> fields = game.newLevelFields();
    maze::FieldValues values;
    for (const maze::Field& field : fields) {
        values[field.key] = field.defaultValue;
    }
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos) {
            return maze::fail(maze::Text::tr("\"%1\" is not KEY=VALUE").arg(maze::excerpt(assignment)));
        }
        const std::string key = assignment.substr(0, equals);
        const auto value = maze::acceptFor(fields, key, assignment.substr(equals + 1));
        if (!value) {
            return maze::fail(value.error());
        }
        values[key] = *value;
    }
    return values;
}

maze::Result<std::unique_ptr<maze::Level>> create(const maze::Game& game, const NewArguments& arguments) {
    if (arguments.questions.empty()) {
        return valuesFor(game, arguments.assignments).and_then([&](const maze::FieldValues& values) {
            return game.create(values);
        });
    }
    if (&game != &maze::challenge::game()) {
        return maze::fail(maze::Text::tr("--questions is for the game challenge"));
    }
    return maze::challenge::readQuestions(maze::pathFromUtf8(arguments.questions))
        .and_then([&](const auto& rows) {
            return mazeFromQuestions(rows, {.seed = arguments.seed, .withKeys = arguments.withKeys});
        })
        .map([](maze::challenge::Maze made) -> std::unique_ptr<maze::Level> {
            return std::make_unique<maze::challenge::Level>(std::move(made));
        });
}

} // namespace

Exit newLevel(const NewArguments& arguments) {
    // The command line takes only the IDs of these games.
    const maze::Game& game = **std::ranges::find(maze::games(), arguments.game, &maze::Game::id);
    const auto level = create(game, arguments);
    if (!level) {
        return complain({level.error().cause, level.error().line,
                         arguments.questions.empty() ? arguments.output : arguments.questions});
    }
    const std::filesystem::path output = maze::pathFromUtf8(arguments.output);
    if (!arguments.force) {
        if (const auto allowed = maze::checkLevelOutput(**level, output); !allowed) {
            return refuseOutput(allowed.error());
        }
    }
    const auto saved = maze::saveLevelOver(**level, output);
    return saved ? Exit::Fine : complain(saved.error());
}

} // namespace mazetool
