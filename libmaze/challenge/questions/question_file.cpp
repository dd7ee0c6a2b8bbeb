#include "libmaze/challenge/questions/question_file.h"

#include "libmaze/challenge/questions/headings.h"
#include "libmaze/challenge/questions/sums.h"
#include "libmaze/core/csv.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

namespace maze::challenge {
namespace {

using QuestionRows = Result<std::vector<QuestionRow>>;

/// On one line, without the spaces that a spreadsheet does not show.
std::string tidied(std::string_view cell) {
    std::u32string text;
    for (const char32_t character : fromUtf8(composed(cell))) {
        if (character != U'\r' && character != U'\n') {
            text += character;
        } else if (!text.ends_with(U' ')) {
            text += U' ';
        }
    }
    constexpr std::u32string_view spaces = U" \t\u00A0\u202F\u200B\uFEFF";
    text.erase(text.find_last_not_of(spaces) + 1);
    text.erase(0, text.find_first_not_of(spaces));
    return toUtf8(text);
}

/// A pupil cannot type a no-break space, and an answer has to match.
std::string withPlainSpaces(std::string_view answer) {
    std::u32string text = fromUtf8(answer);
    std::ranges::replace(text, U'\u00A0', U' ');
    std::ranges::replace(text, U'\u202F', U' ');
    return toUtf8(text);
}

std::size_t filledCells(const CsvRow& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
}

/// A spreadsheet may show 10 as 10.0 or 10,00.
Result<std::string> pointsIn(const std::string& cell) {
    const std::size_t mark = std::min(cell.size(), cell.find_first_of(".,"));
    std::string whole = cell.substr(0, mark);
    const std::string fraction = cell.substr(std::min(cell.size(), mark + 1));
    if (isWholeNumber(whole) && fraction.size() == 3 && isWholeNumber(fraction)) {
        return fail(
            Text::tr(
                "the points \"%1\" could be thousands or a fraction; write them without a point or comma")
                .arg(excerpt(cell)));
    }
    if (!cell.empty() && (!isWholeNumber(whole) || fraction.find_first_not_of('0') != std::string::npos)) {
        return fail(Text::tr("the points must be a whole number, not \"%1\"").arg(excerpt(cell)));
    }
    return whole;
}

Result<void> takeCell(QuestionRow& row, Heading heading, const std::string& cell) {
    switch (heading) {
    case Heading::Room:
        row.room = roomNumberOf(cell);
        if (!row.room && !cell.empty()) {
            return fail(Text::tr("\"%1\" is no room number").arg(excerpt(cell)));
        }
        break;
    case Heading::Question: row.question = cell; break;
    case Heading::Answer:
        std::ranges::copy(answersIn(withPlainSpaces(cell)), std::back_inserter(row.answers));
        break;
    case Heading::Points:
        return pointsIn(cell).map([&](std::string points) { row.points = std::move(points); });
    case Heading::Challenger: row.challenger = cell; break;
    case Heading::Option:
    case Heading::Other: break;
    }
    return {};
}

/// The option that "2" or "B" stands for, if any.
std::optional<std::string> optionNamed(std::string_view name, std::span<const std::string> options) {
    const std::string mark = asciiLower(trimmed(name.substr(0, name.find_last_not_of(".)") + 1)));
    for (std::size_t index = 0; index < options.size(); ++index) {
        const bool isNamed =
            mark == std::to_string(index + 1) || mark == std::string(1, static_cast<char>('a' + index));
        if (isNamed && !options[index].empty()) {
            return options[index];
        }
    }
    return std::nullopt;
}

/// In a multiple-choice table, the answer may be the letter or the number of an option, or several such.
Result<std::vector<std::string>> spelledOut(const std::string& answer, std::span<const std::string> options) {
    std::vector<std::string> named;
    for (const std::string_view name : split(answer, ',')) {
        const auto option = optionNamed(name, options);
        if (!option) {
            return std::vector{answer};
        }
        named.push_back(*option);
    }
    if (named != std::vector{answer} && std::ranges::count(options, answer) > 0) {
        return fail(Text::tr("the answer \"%1\" could mean that option, or the one in that place; keep only "
                             "a column with the answers themselves")
                        .arg(excerpt(answer)));
    }
    return named;
}

Result<void> spellOutAnswers(QuestionRow& row, const CsvRow& cells, const Headings& headings) {
    std::vector<std::string> options;
    for (std::size_t column = 0; column < std::min(headings.size(), cells.cells.size()); ++column) {
        if (headings[column] == Heading::Option) {
            options.push_back(withPlainSpaces(cells.cells[column]));
        }
    }
    for (const std::string& answer : std::exchange(row.answers, {})) {
        const auto texts = spelledOut(answer, options);
        if (!texts) {
            return fail(texts.error().cause, row.line);
        }
        row.answers.insert(row.answers.end(), texts->begin(), texts->end());
    }
    return {};
}

Result<QuestionRow> questionIn(const CsvRow& cells, const Headings& headings) {
    QuestionRow row{.room = {}, .question = {}, .answers = {}, .line = cells.line};
    for (std::size_t column = 0; column < cells.cells.size(); ++column) {
        const std::string& cell = cells.cells[column];
        if (column >= headings.size() && !cell.empty()) {
            return fail(
                Text::tr("\"%1\" stands beyond the last column; a cell with a comma or semicolon in it needs "
                         "quotation marks")
                    .arg(excerpt(cell)),
                row.line);
        }
        if (const auto taken =
                takeCell(row, column < headings.size() ? headings[column] : Heading::Other, cell);
            !taken) {
            return fail(taken.error().cause, row.line);
        }
    }
    if (const auto spelled = spellOutAnswers(row, cells, headings); !spelled) {
        return fail(spelled.error());
    }
    return (row.room ? Result<void>() : checkAnswerable(row)).map([&] { return row; });
}

bool isTitle(const CsvRow& row) {
    const std::string& text =
        *std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
    return filledCells(row) == 1 && !text.ends_with('?') && !hasTypedRange(text);
}

/// What a file says if this is its separator.
struct TableReading {
    char separator = ',';
    bool hasHeader = false;
    /// How many rows have more than one cell.
    std::size_t splitRows = 0;
    QuestionRows questions = {};
};

TableReading readWith(std::string_view text, char separator) {
    auto rows = parseCsv(text, separator);
    if (!rows && separator == '\t') {
        rows = parseCsv(text, separator, CsvQuotes::AreText);
    }
    TableReading reading{separator};
    if (!rows) {
        reading.splitRows = text.find(separator) == std::string_view::npos ? 0 : 1;
        reading.questions = fail(rows.error());
        return reading;
    }
    for (CsvRow& row : *rows) {
        std::ranges::transform(row.cells, row.cells.begin(), tidied);
        reading.splitRows += row.cells.size() > 1 ? 1U : 0U;
    }
    std::erase_if(*rows, [](const CsvRow& row) { return filledCells(row) == 0; });
    const auto header =
        std::ranges::find_if(*rows, [](const CsvRow& row) { return headerIn(row).has_value(); });
    reading.hasHeader = header != rows->end();
    const std::span body(reading.hasHeader ? header + 1 : std::ranges::find_if_not(*rows, isTitle),
                         rows->end());
    const Headings headings = reading.hasHeader ? headerIn(*header).value() : usualHeadings(body);
    for (const CsvRow& cells : body) {
        if (headerIn(cells) == headings) {
            continue;
        }
        auto row = questionIn(cells, headings);
        if (row && reading.questions->size() == mostQuestions) {
            row = fail(Text::tr("there are more than %1 questions").arg(mostQuestions), cells.line);
        }
        if (!row) {
            reading.questions = fail(row.error());
            return reading;
        }
        reading.questions->push_back(std::move(*row));
    }
    if (reading.questions->empty() && !reading.hasHeader) {
        reading.questions = fail(Text::tr("there are no questions with answers; each row needs a question, "
                                          "and its answer in the next column"));
    }
    return reading;
}

QuestionRows readWithBestSeparator(std::string_view text) {
    std::array readings{readWith(text, '\t'), readWith(text, ';'), readWith(text, ',')};
    const auto merit = [](const TableReading& reading) {
        const bool isSound = reading.splitRows > 0 && reading.questions.has_value();
        return std::tuple(reading.hasHeader, isSound && reading.separator == '\t', reading.splitRows,
                          isSound);
    };
    std::ranges::stable_sort(readings, std::greater(), merit);
    const TableReading& best = readings[0];
    const TableReading& next = readings[1];
    if (merit(best) == merit(next) && best.splitRows > 0 && best.questions &&
        *best.questions != *next.questions) {
        return fail(
            Text::tr("both commas and semicolons could separate the columns; put a first row with the "
                     "headings Question and Answer above them"),
            best.questions->empty() ? 0 : best.questions->front().line);
    }
    return best.questions;
}

} // namespace

QuestionRows parseQuestions(std::string_view bytes) {
    if (bytes.size() > largestQuestionFile) {
        return fail(Text::tr("the table is larger than %1 MB").arg(largestQuestionFile >> 20U));
    }
    const std::string text = toUtf8(decode(bytes, Encoding::Windows1252).characters);
    if (text.find('\0') != std::string::npos) {
        return fail(
            Text::tr("this is no table of text; in the spreadsheet, save it as CSV, or copy its rows"));
    }
    // Excel's own way to name the separator. The line is then passed over as a title.
    if (text.starts_with("sep=") && text.size() > 4) {
        return readWith(text, text[4]).questions;
    }
    return readWithBestSeparator(text);
}

QuestionRows readQuestions(const std::filesystem::path& path) {
    auto rows = readFileUpTo(path, largestQuestionFile).and_then(parseQuestions);
    return rows ? rows : failIn(path, rows.error());
}

std::string formatQuestions(std::span<const QuestionRow> rows, char separator,
                            const Text::Translator& translate) {
    std::vector<std::vector<std::string>> table(1);
    for (const Text& heading : {Text::tr("Room"), Text::tr("Question"), Text::tr("Answers"),
                                Text::tr("Points"), Text::tr("Challenger")}) {
        table.front().push_back(translate ? heading.render(translate) : heading.english());
    }
    for (const QuestionRow& row : rows) {
        table.push_back({row.room ? padded(*row.room, 1) : "", row.question, joined(row.answers),
                         row.points.value_or(""), row.challenger.value_or("")});
    }
    return formatCsv(table, separator);
}

std::vector<std::string> answersIn(std::string_view cell) {
    std::vector<std::string> answers = itemsOf(cell);
    std::erase(answers, "");
    return answers;
}

std::string cellOfAnswers(std::span<const std::string> answers) {
    std::string cell;
    for (const std::string& answer : answers) {
        cell.append(cell.empty() ? "" : " | ").append(answer);
    }
    return cell;
}

} // namespace maze::challenge
