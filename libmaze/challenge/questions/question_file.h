#pragma once

#include "libmaze/challenge/questions/table.h"

/// Question tables as spreadsheets save and copy them.
namespace maze::challenge {

inline constexpr std::size_t largestQuestionFile = std::size_t{2} << 20U;
inline constexpr std::size_t mostQuestions = 2000;

/// The separator, the encoding and the columns are taken from the bytes. Without a header, the columns are
/// question, answer, points and challenger. A row that names its room may be unfinished; all others must be
/// answerable.
Result<std::vector<QuestionRow>> parseQuestions(std::string_view bytes);
Result<std::vector<QuestionRow>> readQuestions(const std::filesystem::path& path);

/// With a header, in UTF-8.
std::string formatQuestions(std::span<const QuestionRow> rows, char separator = ',',
                            const Text::Translator& translate = {});

/// The answers in a cell, which has bars between them.
std::vector<std::string> answersIn(std::string_view cell);
std::string cellOfAnswers(std::span<const std::string> answers);

} // namespace maze::challenge
