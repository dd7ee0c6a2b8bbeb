#pragma once

#include "libmaze/core/random.h"
#include "libmaze/core/result.h"

#include <optional>
#include <span>

/// Number challenges: ranges, formulas and the questions that they make.
namespace maze::challenge {

/// An optional minus, up to 15 digits and an optional fraction. No commas.
std::optional<double> numberOf(std::string_view text);
/// Rounded to four places, without zeros at the end.
std::string textOf(double number);
bool sameNumber(double a, double b);

/// One range as it is written. Its ends need not be numbers yet.
struct RangeText {
    std::string low;
    /// Empty for a fixed number.
    std::string high;
    bool decimal = false;

    /// None if it has parts that no range has.
    static std::optional<RangeText> of(std::string_view item);
    /// Never empty, or the later NUMs would move up.
    std::string text() const;
};

struct Range {
    double low = 0;
    double high = 0;
    bool decimal = false;
};
Result<std::vector<Range>> rangesOf(std::string_view value);

enum class Operator : std::uint8_t { Plus, Minus, Times, DividedBy, Remainder, WholeNumber };
inline constexpr std::array<std::string_view, 6> operatorWords{"PLUS",      "MINUS",     "TIMES",
                                                               "DIVIDEDBY", "REMAINDER", "GETWHOLENUMBER"};

/// Worked strictly from left to right. NUMs count from 1.
struct Formula {
    struct Step {
        Operator op = Operator::Plus;
        /// 0 for none, which only WholeNumber allows.
        int num = 0;

        bool divides() const { return num != 0 && op >= Operator::DividedBy; }
    };
    int first = 1;
    std::vector<Step> steps;

    int highestNum() const;
    /// None on a division by zero, or a result too large to type. `nums` must reach to the highest NUM.
    std::optional<double> evaluate(std::span<const double> nums) const;
    std::string text() const;
};
Result<Formula> formulaOf(std::string_view value);

/// The numbers of all NUMs that a text mentions.
std::vector<int> numsIn(std::string_view text);

struct Question {
    std::string text;
    double answer = 0;
};

/// The four values of a number challenge.
struct NumberChallenge {
    std::string_view text;
    std::string_view ranges;
    std::string_view affected;
    std::string_view formula;

    /// Fails, with the reason, where the real program would.
    Result<Question> draw(Random& random, int factor) const;
};

} // namespace maze::challenge
