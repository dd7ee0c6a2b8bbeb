#pragma once

#include "libmaze/challenge/format/numbers.h"

namespace maze::challenge {

/// A piece of a question or of a formula, as a teacher types them.
struct SumToken {
    enum class Kind : std::uint8_t {
        /// 7 or 2.5
        Number,
        /// [2-9] or [7]
        Range,
        /// NUM3
        Num,
        Operator,
        Open,
        Close,
        /// The word that cuts off the fraction of what follows in brackets.
        Whole,
        Equals,
        /// Arithmetic that the game cannot do, such as a power, or a number that could mean two things.
        Unknown,
        Other
    };
    Kind kind = Kind::Other;
    /// Within the text that was read.
    std::string_view text;
    /// Of a number or a range, as in a room's file.
    std::string range = {};
    int num = 0;
    Operator op = Operator::Plus;

    bool isOperand() const { return kind <= Kind::Num; }
};

/// Spaces are left out.
std::vector<SumToken> sumTokensOf(std::string_view text);

/// An item of a room's ranges, as it is typed in a question: [2-9].
std::string typedRange(std::string_view item);

} // namespace maze::challenge
