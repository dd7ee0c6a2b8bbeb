#pragma once

#include "libmaze/challenge/format/maze.h"

/// A maze's challenges as the rows of a table.
namespace maze::challenge {

/// What is not given is left as the room has it.
struct QuestionRow {
    std::optional<RoomNumber> room;
    /// That of a number challenge has its ranges in it, such as [2-9].
    std::string question;
    /// A number challenge has its formula here, or nothing if the question shows the sum.
    std::vector<std::string> answers;
    std::optional<std::string> points = {};
    std::optional<std::string> challenger = {};
    /// In the file that it was read from.
    int line = 0;

    friend bool operator==(const QuestionRow&, const QuestionRow&) = default;
};

QuestionRow rowOf(const Room& room);
/// By room number.
std::vector<QuestionRow> questionsOf(const Maze& maze);

/// The type, question and answer of the challenge that a row stands for.
Result<RoomFile::Values> challengeValuesOf(const QuestionRow& row);
/// Fails, with the row's line, if no pupil could answer it.
Result<void> checkAnswerable(const QuestionRow& row);

/// Changes only what differs from the room's own row.
Result<void> setQuestion(Maze& maze, std::size_t room, const QuestionRow& row);

/// A row goes to the room that it names, or else to one with the same question, or else to a plain room, or
/// else to a new one before the exit. Doors that lead on from a new question are closed.
Result<void> putQuestions(Maze& maze, std::span<const QuestionRow> rows);

/// Switches the challenge off, and opens the doors that waited for it.
Result<void> removeQuestion(Maze& maze, std::size_t room);

/// Turns ranges that were typed into a room's question into its numbers, unless it has an answer of its own.
Result<void> adoptTypedRanges(Maze& maze, std::size_t room);

} // namespace maze::challenge
