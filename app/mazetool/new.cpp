#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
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

} // namespace

Exit newLevel(const NewArguments& arguments) {
    // The command line takes only the IDs of these games.
    const maze::Game& game = **std::ranges::find(maze::games(), arguments.game, &maze::Game::id);
    const auto level = valuesFor(game, arguments.assignments).and_then([&](const maze::FieldValues& values) {
        return game.create(values);
    });
    if (!level) {
        return complain({level.error().cause, 0, arguments.output});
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
