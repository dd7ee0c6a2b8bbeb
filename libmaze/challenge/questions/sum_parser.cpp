#include "libmaze/challenge/questions/sum_parser.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

bool isAdditive(Operator op) {
    return op == Operator::Plus || op == Operator::Minus;
}

/// Steps of one family can change places.
bool isSameFamily(Operator one, Operator other) {
    const auto isMultiplicative = [](Operator op) {
        return op == Operator::Times || op == Operator::DividedBy;
    };
    return (isAdditive(one) && isAdditive(other)) || (isMultiplicative(one) && isMultiplicative(other));
}

bool staysInFamily(const Formula& formula, Operator op) {
    return isSameFamily(op, op) && std::ranges::all_of(formula.steps, [&](const Formula::Step& step) {
               return isSameFamily(step.op, op);
           });
}

Operator inverseOf(Operator op) {
    switch (op) {
    case Operator::Plus: return Operator::Minus;
    case Operator::Minus: return Operator::Plus;
    case Operator::Times: return Operator::DividedBy;
    default: return Operator::Times;
    }
}

/// Appends the whole of `tail`, whose steps are of the family of `op`.
Formula followedBy(Formula head, Operator op, const Formula& tail) {
    const bool inverts = op == Operator::Minus || op == Operator::DividedBy;
    head.steps.push_back({op, tail.first});
    for (const Formula::Step& step : tail.steps) {
        head.steps.push_back({inverts ? inverseOf(step.op) : step.op, step.num});
    }
    return head;
}

class ArithmeticParser {
public:
    ArithmeticParser(std::span<const SumToken> tokens, std::vector<std::string>& ranges)
        : rest_(tokens), ranges_(ranges), givenRanges_(std::ssize(ranges)) {}

    Result<Formula> parseAll() {
        auto formula = parseLevel(Level::Terms);
        return formula && !rest_.empty() ? unexpected() : formula;
    }

private:
    enum class Level : std::uint8_t { Terms, Factors };
    using Kind = SumToken::Kind;

    bool isAt(Kind kind) const { return !rest_.empty() && rest_.front().kind == kind; }

    const SumToken& take() {
        const SumToken& token = rest_.front();
        rest_ = rest_.subspan(1);
        return token;
    }

    Result<Formula> unexpected() const {
        if (rest_.empty()) {
            return fail(Text::tr("The sum breaks off."));
        }
        return fail(Text::tr("The sum is not understood at \"%1\". It may have numbers, NUM1 and so on, + − "
                             "× ÷ and brackets.")
                        .arg(excerpt(toUtf8(fromUtf8(rest_.front().text)))));
    }

    int addRange(const std::string& range) {
        const auto known = std::ranges::find(ranges_.begin() + givenRanges_, ranges_.end(), range);
        if (known != ranges_.end() && numberOf(range)) {
            return static_cast<int>(known - ranges_.begin()) + 1;
        }
        ranges_.push_back(range);
        return static_cast<int>(ranges_.size());
    }

    Result<Formula> combine(const Formula& left, Operator op, Formula right) {
        if (right.steps.empty() || staysInFamily(right, op)) {
            return followedBy(left, op, right);
        }
        if (op == Operator::DividedBy || !staysInFamily(left, op)) {
            return fail(
                Text::tr("The game works from left to right, and no order of this sum gives the result that "
                         "it has at school. Make it two questions."));
        }
        if (op == Operator::Minus) {
            right.steps.push_back({Operator::Times, addRange("-1")});
        }
        return followedBy(std::move(right), op == Operator::Minus ? Operator::Plus : op, left);
    }

    Result<Formula> parseLevel(Level level) {
        const auto parsePart = [&] {
            return level == Level::Terms ? parseLevel(Level::Factors) : parseOperand();
        };
        auto formula = parsePart();
        while (formula && isAt(Kind::Operator) && isAdditive(rest_.front().op) == (level == Level::Terms)) {
            const Operator op = take().op;
            const auto right = parsePart();
            formula = right ? combine(*formula, op, *right) : right;
        }
        return formula;
    }

    Result<Formula> parseBrackets() {
        const bool cutsFraction = take().kind == Kind::Whole;
        auto inner = parseLevel(Level::Terms);
        if (!inner || !isAt(Kind::Close)) {
            return inner ? unexpected() : inner;
        }
        take();
        if (cutsFraction) {
            inner->steps.push_back({Operator::WholeNumber, 0});
        }
        return inner;
    }

    Result<Formula> parseOperand() {
        if (isAt(Kind::Open) || isAt(Kind::Whole)) {
            return parseBrackets();
        }
        if (isAt(Kind::Operator) && rest_.front().op == Operator::Minus && rest_.size() > 1 &&
            rest_[1].kind == Kind::Number) {
            take();
            return Formula{addRange('-' + take().range), {}};
        }
        if (isAt(Kind::Num)) {
            const int num = take().num;
            if (num < 1 || num > givenRanges_) {
                return fail(Text::tr("There is no NUM%1. NUM1 is the first range in the question.").arg(num));
            }
            return Formula{num, {}};
        }
        if (isAt(Kind::Number) || isAt(Kind::Range)) {
            return Formula{addRange(take().range), {}};
        }
        return unexpected();
    }

    std::span<const SumToken> rest_;
    std::vector<std::string>& ranges_;
    std::ptrdiff_t givenRanges_;
};

} // namespace

Result<Formula> parseArithmetic(std::span<const SumToken> tokens, std::vector<std::string>& ranges) {
    // This also bounds how deep brackets go.
    constexpr std::size_t mostTokens = 200;
    if (tokens.size() > mostTokens) {
        return fail(Text::tr("The sum has more than %1 numbers and signs.").arg(mostTokens));
    }
    return ArithmeticParser(tokens, ranges).parseAll();
}

} // namespace maze::challenge
