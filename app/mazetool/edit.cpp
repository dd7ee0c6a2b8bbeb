#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"

namespace mazetool {
namespace {

Exit exitFor(const maze::Result<void>& saved) {
    return saved ? Exit::Fine : complain(saved.error());
}

/// Null if the arguments name none, and so mean the level itself.
maze::Result<std::unique_ptr<maze::LevelObject>> objectNamedBy(const SetArguments& arguments,
                                                               maze::Level& level) {
    if (arguments.object) {
        return level.object(static_cast<std::size_t>(*arguments.object));
    }
    if (arguments.room) {
        return level.room(*arguments.room);
    }
    return nullptr;
}

} // namespace

Exit set(const SetArguments& arguments) {
    const auto level = openInput(maze::pathFromUtf8(arguments.path));
    if (!level) {
        return complain(level.error());
    }
    const auto object = objectNamedBy(arguments, **level);
    if (!object) {
        return complain({object.error().cause, 0, arguments.path});
    }
    maze::FieldOwner& owner = *object ? static_cast<maze::FieldOwner&>(**object) : **level;
    bool changed = false;
    for (const std::string_view assignment : arguments.assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) {
            return complain({maze::Text::tr("\"%1\" is not KEY=VALUE").arg(maze::excerpt(assignment)), 0,
                             arguments.path});
        }
        const auto change = owner.setValue(assignment.substr(0, equals), assignment.substr(equals + 1));
        if (!change) {
            return complain({change.error().cause, change.error().line, arguments.path});
        }
        changed = changed || !change->empty();
    }
    if (arguments.output.empty()) {
        return changed ? exitFor(maze::saveInPlace(**level, maze::pathFromUtf8(arguments.path))) : Exit::Fine;
    }
    return saveCopy(**level, maze::pathFromUtf8(arguments.path), maze::pathFromUtf8(arguments.output),
                    arguments.force);
}

Exit convert(const ConvertArguments& arguments) {
    const std::filesystem::path input = maze::pathFromUtf8(arguments.input);
    const auto level = openInput(input);
    if (!level) {
        return complain(level.error());
    }
    return saveCopy(**level, input, maze::pathFromUtf8(arguments.output), arguments.force);
}

} // namespace mazetool
