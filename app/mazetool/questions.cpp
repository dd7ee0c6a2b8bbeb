#include "app/mazetool/commands.h"
#include "app/mazetool/files.h"
#include "libmaze/challenge/level.h"
#include "libmaze/challenge/questions/question_file.h"
#include "libmaze/core/json.h"
#include "libmaze/games.h"

#include <fmt/format.h>

namespace mazetool {
namespace {

maze::Json jsonOfQuestions(std::span<const maze::challenge::QuestionRow> rows) {
    maze::Json table = maze::Json::array();
    for (const maze::challenge::QuestionRow& row : rows) {
        table.push_back({{"room", static_cast<int>(row.room.value())},
                         {"question", row.question},
                         {"answers", row.answers},
                         {"points", maze::challenge::pointsOf(row.points.value_or(""))},
                         {"challenger", row.challenger.value_or("")}});
    }
    return table;
}

maze::Result<void> importQuestions(maze::challenge::Level& level, const QuestionsArguments& arguments) {
    const std::filesystem::path table = maze::pathFromUtf8(arguments.import);
    const auto change = maze::challenge::readQuestions(table).and_then([&](const auto& rows) {
        return level.edit([&](maze::challenge::Maze& edited) { return putQuestions(edited, rows); });
    });
    if (!change) {
        return maze::failIn(table, change.error());
    }
    return change->empty() ? maze::Result<void>()
                           : maze::saveInPlace(level, maze::pathFromUtf8(arguments.path));
}

} // namespace

Exit questions(const QuestionsArguments& arguments) {
    const auto opened = openInput(maze::pathFromUtf8(arguments.path));
    if (!opened) {
        return complain(opened.error());
    }
    auto* const level = dynamic_cast<maze::challenge::Level*>(opened->get());
    if (level == nullptr) {
        return complain({maze::Text::tr("not a maze, so it has no questions"), 0, arguments.path});
    }
    if (!arguments.import.empty()) {
        if (const auto imported = importQuestions(*level, arguments); !imported) {
            return complain(imported.error());
        }
    }
    const auto rows = questionsOf(level->maze());
    fmt::print("{}", arguments.json ? maze::formatJson(jsonOfQuestions(rows)) : formatQuestions(rows));
    return Exit::Fine;
}

} // namespace mazetool
