#include "libmaze/mcminos/edit/entries.h"

#include "libmaze/core/strings.h"
#include "libmaze/mcminos/format/accidents.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {
namespace {

using Lines = std::vector<std::u32string>;

bool fitsOneLine(std::string_view value) {
    return value.find_first_of(":;\n") == std::string_view::npos && trimmed(value) == value;
}

Lines blockLines(std::string_view value) {
    Lines lines;
    for (const std::string_view line : split(value, '\n')) {
        // A # in the first column would end the block.
        lines.push_back((line.starts_with('#') ? U" " : U"") + fromUtf8(line));
    }
    return lines;
}

Lines terminatedBlock(std::string_view value) {
    Lines lines = blockLines(value);
    lines.emplace_back(U"#");
    return lines;
}

std::u32string_view lineText(const TextFile& file, std::size_t line) {
    return file.text(file.lines()[line].content);
}

TextEdit commentOut(const TextFile& file, std::size_t line) {
    const std::size_t begin = file.lines()[line].content.begin;
    return {{begin, begin}, U"; "};
}

/// Leaves only the key and its colon, and the comment after them.
TextEdit dropValue(const Entry& entry) {
    return {{entry.statement.key.end, entry.statement.whole.end}, U":"};
}

/// Removes a key's line, all but its comment.
TextEdit removeKeyLine(const TextFile& file, const Entry& entry) {
    const std::size_t begin = file.lines()[entry.line].content.begin;
    const std::size_t comment = lineText(file, entry.line).find(U';');
    return comment == std::u32string_view::npos ? replaceLines(file, entry.line, entry.line + 1, {})
                                                : TextEdit{{begin, begin + comment}, {}};
}

/// The line after the run of stray lines that begins with `stray`. A comment ends the run.
std::size_t strayEnd(const TextFile& file, const Entry& stray) {
    std::size_t end = stray.line + 1;
    for (std::size_t line = end; line < stray.valueEnd; ++line) {
        const auto statement = parseStatement(file.text(), file.lines()[line].content);
        if (!statement && lineText(file, line).find(U';') == std::u32string_view::npos) {
            continue;
        }
        if (!statement || statement->hasColon || toUtf8(file.text(statement->key)) == gridKey ||
            missingColon(toUtf8(file.text(statement->key)))) {
            return end;
        }
        end = line + 1;
    }
    return stray.terminated ? stray.endLine() : end;
}

/// Entries that a block has swallowed must outlive an edit of the block.
std::optional<Swallowed> entriesAtStake(const Source& source, const Entry& entry) {
    const auto swallowed = swallowedBy(source, entry);
    return swallowed && !swallowed->ownText ? swallowed : std::nullopt;
}

/// Whether an edit would have to guess which lines are the block's text and which are entries.
bool isInTheWay(const Swallowed& swallowed, const Entry& entry) {
    return !swallowed.certain || swallowed.textEnd > entry.line + 1;
}

/// Once its entries are released, a block's old # would open a block of its own.
void retireTerminator(std::vector<TextEdit>& edits, const TextFile& file, const Entry& entry,
                      const std::optional<Swallowed>& swallowed) {
    if (swallowed && swallowed->leavesTerminator) {
        edits.push_back(commentOut(file, entry.valueEnd));
    }
}

std::vector<TextEdit> blockEdits(const TextFile& file, const Entry& entry, std::string_view value) {
    return {dropValue(entry), insertLines(file, entry.line + 1, terminatedBlock(value))};
}

/// A new key goes after the others of its group, or else before the grid: always outside any block.
std::size_t lineForNew(const Source& source, const Field& field) {
    const Entry* const grid = source.find(gridKey);
    std::size_t line = source.entries().empty() ? source.file().lines().size() : source.entries().back().line;
    line = grid != nullptr ? grid->line : line;
    for (const Entry& entry : source.entries()) {
        const Field* const other = headerField(entry.key);
        if (other != nullptr && other->group.id == field.group.id && (!entry.isBlock() || entry.terminated) &&
            !swallowedBy(source, entry)) {
            line = entry.endLine();
        }
    }
    // It must also still win when swallowed entries are released, since the same key may be among them.
    for (const Entry& entry : source.entries()) {
        if (entry.terminated && entriesAtStake(source, entry)) {
            line = std::max(line, entry.endLine());
        }
    }
    return line;
}

Result<Change> addEntry(Level& level, std::string_view key, std::string_view value) {
    if (!fitsOneLine(key) || key.find('\r') != std::string_view::npos || !isUtf8(key)) {
        return fail(Text::tr("\"%1\" cannot be written as a key.").arg(excerpt(key)));
    }
    const Field field = fieldFor(key).value_or(unknownField(key));
    Lines lines{fromUtf8(key) + U":"};
    if (fitsOneLine(value) && field.kind != FieldKind::Paragraphs) {
        lines[0] += U" " + fromUtf8(value);
    } else {
        std::ranges::move(terminatedBlock(value), std::back_inserter(lines));
    }
    return level.edit({insertLines(level.source().file(), lineForNew(level.source(), field), lines)});
}

Result<Change> replaceBlock(Level& level, const Entry& entry, std::string_view value) {
    const TextFile& file = level.source().file();
    const Lines all = blockLines(value);
    std::span<const std::u32string> lines = all;
    std::size_t first = entry.line + 1;
    std::size_t end = entry.valueEnd;
    for (; first < end && !lines.empty() && lineText(file, first) == lines.front(); ++first) {
        lines = lines.subspan(1);
    }
    for (; first < end && !lines.empty() && lineText(file, end - 1) == lines.back(); --end) {
        lines = lines.first(lines.size() - 1);
    }
    return level.edit({replaceLines(file, first, end, lines)});
}

tl::unexpected<Error> runsOn(const Entry& entry, const Swallowed& swallowed) {
    return fail(Text::tr("%1 runs on into the entries from line %2. Fix that problem first.")
                    .arg(excerpt(entry.key))
                    .arg(swallowed.line + 1),
                entry.lineNumber());
}

Result<Change> setWinner(Level& level, std::string_view key, std::string_view value) {
    if (value.empty()) {
        return removeEntries(level, key, [](const Entry&) { return true; });
    }
    const Source& source = level.source();
    const Entry* const entry = source.find(key);
    if (entry == nullptr) {
        return addEntry(level, key, value);
    }
    if (entry->value == value) {
        return Change();
    }
    const auto swallowed = entriesAtStake(source, *entry);
    if (swallowed && isInTheWay(*swallowed, *entry)) {
        return runsOn(*entry, *swallowed);
    }
    if (entry->isBlock() && !swallowed) {
        return replaceBlock(level, *entry, value);
    }
    std::vector<TextEdit> edits;
    if (!fitsOneLine(value)) {
        edits = blockEdits(source.file(), *entry, value);
    } else if (entry->isBlock()) {
        edits = {{dropValue(*entry).range, U": " + fromUtf8(value)}};
    } else {
        edits = {{entry->statement.typedValue, fromUtf8(value)}};
    }
    retireTerminator(edits, source.file(), *entry, swallowed);
    return level.edit(std::move(edits));
}

/// Keeps a value that has just been written from being taken for swallowed entries later.
Result<Change> closeExplicitly(Level& level, std::string_view key, std::string_view value) {
    const TextFile& file = level.source().file();
    const Entry* const entry = level.source().find(key);
    if (entry == nullptr || !entriesAtStake(level.source(), *entry) ||
        blockLines(entry->value) != blockLines(value)) {
        return Change();
    }
    if (!entry->terminated) {
        return level.edit({insertLines(file, entry->valueEnd, {explicitEnd(*entry)})});
    }
    const std::size_t mark = file.lines()[entry->valueEnd].content.begin;
    return level.edit({{{mark, mark + 1}, explicitEnd(*entry)}});
}

/// Whether a block's closing line says something of the designer's.
bool hasRemark(const TextFile& file, const Entry& entry) {
    return entry.terminated && trimmed(toUtf8(lineText(file, entry.valueEnd))) != "#" &&
           lineText(file, entry.valueEnd) != explicitEnd(entry);
}

} // namespace

