#include "libmaze/challenge/questions/sums.h"

#include "libmaze/challenge/questions/sum_parser.h"

namespace maze::challenge {
namespace {

std::string nameOfNum(std::size_t num) {
    return "NUM" + std::to_string(num);
}

/// `text` with each token for which `replace` has other words.
std::string rewritten(std::string_view text,
                      const std::function<std::optional<std::string>(const SumToken&)>& replace) {
    std::string result;
    std::size_t done = 0;
    for (const SumToken& token : sumTokensOf(text)) {
        if (const auto words = replace(token)) {
            const auto at = static_cast<std::size_t>(token.text.data() - text.data());
            result.append(text.substr(done, at - done)).append(*words);
            done = at + token.text.size();
        }
    }
    return result.append(text.substr(done));
}

/// The one stretch of arithmetic in a question, if all of the question's NUMs are in it.
std::optional<std::span<const SumToken>> arithmeticIn(std::span<const SumToken> tokens) {
    using Kind = SumToken::Kind;
    const auto isBorder = [](const SumToken& token) {
        return token.kind == Kind::Other || token.kind == Kind::Equals;
    };
    std::optional<std::span<const SumToken>> found;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::find_if(start, tokens.end(), isBorder);
        const std::span run(start, end);
        const auto operands = std::ranges::count_if(run, &SumToken::isOperand);
        const bool hasNum = std::ranges::find(run, Kind::Num, &SumToken::kind) != run.end();
        // With a number after the equals sign, something else than the result is asked for.
        const bool isResult = start != tokens.begin() && (start - 1)->kind == Kind::Equals && operands > 0;
        if (operands > 1 && !found) {
            found = run;
        } else if (operands > 1 || hasNum || isResult) {
            return std::nullopt;
        }
        start = end == tokens.end() ? end : end + 1;
    }
    return found;
}

} // namespace

RoomFile::Values Sum::values() const {
    return {{Entry::ChallengeType, "Number"},
            {Entry::ChallengeText, text},
            {Entry::Ranges, joined(ranges)},
            {Entry::Formula, formula.text()}};
}

std::optional<Sum> sumOf(const RoomFile& room) {
    const auto ranges = rangesOf(room[Entry::Ranges]);
    const auto formula = formulaOf(room[Entry::Formula]);
    if (!ranges || !formula || formula->highestNum() > std::ssize(*ranges)) {
        return std::nullopt;
    }
    return Sum{std::string(room[Entry::ChallengeText]), itemsOf(room[Entry::Ranges]), *formula};
}

bool hasTypedRange(std::string_view question) {
    return std::ranges::any_of(sumTokensOf(question),
                               [](const SumToken& token) { return token.kind == SumToken::Kind::Range; });
}

bool isTypedFormula(std::string_view answer) {
    return !numsIn(answer).empty();
}

Result<Sum> parseSum(std::string_view question, std::string_view formula, std::vector<std::string> ranges) {
    Sum sum{{}, std::move(ranges), {}};
    sum.text = rewritten(question, [&](const SumToken& token) -> std::optional<std::string> {
        if (token.kind != SumToken::Kind::Range) {
            return std::nullopt;
        }
        sum.ranges.push_back(token.range);
        return nameOfNum(sum.ranges.size());
    });
    if (formula.starts_with('=')) {
        formula.remove_prefix(1);
    }
    const std::vector<SumToken> tokens = sumTokensOf(formula.empty() ? std::string_view(sum.text) : formula);
    const auto arithmetic = formula.empty() ? arithmeticIn(tokens) : std::span<const SumToken>(tokens);
    if (!arithmetic) {
        return fail(
            Text::tr("The question does not show its sum. Give that as the answer, such as NUM1 + NUM2, "
                     "where NUM1 is the question's first range."));
    }
    auto parsed = parseArithmetic(*arithmetic, sum.ranges);
    if (!parsed) {
        return fail(parsed.error());
    }
    sum.formula = std::move(*parsed);
    return rangesOf(joined(sum.ranges)).map([&](const auto& /*sound*/) { return sum; });
}

Result<RoomFile::Values> withTypedFormula(const RoomFile& room, std::string_view formula) {
    return parseSum("", formula, itemsOf(room[Entry::Ranges])).map([](const Sum& sum) {
        return RoomFile::Values{{Entry::Ranges, joined(sum.ranges)}, {Entry::Formula, sum.formula.text()}};
    });
}

std::string schoolText(const Formula& formula, std::span<const std::string> names) {
    const auto nameOf = [&](int num) {
        const auto index = static_cast<std::size_t>(num);
        return index <= names.size() ? names[index - 1] : nameOfNum(index);
    };
    constexpr std::array<std::string_view, 6> signs{" + ", " − ", " × ", " ÷ ", " mod ", " ÷ "};
    std::string text = nameOf(formula.first);
    bool isLoose = false;
    for (const Formula::Step& step : formula.steps) {
        const bool adds = step.op == Operator::Plus || step.op == Operator::Minus;
        if (step.num != 0) {
            if (isLoose && !adds) {
                text.insert(0, "(").append(")");
            }
            text.append(signs[static_cast<std::size_t>(step.op)]).append(nameOf(step.num));
        }
        if (step.op == Operator::WholeNumber) {
            text.insert(0, "whole(").append(")");
        }
        isLoose = adds;
    }
    return text;
}

TypedSum typedFormOf(const Sum& sum) {
    // Typed ranges are numbered in the order in which the question shows them.
    std::vector<std::string> names(sum.ranges.size());
    std::size_t shown = 0;
    TypedSum typed;
    typed.question = rewritten(sum.text, [&](const SumToken& token) -> std::optional<std::string> {
        if (token.kind != SumToken::Kind::Num || token.num < 1 || token.num > std::ssize(names)) {
            return std::nullopt;
        }
        const auto index = static_cast<std::size_t>(token.num - 1);
        if (!names[index].empty()) {
            return names[index];
        }
        names[index] = nameOfNum(++shown);
        return typedRange(sum.ranges[index]);
    });
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index].empty()) {
            names[index] = numberOf(sum.ranges[index]) ? sum.ranges[index] : typedRange(sum.ranges[index]);
        }
    }
    typed.formula = schoolText(sum.formula, names);
    const auto spelt = parseSum(typed.question, typed.formula);
    const auto implied = parseSum(typed.question, "");
    if (shown > 0 && spelt && implied && agree(*spelt, *implied)) {
        typed.formula.clear();
    } else if (!isTypedFormula(typed.formula)) {
        Random random;
        const auto drawn = NumberChallenge{"", joined(sum.ranges), "", sum.formula.text()}.draw(random, 1);
        typed.formula = drawn && !hasTypedRange(typed.formula) ? textOf(drawn->answer) : '=' + typed.formula;
    }
    return typed;
}

bool agree(const Sum& one, const Sum& other) {
    const auto resultOf = [](const Sum& sum, std::uint64_t seed) {
        Random random(seed);
        const auto drawn = NumberChallenge{"", joined(sum.ranges), "", sum.formula.text()}.draw(random, 1);
        return drawn ? textOf(drawn->answer) : std::string();
    };
    constexpr std::uint64_t draws = 12;
    for (std::uint64_t seed = 0; seed < draws; ++seed) {
        if (resultOf(one, seed) != resultOf(other, seed)) {
            return false;
        }
    }
    return true;
}

} // namespace maze::challenge
