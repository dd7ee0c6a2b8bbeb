#include "libmaze/challenge/questions/sum_tokens.h"

#include "libmaze/challenge/format/line_file.h"
#include "libmaze/challenge/format/values.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

using TokenKind = SumToken::Kind;

struct Spelling {
    std::string_view text;
    TokenKind kind;
    Operator op = Operator::Plus;
};

constexpr Spelling operation(std::string_view text, Operator op) {
    return {text, TokenKind::Operator, op};
}

/// Of two that start alike, the longer comes first.
constexpr std::array spellings{operation("+", Operator::Plus),
                               operation("plus", Operator::Plus),
                               operation("-", Operator::Minus),
                               operation("−", Operator::Minus),
                               operation("–", Operator::Minus),
                               operation("minus", Operator::Minus),
                               operation("*", Operator::Times),
                               operation("×", Operator::Times),
                               operation("·", Operator::Times),
                               operation("⋅", Operator::Times),
                               operation("x", Operator::Times),
                               operation("times", Operator::Times),
                               operation("multiplied by", Operator::Times),
                               operation("mal", Operator::Times),
                               operation("/", Operator::DividedBy),
                               operation("÷", Operator::DividedBy),
                               operation("divided by", Operator::DividedBy),
                               operation("geteilt durch", Operator::DividedBy),
                               operation("durch", Operator::DividedBy),
                               operation("mod", Operator::Remainder),
                               Spelling{"(", TokenKind::Open},
                               Spelling{")", TokenKind::Close},
                               Spelling{"=", TokenKind::Equals},
                               Spelling{"whole(", TokenKind::Whole},
                               Spelling{"^", TokenKind::Unknown},
                               Spelling{"²", TokenKind::Unknown},
                               Spelling{"³", TokenKind::Unknown},
                               Spelling{"%", TokenKind::Unknown},
                               Spelling{"√", TokenKind::Unknown},
                               Spelling{"squared", TokenKind::Unknown},
                               Spelling{"hoch", TokenKind::Unknown}};

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

bool isLetterAt(std::string_view text, std::size_t at) {
    return at < text.size() && ((text[at] >= 'a' && text[at] <= 'z') || (text[at] >= 'A' && text[at] <= 'Z'));
}

bool startsWithNum(std::string_view text) {
    return asciiLower(text.substr(0, 3)) == "num" && isDigitAt(text, 3);
}

std::size_t lengthOfNumber(std::string_view text) {
    std::size_t length = 0;
    while (isDigitAt(text, length) ||
           (length > 0 && isDigitAt(text, length + 1) && (text[length] == '.' || text[length] == ','))) {
        ++length;
    }
    return length;
}

/// With a decimal point. None for 1,000, which is a thousand to some and one to others.
std::optional<std::string> plainNumber(std::string_view typed) {
    std::string number(typed);
    if (const std::size_t comma = number.find(','); comma != std::string::npos) {
        if (number.size() - comma == 4) {
            return std::nullopt;
        }
        number[comma] = '.';
    }
    return numberOf(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::string> takeRangeEnd(std::string_view& text) {
    std::string sign;
    for (const std::string_view minus : {"-", "−"}) {
        if (sign.empty() && text.starts_with(minus)) {
            sign = "-";
            text.remove_prefix(minus.size());
        }
    }
    const std::size_t length = lengthOfNumber(text);
    const auto number = plainNumber(text.substr(0, length));
    text = stripped(text.substr(length));
    return number ? std::optional(sign + *number) : std::nullopt;
}

std::optional<std::string> rangeBetweenBrackets(std::string_view text) {
    text = stripped(text);
    auto low = takeRangeEnd(text);
    if (!low || text.empty()) {
        return low;
    }
    for (const std::string_view dash : {"-", "–", "—", "−", "...", "..", "…", "~", "to", "bis"}) {
        if (!text.starts_with(dash)) {
            continue;
        }
        text = stripped(text.substr(dash.size()));
        const auto high = takeRangeEnd(text);
        if (!high || !text.empty()) {
            break;
        }
        const std::string range = *low + '~' + *high;
        return range.find('.') == std::string::npos ? range : range + "~Decimal";
    }
    return std::nullopt;
}

std::optional<SumToken> operandAt(std::string_view text) {
    if (const std::size_t length = lengthOfNumber(text); length > 0) {
        const auto number = plainNumber(text.substr(0, length));
        return SumToken{number ? TokenKind::Number : TokenKind::Unknown, text.substr(0, length),
                        number.value_or("")};
    }
    if (startsWithNum(text)) {
        const std::string_view word = text.substr(0, text.find_first_not_of("0123456789", 3));
        return SumToken{.kind = TokenKind::Num, .text = word, .num = numsIn(word).front()};
    }
    constexpr std::size_t longestRange = 64;
    const std::size_t end =
        text.starts_with('[') ? text.substr(0, longestRange).find(']') : std::string_view::npos;
    const auto range =
        end == std::string_view::npos ? std::nullopt : rangeBetweenBrackets(text.substr(1, end - 1));
    return range ? std::optional(SumToken{TokenKind::Range, text.substr(0, end + 1), *range}) : std::nullopt;
}

SumToken tokenAt(std::string_view text, bool followsSpace) {
    if (auto operand = operandAt(text)) {
        return std::move(*operand);
    }
    // German schools divide with a colon, which ends a phrase only where it clings to the word before.
    if (text.starts_with(':') && followsSpace == text.substr(1).starts_with(' ')) {
        return {.kind = TokenKind::Operator, .text = text.substr(0, 1), .op = Operator::DividedBy};
    }
    for (const Spelling& spelling : spellings) {
        const std::size_t length = spelling.text.size();
        if (asciiLower(text.substr(0, length)) != spelling.text) {
            continue;
        }
        if (!isLetterAt(text, length - 1) || !isLetterAt(text, length) ||
            startsWithNum(text.substr(length))) {
            return {.kind = spelling.kind, .text = text.substr(0, length), .op = spelling.op};
        }
    }
    std::size_t length = 1;
    while (isLetterAt(text, length - 1) && isLetterAt(text, length) && !startsWithNum(text.substr(length))) {
        ++length;
    }
    return {TokenKind::Other, text.substr(0, length)};
}

} // namespace

std::vector<SumToken> sumTokensOf(std::string_view text) {
    constexpr std::string_view hardSpace = "\xC2\xA0";
    std::vector<SumToken> tokens;
    bool followsSpace = false;
    while (!text.empty()) {
        if (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(hardSpace)) {
            text.remove_prefix(text.starts_with(hardSpace) ? hardSpace.size() : 1);
            followsSpace = true;
            continue;
        }
        tokens.push_back(tokenAt(text, followsSpace));
        text.remove_prefix(tokens.back().text.size());
        followsSpace = false;
    }
    return tokens;
}

std::string typedRange(std::string_view item) {
    std::vector<std::string> parts = itemsOf(item, '~');
    if (parts.size() == 3 && item.find('.') == std::string_view::npos) {
        parts[0] += ".0";
        parts[1] += ".0";
    }
    parts.resize(std::min<std::size_t>(parts.size(), 2));
    return '[' + joined(parts, '-') + ']';
}

} // namespace maze::challenge
