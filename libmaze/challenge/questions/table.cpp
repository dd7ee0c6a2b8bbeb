#include "libmaze/challenge/questions/table.h"

#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/edit/joining.h"
#include "libmaze/challenge/edit/onward.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/questions/sums.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

namespace maze::challenge {
namespace {

tl::unexpected<Error> failAt(const QuestionRow& row, const Error& error) {
    return fail(Text::tr("\"%1\": %2").arg(excerpt(row.question)).arg(error.cause), row.line);
}

bool asksTheSame(const QuestionRow& one, const QuestionRow& other) {
    return composed(one.question) == composed(other.question) &&
           composed(joined(one.answers)) == composed(joined(other.answers));
}

/// Whether a question would get in the way of nothing there.
bool isPlain(const Maze& maze, const Room& room) {
    return room->lines() && room->challenge() == ChallengeKind::None && room.number != entrance &&
           !maze.isExit(room.number) && room[Entry::ChallengeText].empty() &&
           room[Entry::SecretName].empty() && room[Entry::UnlockSecret].empty() && room[Entry::Scene].empty();
}

/// Finds rooms for rows, and hands out none twice.
class RoomFinder {
public:
    RoomFinder(Maze& maze, std::span<const QuestionRow> rows) : maze_(maze) {
        std::set<RoomNumber> named;
        for (const QuestionRow& row : rows) {
            if (const Room* const room = maze.find(row.room)) {
                named.insert(room->number);
                given_.insert(maze.indexOf(*room));
            }
        }
        for (const Room& room : maze.rooms()) {
            if (named.contains(room.number)) {
                continue;
            }
            if (room->challenge() != ChallengeKind::None) {
                byQuestion_.emplace(composed(rowOf(room).question), maze.indexOf(room));
            } else if (isPlain(maze, room)) {
                plain_.emplace(room.number, maze.indexOf(room));
            }
        }
    }

