#include "libmaze/challenge/play/scorecard.h"

#include "libmaze/challenge/play/walk.h"
#include "libmaze/core/csv.h"
#include "libmaze/core/json.h"

namespace maze::challenge {

Scorecard scorecardOf(const Maze& maze, const Replay& walked) {
    Scorecard card;
    Walk walk(maze, walked.options, maze.indexOf(*maze.find(entrance)));
    const auto lineHere = [&]() -> Scorecard::Line& {
        const auto found = std::ranges::find(card.lines, walk.room().number, &Scorecard::Line::room);
        Scorecard::Line& line = found != card.lines.end() ? *found : card.lines.emplace_back();
        line.room = walk.room().number;
        line.question = walk.question().value_or(line.question);
        return line;
    };
    for (const ReplayEntry& input : walked.inputs) {
        const bool isTry = walk.question() && memberOf(*input.members, "answer") != nullptr;
        if (isTry) {
            ++lineHere().tries;
        }
        static_cast<void>(walk.input(*input.members));
        if (isTry || walk.question()) {
            lineHere().isSolved = walk.isSolved(walk.room());
        }
    }
    card.points = walk.score();
    card.hasFinished = walk.outcome() == Outcome::Won;
    return card;
}

std::string formatScorecard(const Scorecard& card, char separator, const Text::Translator& translate) {
    std::vector<std::vector<std::string>> table(1);
    for (const Text& heading :
         {Text::tr("Name"), Text::tr("Room"), Text::tr("Question"), Text::tr("Tries"), Text::tr("Solved"),
          Text::tr("Total points"), Text::tr("Total seconds"), Text::tr("Reached the exit")}) {
        table.front().push_back(heading.render(translate));
    }
    const auto wordFor = [&](bool yes) { return (yes ? Text::tr("Yes") : Text::tr("No")).render(translate); };
    const auto addRow = [&](std::string room, std::string question, std::string tries, std::string solved) {
        table.push_back({card.name, std::move(room), std::move(question), std::move(tries), std::move(solved),
                         std::to_string(card.points), std::to_string(card.time.count()),
                         wordFor(card.hasFinished)});
    };
    for (const Scorecard::Line& line : card.lines) {
        addRow(padded(line.room, 1), line.question, std::to_string(line.tries), wordFor(line.isSolved));
    }
    if (card.lines.empty()) {
        addRow("", "", "", "");
    }
    return formatCsv(table, separator);
}

} // namespace maze::challenge
