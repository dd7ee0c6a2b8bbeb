#include "libmaze/challenge/questions/worksheet.h"

#include "libmaze/challenge/play/walk.h"
#include "libmaze/challenge/questions/table.h"
#include "libmaze/core/json.h"

namespace maze::challenge {
namespace {

Worksheet::Item itemOf(const Room& room, const QuestionRow& row, Random& random) {
    Worksheet::Item item{room.number, row.question, row.answers, pointsOf(room[Entry::ChallengePoints])};
    if (room->challenge() == ChallengeKind::Number) {
        if (const auto drawn = room->numberChallenge().draw(random, 1)) {
            item.question = drawn->text;
            item.answers = {textOf(drawn->answer)};
            item.isDrawn = room[Entry::Ranges].find('~') != std::string_view::npos;
        }
    }
    return item;
}

std::vector<Worksheet::Step> stepsOf(const Maze& maze, const Replay& win) {
    std::vector<Worksheet::Step> steps;
    Walk walk(maze, win.options, maze.indexOf(*maze.find(entrance)));
    for (const ReplayEntry& input : win.inputs) {
        static_cast<void>(walk.input(*input.members));
        if (memberOf(*input.members, "go") != nullptr) {
            steps.push_back({walk.facing(), walk.room().number});
        }
        if (!steps.empty() && !walk.justRecovered().empty()) {
            steps.back().secret = walk.justRecovered();
        }
    }
    return steps;
}

} // namespace

Worksheet worksheetOf(const Level& level, const Solution& solution) {
    const Maze& maze = level.maze();
    Worksheet sheet;
    Random random(1);
    for (const QuestionRow& row : questionsOf(maze)) {
        sheet.items.push_back(itemOf(*maze.find(row.room), row, random));
    }
    sheet.verdict = solution.reason;
    if (solution.verdict == Verdict::Solved) {
        sheet.walk = stepsOf(maze, solution.replay.value());
    }
    return sheet;
}

} // namespace maze::challenge