    Result<std::size_t> roomFor(const QuestionRow& row) {
        const Room* const named = maze_.find(row.room);
        if (named != nullptr && given_.erase(maze_.indexOf(*named)) > 0) {
            const bool isBare = named->number == entrance || maze_.isExit(named->number);
            if (!isBare || (*named)->challenge() != ChallengeKind::None) {
                return maze_.indexOf(*named);
            }
        }
        if (const auto same = byQuestion_.extract(composed(row.question))) {
            return same.mapped();
        }
        return plain_.empty() ? addRoomBeforeExit(maze_) : plain_.extract(plain_.begin()).mapped();
    }

private:
    Maze& maze_;
    /// The rooms that rows name, until they are handed out.
    std::set<std::size_t> given_;
    std::multimap<std::string, std::size_t> byQuestion_;
    std::map<RoomNumber, std::size_t> plain_;
};

} // namespace

QuestionRow rowOf(const Room& room) {
    QuestionRow row{room.number,
                    std::string(room[Entry::ChallengeText]),
                    {},
                    std::string(room[Entry::ChallengePoints]),
                    std::string(room[Entry::Challenger])};
    if (room->challenge() != ChallengeKind::Number) {
        row.answers = itemsOf(room[Entry::WordAnswer]);
    } else if (const auto sum = sumOf(*room.file)) {
        const TypedSum typed = typedFormOf(*sum);
        row.question = typed.question;
        row.answers = {typed.formula};
    }
    std::erase(row.answers, "");
    return row;
}

std::vector<QuestionRow> questionsOf(const Maze& maze) {
    std::vector<QuestionRow> rows;
    for (const Room& room : maze.rooms()) {
        if (room->challenge() != ChallengeKind::None && maze.find(room.number) == &room) {
            rows.push_back(rowOf(room));
        }
    }
    std::ranges::sort(rows, {}, &QuestionRow::room);
    return rows;
}

Result<RoomFile::Values> challengeValuesOf(const QuestionRow& row) {
    const std::string answer = joined(row.answers);
    const bool isSum = hasTypedRange(row.question) && (answer.empty() || isTypedFormula(answer));
    if (isSum) {
        return parseSum(row.question, answer).map(&Sum::values);
    }
    // A sum that shows none of its numbers, as in "Guess my number". Any other such text is just an answer.
    if (answer.starts_with('=') && hasTypedRange(answer)) {
        return parseSum(row.question, answer).map(&Sum::values);
    }
    return RoomFile::Values{
        {Entry::ChallengeType, "Word"}, {Entry::ChallengeText, row.question}, {Entry::WordAnswer, answer}};
}

Result<void> checkAnswerable(const QuestionRow& row) {
    if (row.question.empty()) {
        return fail(Text::tr("the row has no question"), row.line);
    }
    if (row.answers.empty() && !hasTypedRange(row.question)) {
        return fail(Text::tr("\"%1\" has no answer").arg(excerpt(row.question)), row.line);
    }
    const auto room =
        challengeValuesOf(row).and_then([](const auto& values) { return defaultRoom().with(values); });
    return room ? Result<void>() : failAt(row, room.error());
}

Result<void> setQuestion(Maze& maze, std::size_t room, const QuestionRow& row) {
    const Room& present = maze.rooms()[room];
    const QuestionRow old = rowOf(present);
    const bool isNew = present->challenge() == ChallengeKind::None;
    auto values = isNew || !asksTheSame(row, old) ? challengeValuesOf(row) : RoomFile::Values();
    if (!values) {
        return failAt(row, values.error());
    }
    // The NUMs may have other numbers now, so the factor's list holds only while the ranges do.
    const auto ranges = std::ranges::find(*values, Entry::Ranges, &RoomFile::Values::value_type::first);
    if (ranges != values->end() && itemsOf(ranges->second).size() != itemsOf(present[Entry::Ranges]).size()) {
        values->emplace_back(Entry::AffectedByFactor, "");
    }
    if (isNew && row.points.value_or("").empty()) {
        values->emplace_back(Entry::ChallengePoints, usualPoints);
    } else if (row.points && row.points != old.points) {
        if (!row.points->empty() && !isWholeNumber(*row.points)) {
            return fail(Text::tr("Points must be a whole number, not \"%1\".").arg(excerpt(*row.points)),
                        row.line);
        }
        values->emplace_back(Entry::ChallengePoints, *row.points);
    }
    if (row.challenger && row.challenger != old.challenger) {
        values->emplace_back(Entry::Challenger, *row.challenger);
    }
    const auto set = setValues(maze, room, *values);
    return set ? set : failAt(row, set.error());
}

Result<void> putQuestions(Maze& maze, std::span<const QuestionRow> rows) {
    RoomFinder finder(maze, rows);
    std::vector<std::size_t> added;
    for (const QuestionRow& row : rows) {
        const auto room = finder.roomFor(row);
        if (!room) {
            return failAt(row, room.error());
        }
        if (maze.rooms()[*room]->challenge() == ChallengeKind::None) {
            added.push_back(*room);
        }
        if (auto set = setQuestion(maze, *room, row); !set) {
            return set;
        }
    }
    const Onward onward(maze);
    for (const std::size_t room : added) {
        if (auto closed = setValues(maze, room, onward.closing(maze.rooms()[room])); !closed) {
            return closed;
        }
    }
    return {};
}

Result<void> removeQuestion(Maze& maze, std::size_t room) {
    RoomFile::Values opened;
    for (const Direction wall : allDirections) {
        if (const Door door = maze.rooms()[room]->door(wall); door == Door::Closed || door == Door::Hidden) {
            opened.emplace_back(onWall(Entry::Passage, wall), wordOf(Door::Open));
        }
    }
    return paint(maze, {Brush::Kind::Challenge, ""}, room, Direction::Up, nullptr).and_then([&] {
        return setValues(maze, room, opened);
    });
}

Result<void> adoptTypedRanges(Maze& maze, std::size_t room) {
    const Room& present = maze.rooms()[room];
    const std::string_view question = present[Entry::ChallengeText];
    const std::string_view answer = present[Entry::WordAnswer];
    const bool hasOwnAnswer =
        present->challenge() == ChallengeKind::Word && !answer.empty() && answer != exampleWordAnswer;
    if (hasOwnAnswer || !hasTypedRange(question)) {
        return {};
    }
    const auto known =
        numsIn(question).empty() ? std::vector<std::string>() : itemsOf(present[Entry::Ranges]);
    auto sum = parseSum(question, "", known);
    // A story does not show its sum, so the formula stays.
    if (const auto old = sumOf(*present.file); !sum && old) {
        if (const auto kept = parseSum(question, schoolText(old->formula), known)) {
            sum = kept;
        }
    }
    return sum.and_then([&](const Sum& found) { return setValues(maze, room, found.values()); });
}

} // namespace maze::challenge
