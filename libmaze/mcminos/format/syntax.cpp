#include "libmaze/mcminos/format/syntax.h"

namespace maze::mcminos {
namespace {

TextRange trim(std::u32string_view text, TextRange range) {
    while (range.begin < range.end && text[range.end - 1] <= U' ') {
        --range.end;
    }
    while (range.begin < range.end && text[range.begin] <= U' ') {
        ++range.begin;
    }
    return range;
}

/// The part of `range` before the first `character`.
TextRange before(std::u32string_view text, TextRange range, char32_t character) {
    return {range.begin, std::min(range.end, text.substr(0, range.end).find(character, range.begin))};
}

bool holdsText(std::u32string_view text, TextRange range) {
    for (std::size_t i = range.begin; i < range.end; ++i) {
        if (text[i] > U' ' && text[i] != U':') {
            return true;
        }
    }
    return false;
}

std::string utf8In(std::u32string_view text, TextRange range) {
    return toUtf8(text.substr(range.begin, range.size()));
}

} // namespace

std::optional<Statement> parseStatement(std::u32string_view text, TextRange line) {
    Statement statement;
    statement.whole = trim(text, before(text, line, U';'));
    const std::size_t end = statement.whole.end;
    if (!holdsText(text, statement.whole)) {
        return std::nullopt;
    }
    const TextRange first = before(text, statement.whole, U':');
    statement.key = trim(text, first);
    statement.hasColon = first.end < end;
    statement.opensBlock = !holdsText(text, {first.end, end});
    if (!statement.opensBlock) {
        statement.typedValue = trim(text, {first.end + 1, end});
        const TextRange second = before(text, statement.typedValue, U':');
        statement.value = trim(text, second);
        statement.cut = holdsText(text, {second.end, end});
    }
    return statement;
}

std::vector<Entry> parseEntries(std::u32string_view text, std::span<const TextLine> lines) {
    std::vector<Entry> entries;
    for (std::size_t line = 0; line < lines.size();) {
        const auto statement = parseStatement(text, lines[line].content);
        if (!statement) {
            ++line;
            continue;
        }
        Entry entry{utf8In(text, statement->key), utf8In(text, statement->value), *statement, line, line + 1};
        if (entry.isBlock()) {
            for (; entry.valueEnd < lines.size() && text[lines[entry.valueEnd].content.begin] != U'#';
                 ++entry.valueEnd) {
                entry.value += entry.valueEnd > line + 1 ? "\n" : "";
                entry.value += utf8In(text, lines[entry.valueEnd].content);
            }
            entry.terminated = entry.valueEnd < lines.size();
        }
        line = entry.endLine();
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace maze::mcminos
