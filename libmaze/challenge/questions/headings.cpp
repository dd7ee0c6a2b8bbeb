#include "libmaze/challenge/questions/headings.h"

#include "libmaze/challenge/questions/sums.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

namespace maze::challenge {
namespace {

/// "Answer 2" and "Answer(s):" come to "answer".
std::string headingWordOf(std::string_view cell) {
    std::string word = caseless(cell.substr(0, cell.find('(')));
    std::erase_if(
        word, [](char c) { return std::string_view(" _-.:*#0123456789").find(c) != std::string_view::npos; });
    return word;
}

/// `words` has spaces between them.
bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

/// Such a column names the right one, if there are others with answers.
bool meansRightAnswer(std::string_view word) {
    return isAmong(word,
                   "correct correctanswer correctanswers correctoption rightanswer rightanswers solution "
                   "richtig richtigeantwort richtigeantworten lösung lösungen loesung");
}

/// Such as "Option 2", "Answer B" or just "C".
bool meansOption(std::string_view word) {
    if (isAmong(word, "option choice auswahl")) {
        return true;
    }
    const bool endsInLetter = !word.empty() && word.back() >= 'a' && word.back() <= 'f';
    return endsInLetter && (word.size() == 1 ||
                            isAmong(word.substr(0, word.size() - 1), "option choice auswahl answer antwort"));
}

Heading headingOf(std::string_view word) {
    static constexpr std::array<std::pair<Heading, std::string_view>, 5> known{
        {{Heading::Room, "room roomnumber raum raumnummer"},
         {Heading::Question, "q question questions questiontext task frage fragen aufgabe aufgaben"},
         {Heading::Answer,
          "answer answers alternative alternativeanswer antwort antworten alternativeantwort ergebnis"},
         {Heading::Points, "points point pts score marks punkte punktzahl pkt"},
         {Heading::Challenger, "challenger aufgabensteller herausforderer"}}};
    for (const auto& [heading, words] : known) {
        if (isAmong(word, words)) {
            return heading;
        }
    }
    if (meansRightAnswer(word)) {
        return Heading::Answer;
    }
    return meansOption(word) ? Heading::Option : Heading::Other;
}

/// Tells the options of a multiple-choice table from several answers that are all right.
void markOptions(Headings& headings, std::span<const std::string> words) {
    std::vector<std::size_t> candidates;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const bool holdsAnswers = headings[column] == Heading::Answer || headings[column] == Heading::Option;
        if (holdsAnswers && !meansRightAnswer(words[column])) {
            candidates.push_back(column);
        }
    }
    if (candidates.size() == 1) {
        headings[candidates.front()] = Heading::Answer;
    } else if (std::ranges::any_of(words, meansRightAnswer)) {
        for (const std::size_t column : candidates) {
            headings[column] = Heading::Option;
        }
    }
}

/// Whether that column counts the rows, with questions beside it. "1, one" is a question and its answer.
bool countsRows(std::span<const CsvRow> rows, std::size_t column) {
    bool hasSentence = false;
    std::optional<std::int64_t> previous;
    for (const CsvRow& row : rows) {
        if (row.cells.size() < column + 2) {
            return false;
        }
        const std::string& cell = row.cells[column];
        const auto number = parseInteger(std::string_view(cell).substr(0, cell.find_last_not_of(".)") + 1));
        const std::string& question = row.cells[column + 1];
        const bool hasAnswer =
            hasTypedRange(question) || (row.cells.size() > column + 2 && !row.cells[column + 2].empty());
        if (!number || !hasAnswer || (previous && *number != *previous + 1)) {
            return false;
        }
        previous = number;
        hasSentence = hasSentence || question.find_first_of(" ?=+*[") != std::string::npos;
    }
    return hasSentence;
}

} // namespace

std::optional<Headings> headerIn(const CsvRow& row) {
    std::vector<std::string> words;
    std::ranges::transform(row.cells, std::back_inserter(words), headingWordOf);
    Headings headings;
    std::ranges::transform(words, std::back_inserter(headings), headingOf);
    markOptions(headings, words);
    const auto count = [&](Heading heading) { return std::ranges::count(headings, heading); };
    const bool hasSecond =
        count(Heading::Answer) + count(Heading::Option) + count(Heading::Points) + count(Heading::Room) > 0;
    return count(Heading::Question) == 1 && hasSecond ? std::optional(headings) : std::nullopt;
}

Headings usualHeadings(std::span<const CsvRow> rows) {
    std::size_t unused = rows.empty() ? 0 : std::numeric_limits<std::size_t>::max();
    for (const CsvRow& row : rows) {
        const auto first =
            std::ranges::find_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
        unused = std::min(unused, static_cast<std::size_t>(first - row.cells.begin()));
    }
    Headings headings(countsRows(rows, unused) ? unused + 1 : unused, Heading::Other);
    for (const Heading heading : {Heading::Question, Heading::Answer, Heading::Points, Heading::Challenger}) {
        headings.push_back(heading);
    }
    return headings;
}

} // namespace maze::challenge