TextEdit replaceLines(const TextFile& file, std::size_t first, std::size_t end,
                      std::span<const std::u32string> lines) {
    const auto all = file.lines();
    const auto beginOf = [&](std::size_t line) {
        return line < all.size() ? all[line].content.begin : file.text().size();
    };
    const std::u32string_view ending = file.endingNear(first);
    TextEdit edit{{beginOf(first), beginOf(end)}, {}};
    if (first == all.size() && !all.empty() && !lines.empty() && all.back().next == all.back().content.end) {
        edit.replacement = ending;
    }
    for (const std::u32string& line : lines) {
        edit.replacement += line;
        edit.replacement += ending;
    }
    // Where line ends are mixed, a CR must not come to stand before an LF: the two would be one ending.
    const bool afterCr = file.text().substr(0, edit.range.begin).ends_with(U'\r');
    const bool beforeLf = file.text().substr(edit.range.end).starts_with(U'\n');
    const bool lfComesNext = edit.replacement.empty() ? beforeLf : edit.replacement.starts_with(U'\n');
    if (afterCr && lfComesNext) {
        edit.replacement.insert(0, U"\n");
    }
    if (beforeLf && edit.replacement.ends_with(U'\r')) {
        edit.replacement += U'\n';
    }
    return edit;
}

