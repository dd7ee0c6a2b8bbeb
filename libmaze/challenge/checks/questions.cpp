#include "libmaze/challenge/checks/report.h"
#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/questions/sums.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

/// The NUMs of a formula, in order.
std::vector<int> operandsOf(const Formula& formula) {
    std::vector<int> nums{formula.first};
    for (const Formula::Step& step : formula.steps) {
        if (step.num != 0) {
            nums.push_back(step.num);
        }
    }
    return nums;
}

/// A NUM on which the answer depends, which differs from game to game, and which the pupil is not told.
std::optional<int> hiddenNumOf(const Room& room, const Sum& sum) {
    const std::vector<Range> ranges = rangesOf(room[Entry::Ranges]).value();
    const std::vector<int> shown = numsIn(sum.text);
    // A slip in a number's name is reported as that.
    if (std::ranges::any_of(shown, [&](int num) { return num < 1 || num > std::ssize(ranges); })) {
        return std::nullopt;
    }
    const std::vector<int> multiplied = numsIn(room[Entry::AffectedByFactor]);
    for (const int num : operandsOf(sum.formula)) {
        const Range& range = ranges[static_cast<std::size_t>(num - 1)];
        const bool varies = range.low != range.high || std::ranges::count(multiplied, num) > 0;
        if (varies && std::ranges::count(shown, num) == 0) {
            return num;
        }
    }
    return std::nullopt;
}

/// A formula with more steps than the question's sum, or with a remainder, does what the question's words
/// say.
bool contradicts(const Sum& asked, const Sum& sum) {
    const auto isPlain = [](const Formula::Step& step) { return step.op < Operator::Remainder; };
    return sum.formula.steps.size() <= asked.formula.steps.size() &&
           std::ranges::all_of(sum.formula.steps, isPlain) && !agree(asked, sum);
}

void checkSum(Report& report, const Room& room, const Sum& sum) {
    const bool showsNums = !numsIn(sum.text).empty();
    const auto asked = parseSum(sum.text, "", showsNums ? sum.ranges : std::vector<std::string>());
    std::vector<Fix> fixes;
    if (asked) {
        RoomFile::Values values = asked->values();
        if (!showsNums) {
            values.emplace_back(Entry::AffectedByFactor, "");
        }
        fixes.push_back(report.valuesFix(Text::tr("Use the question's sum"), room, std::move(values)));
    }
    if (const auto hidden = hiddenNumOf(room, sum)) {
        const Place place = report.placeOf(room, Entry::ChallengeText);
        if (fixes.empty()) {
            fixes.push_back(choiceFix(Text::tr("Edit the question"), place));
        }
        report.add(kinds::numNotShown,
                   Text::tr("The answer depends on the random number NUM%1, which the question never shows")
                       .arg(*hidden),
                   place, std::move(fixes));
    } else if (asked && contradicts(*asked, sum)) {
        report.add(kinds::operationMismatch,
                   Text::tr("The question shows another sum than the answer, which is worked out as %1")
                       .arg(excerpt(schoolText(sum.formula))),
                   report.placeOf(room, Entry::Formula), std::move(fixes));
    }
}

void checkChestsOpen(Report& report, const Room& room) {
    for (const Direction wall : allDirections) {
        const Entry contents = onWall(Entry::ChestContents, wall);
        if (room[contents].empty() || sameWord(room[contents], "Empty")) {
            continue;
        }
        std::vector<Fix> fixes;
        if (room.number != entrance && !report.maze.isExit(room.number)) {
            fixes.push_back(mazeFix(Text::tr("Add a challenge"), [index = report.maze.indexOf(room)](
                                                                     Batch& batch) {
                return paint(batch.maze(), {Brush::Kind::Challenge, "Number"}, index, Direction::Up, nullptr);
            }));
        }
        fixes.push_back(report.valuesFix(Text::tr("Make it an empty chest"), room, {{contents, "Empty"}}));
        report.add(kinds::chestNeverOpens,
                   Text::tr("%1 chest: only a challenge opens it, and this room has none").arg(nameOf(wall)),
                   report.placeOf(room, contents), std::move(fixes));
    }
}

} // namespace

void checkQuestions(Report& report) {
    for (const Room& room : report.maze.rooms()) {
        const ChallengeKind kind = room->challenge();
        const std::string_view question = room[Entry::ChallengeText];
        if (kind == ChallengeKind::None) {
            checkChestsOpen(report, room);
        } else if (question == exampleWordQuestion) {
            const Place place = report.placeOf(room, Entry::ChallengeText);
            report.add(kinds::questionPlaceholder,
                       Text::tr("The question is still the example that it started with"), place,
                       {choiceFix(Text::tr("Edit the question"), place)});
        } else if (kind == ChallengeKind::Number && !question.empty()) {
            if (const auto sum = sumOf(*room.file)) {
                checkSum(report, room, *sum);
            }
        }
    }
}

} // namespace maze::challenge
