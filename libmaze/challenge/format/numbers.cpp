#include "libmaze/challenge/format/numbers.h"

#include "libmaze/challenge/format/line_file.h"
#include "libmaze/challenge/format/values.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace maze::challenge {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view decimalWord = "Decimal";
constexpr double places = 10'000;

/// In ten-thousandths, with halves away from zero. A half that binary fractions just miss still counts.
double rounded(double number) {
    const double scaled = number * places;
    return std::round(scaled + std::copysign(1e-7, scaled));
}

std::optional<int> numOf(std::string_view word) {
    const auto number =
        word.size() > 3 && sameWord(word.substr(0, 3), "NUM") ? roomNumberOf(word.substr(3)) : std::nullopt;
    return number && static_cast<int>(*number) > 0 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// Calls `visit` with the start, length and number of each NUM.
template <typename Visit>
void forEachNum(std::string_view text, Visit visit) {
    const std::string lower = asciiLower(text);
    for (std::size_t at = lower.find("num"); at != std::string::npos; at = lower.find("num", at + 1)) {
        const std::size_t end = std::min(lower.size(), lower.find_first_not_of(digits, at + 3));
        if (end > at + 3) {
            visit(at, end - at, numOf(text.substr(at, end - at)).value_or(0));
        }
    }
}

Result<Range> rangeOf(std::string_view item) {
    const std::vector<std::string> parts = itemsOf(item, '~');
    const bool decimal = parts.size() == 3 && sameWord(parts[2], decimalWord);
    const auto low = parts.empty() ? std::nullopt : numberOf(parts[0]);
    const auto high = parts.size() < 2 ? low : numberOf(parts[1]);
    if (!low || !high || (parts.size() > 2 && !decimal)) {
        return fail(item.find(',') != std::string_view::npos
                        ? Text::tr("\"%1\" has a comma, which makes the program fail").arg(excerpt(item))
                        : Text::tr("\"%1\" is no number or range").arg(excerpt(item)));
    }
    if (*low > *high) {
        return fail(Text::tr("a range runs backwards, from %1 to %2").arg(parts[0]).arg(parts[1]));
    }
    if (parts.size() == 2 && (*low != std::floor(*low) || *high != std::floor(*high))) {
        return fail(
            Text::tr("a range of whole numbers needs whole ends, not %1 and %2").arg(parts[0]).arg(parts[1]));
    }
    return Range{*low, *high, decimal};
}

double drawFrom(const Range& range, Random& random) {
    if (range.low == range.high) {
        return range.low;
    }
    // Beyond this, ten-thousandths are finer than a double.
    const double unit = range.decimal && std::max(-range.low, range.high) < 1e11 ? places : 1;
    const double first = std::ceil((range.low * unit) - 1e-6);
    const double count = std::floor((range.high * unit) + 1e-6) - first + 1;
    return count < 1
               ? range.low
               : (first + static_cast<double>(random.next() % static_cast<std::uint64_t>(count))) / unit;
}

/// None if two separators stand together or at an end.
std::optional<std::vector<std::string>> wordsOf(std::string_view formula) {
    std::string text(formula);
    std::ranges::replace(text, '~', '|');
    std::ranges::replace(text, '\t', ' ');
    std::vector<std::string> words;
    for (const std::string& item : itemsOf(text)) {
        if (item.empty()) {
            return std::nullopt;
        }
        std::ranges::copy_if(itemsOf(item, ' '), std::back_inserter(words),
                             [](const std::string& word) { return !word.empty(); });
    }
    return words;
}

} // namespace

std::optional<double> numberOf(std::string_view text) {
    constexpr std::size_t mostDigits = 15;
    const std::vector<std::string_view> parts = split(text.substr(text.starts_with('-') ? 1 : 0), '.');
    const bool wellFormed = parts.size() <= 2 && parts[0].size() <= mostDigits && !parts.back().empty() &&
                            std::ranges::all_of(parts, [](std::string_view part) {
                                return part.find_first_not_of(digits) == std::string_view::npos;
                            });
    double number = 0;
    if (!wellFormed) {
        return std::nullopt;
    }
    std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
    return number;
}