Result<Change> setEntry(Level& level, std::string_view key, std::string_view value) {
    const Entry* const entry = level.source().find(key);
    // Entries that the edit releases from a block may include the same key again, which then wins.
    const bool releases = entry != nullptr && entriesAtStake(level.source(), *entry);
    return setWinner(level, key, value).and_then([&](Change change) -> Result<Change> {
        if (change.empty()) {
            return change;
        }
        auto again = applyAll(
            level, {[&](maze::Level&) { return closeExplicitly(level, key, value); },
                    [&](maze::Level&) { return releases ? setEntry(level, key, value) : Change(); }});
        if (!again) {
            change.undo(level);
            return again;
        }
        change.append(std::move(*again));
        return change;
    });
}

Result<Change> removeEntries(Level& level, std::string_view key,
                             const std::function<bool(const Entry&)>& unwanted) {
    const Source& source = level.source();
    const TextFile& file = source.file();
    std::vector<TextEdit> edits;
    for (const Entry& entry : source.entries()) {
        if (canonicalKey(entry.key) != canonicalKey(key) || !unwanted(entry)) {
            continue;
        }
        const auto swallowed = entriesAtStake(source, entry);
        if (swallowed && isInTheWay(*swallowed, entry)) {
            return runsOn(entry, *swallowed);
        }
        if (swallowed) {
            edits.push_back(removeKeyLine(file, entry));
            retireTerminator(edits, file, entry, swallowed);
        } else {
            std::ranges::move(planRemoval(source, entry), std::back_inserter(edits));
        }
    }
    return level.edit(std::move(edits));
}

Result<Change> makeBlock(Level& level, const Entry& entry, std::string_view value) {
    return level.edit(blockEdits(level.source().file(), entry, value));
}

std::vector<TextEdit> planRemoval(const Source& source, const Entry& entry) {
    const TextFile& file = source.file();
    std::vector<TextEdit> edits{removeKeyLine(file, entry)};
    if (entry.isBlock()) {
        const bool remark = hasRemark(file, entry);
        edits.push_back(replaceLines(file, entry.line + 1, remark ? entry.valueEnd : entry.endLine(), {}));
        if (remark) {
            edits.push_back(commentOut(file, entry.valueEnd));
        }
    }
    return edits;
}

std::vector<TextEdit> planRenaming(const Entry& entry, std::string_view key) {
    return {TextEdit{entry.statement.key, fromUtf8(key)}};
}

std::vector<TextEdit> planBlock(const Source& source, const Entry& entry) {
    return blockEdits(source.file(), entry, toUtf8(source.file().text(entry.statement.typedValue)));
}

std::vector<TextEdit> planRelease(const Source& source, const Entry& entry) {
    const TextFile& file = source.file();
    const auto swallowed = swallowedBy(source, entry);
    if (!swallowed) {
        return {};
    }
    std::vector<TextEdit> edits;
    if (swallowed->textEnd == entry.line + 1) {
        edits.push_back(removeKeyLine(file, entry));
    } else {
        edits.push_back(insertLines(file, swallowed->textEnd, {U"#"}));
    }
    retireTerminator(edits, file, entry, swallowed);
    return edits;
}

std::vector<TextEdit> planColon(const Source& /*source*/, const Entry& stray) {
    const auto parts = missingColon(stray.key);
    return parts ? planRenaming(stray, parts->key + ": " + parts->value) : std::vector<TextEdit>();
}

std::vector<TextEdit> planComment(const Source& source, const Entry& stray) {
    const TextFile& file = source.file();
    std::vector<TextEdit> edits;
    const std::size_t end = strayEnd(file, stray);
    for (std::size_t line = stray.line; line < end; ++line) {
        if (parseStatement(file.text(), file.lines()[line].content)) {
            edits.push_back(commentOut(file, line));
        }
    }
    return edits;
}

std::vector<TextEdit> planJoining(const Source& source, const Entry& stray) {
    const TextFile& file = source.file();
    const Entry& entry = *std::prev(&stray);
    std::vector<TextEdit> edits{
        dropValue(entry),
        insertLines(file, entry.line + 1, blockLines(toUtf8(file.text(entry.statement.typedValue))))};
    if (!isWhollyStray(source, stray)) {
        edits.push_back(insertLines(file, strayEnd(file, stray), {U"#"}));
    }
    return edits;
}

bool isWhollyStray(const Source& source, const Entry& stray) {
    return stray.terminated && strayEnd(source.file(), stray) == stray.endLine();
}

} // namespace maze::mcminos