std::string textOf(double number) {
    std::string text =
        fmt::format("{:.4f}", number == std::floor(number) ? number + 0.0 : (rounded(number) / places) + 0.0);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

bool sameNumber(double a, double b) {
    return rounded(a) == rounded(b);
}

std::optional<RangeText> RangeText::of(std::string_view item) {
    std::vector<std::string> parts = itemsOf(item, '~');
    const bool isDecimal = parts.size() == 3 && sameWord(parts[2], decimalWord);
    if (parts.size() > 2 && !isDecimal) {
        return std::nullopt;
    }
    parts.resize(2);
    return RangeText{.low = parts[0], .high = parts[1], .decimal = isDecimal};
}

std::string RangeText::text() const {
    std::string item = low.empty() ? "0" : low;
    if (high.empty()) {
        return item;
    }
    return decimal ? fmt::format("{}~{}~{}", item, high, decimalWord) : fmt::format("{}~{}", item, high);
}

Result<std::vector<Range>> rangesOf(std::string_view value) {
    std::vector<Range> ranges;
    for (const std::string& item : itemsOf(value)) {
        const auto range = rangeOf(item);
        if (!range) {
            return fail(Text::tr("NUM%1: %2").arg(ranges.size() + 1).arg(range.error().cause));
        }
        ranges.push_back(*range);
    }
    return ranges;
}

int Formula::highestNum() const {
    return steps.empty() ? first : std::max(first, std::ranges::max(steps, {}, &Step::num).num);
}

std::optional<double> Formula::evaluate(std::span<const double> nums) const {
    double value = nums[static_cast<std::size_t>(first - 1)];
    for (const Step& step : steps) {
        const double operand = step.num == 0 ? 1 : nums[static_cast<std::size_t>(step.num - 1)];
        if (step.divides() && operand == 0) {
            return std::nullopt;
        }
        switch (step.op) {
        case Operator::Plus: value += operand; break;
        case Operator::Minus: value -= operand; break;
        case Operator::Times: value *= operand; break;
        case Operator::DividedBy: value /= operand; break;
        case Operator::Remainder: value = std::fmod(value, operand); break;
        case Operator::WholeNumber: value = std::trunc(value / operand); break;
        }
    }
    return std::abs(value) < 1e15 ? std::optional(value) : std::nullopt;
}

std::string Formula::text() const {
    std::string text = fmt::format("NUM{}", first);
    for (const Step& step : steps) {
        text += fmt::format("|{}{}", operatorWords[static_cast<std::size_t>(step.op)],
                            step.num == 0 ? "" : fmt::format("|NUM{}", step.num));
    }
    return text;
}

Result<Formula> formulaOf(std::string_view value) {
    const auto words = wordsOf(value);
    if (!words || words->empty() || !numOf(words->front())) {
        return fail(words ? Text::tr("it must start with a NUM") : Text::tr("it has an empty step"));
    }
    Formula formula{numOf(words->front()).value(), {}};
    for (std::size_t at = 1; at < words->size();) {
        const std::string& word = (*words)[at++];
        const auto op = std::ranges::find_if(operatorWords,
                                             [&](std::string_view known) { return sameWord(known, word); });
        if (op == operatorWords.end()) {
            return fail(Text::tr("\"%1\" is no operation").arg(excerpt(word)));
        }
        const auto num = at < words->size() ? numOf((*words)[at]) : std::nullopt;
        formula.steps.push_back({static_cast<Operator>(op - operatorWords.begin()), num.value_or(0)});
        if (!num && formula.steps.back().op != Operator::WholeNumber) {
            return fail(Text::tr("%1 needs a NUM after it").arg(*op));
        }
        at += num ? 1U : 0U;
    }
    return formula;
}

std::vector<int> numsIn(std::string_view text) {
    std::vector<int> nums;
    forEachNum(text, [&](std::size_t, std::size_t, int num) { nums.push_back(num); });
    return nums;
}

Result<Question> NumberChallenge::draw(Random& random, int factor) const {
    const auto parsedRanges = rangesOf(ranges);
    const auto parsed = formulaOf(formula);
    if (!parsedRanges || !parsed) {
        return fail(parsedRanges ? Text::tr("The formula is wrong: %1").arg(parsed.error().cause)
                                 : parsedRanges.error().cause);
    }
    if (parsed->highestNum() > std::ssize(*parsedRanges)) {
        return fail(Text::tr("The formula uses NUM%1, which has no range").arg(parsed->highestNum()));
    }
    std::vector<int> multiplied = numsIn(affected);
    std::ranges::sort(multiplied);
    std::vector<double> nums;
    for (const Range& range : *parsedRanges) {
        nums.push_back(drawFrom(range, random) *
                       (std::ranges::binary_search(multiplied, std::ssize(nums) + 1) ? factor : 1));
    }
    Question question;
    std::size_t done = 0;
    forEachNum(text, [&](std::size_t at, std::size_t length, int num) {
        if (num >= 1 && num <= std::ssize(nums)) {
            question.text.append(text.substr(done, at - done))
                .append(textOf(nums[static_cast<std::size_t>(num - 1)]));
            done = at + length;
        }
    });
    question.text += text.substr(done);
    const auto answer = parsed->evaluate(nums);
    if (!answer) {
        return fail(
            Text::tr("The formula divides by zero or grows too large in \"%1\"").arg(excerpt(question.text)));
    }
    question.answer = *answer;
    return question;
}

} // namespace maze::challenge
