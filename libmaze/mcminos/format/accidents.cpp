#include "libmaze/mcminos/format/accidents.h"

#include "libmaze/core/prose.h"
#include "libmaze/core/strings.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {
namespace {

/// Any suffix makes a story key, but `TITLE-de Mein Hof` has plainly just lost its colon.
bool isBareKey(std::string_view key) {
    return isKnownKey(key) && key.find_first_of(" \t=") == std::string_view::npos;
}

/// Whether the key's value is a number, a flag or a name, which no line with a colon can be part of.
bool takesNoProse(std::string_view key) {
    const Field* const field = headerField(key);
    return field != nullptr &&
           (field->kind == FieldKind::Integer || field->kind == FieldKind::Flag || !field->choices.empty());
}

bool isStoryKey(std::string_view key) {
    return isKnownKey(key) && key.starts_with("BODY");
}

bool isTitleOrStoryKey(std::string_view key) {
    return isKnownKey(key) && (key.starts_with("BODY") || key.starts_with("TITLE"));
}

bool takesText(const Entry& entry) {
    return !takesNoProse(entry.key) && !isStray(entry);
}

bool endsExplicitly(const TextFile& file, const Entry& entry) {
    return entry.terminated && takesText(entry) &&
           file.text(file.lines()[entry.valueEnd].content).starts_with(explicitEnd(entry));
}

/// Whether the `#` of a block was more likely written for `last`, the last entry that the block seems to
/// hold.
bool ownsTerminator(const Entry& last, const Entry& block) {
    return last.terminated && (isTitleOrStoryKey(last.key) || !isTitleOrStoryKey(block.key));
}

/// Tells an accident from a text, by what the block's lines would be if they were released.
void judge(Swallowed& swallowed, const TextFile& file, const Entry& entry) {
    auto released = parseEntries(file.text(), file.lines().first(entry.endLine()).subspan(swallowed.line));
    const bool sharesTerminator = ownsTerminator(released.back(), entry);
    swallowed.leavesTerminator = entry.terminated && isStray(released.back()) && !released.back().terminated;
    if (swallowed.leavesTerminator && released.back().key.starts_with('#')) {
        released.pop_back();
    }
    swallowed.wellFormed =
        std::ranges::none_of(released, isStray) && std::ranges::none_of(released, isBrokenNumber);
    const bool lacksOwnEnd = !entry.terminated || sharesTerminator;
    swallowed.ownText = takesText(entry) && !swallowed.holdsGrid && !(swallowed.wellFormed && lacksOwnEnd);
    // An empty key that is no story, and has no # of its own, was not meant to open a block.
    const bool leftEmpty = swallowed.textEnd == entry.line + 1 && !isStoryKey(entry.key);
    swallowed.certain = !swallowed.ownText && (swallowed.certain || leftEmpty);
}

} // namespace

bool isStray(const Entry& entry) {
    return entry.isBlock() && !entry.statement.hasColon && !isBareKey(entry.key);
}

std::optional<KeyAndValue> missingColon(std::string_view line) {
    const std::string_view key = line.substr(0, line.find_first_of(" \t="));
    std::string_view value = trimmed(line.substr(key.size()));
    value = trimmed(value.substr(value.starts_with('=') ? 1 : 0));
    const auto field = fieldFor(key);
    if (!field || isDeprecatedKey(key) || value.empty() || !field->accept(value)) {
        return std::nullopt;
    }
    return KeyAndValue{std::string(key), std::string(value)};
}

std::u32string explicitEnd(const Entry& entry) {
    return U"# end of " + fromUtf8(entry.key);
}

std::optional<Swallowed> swallowedBy(const Source& source, const Entry& entry) {
    if (entry.key == gridKey || endsExplicitly(source.file(), entry)) {
        return std::nullopt;
    }
    const TextFile& file = source.file();
    Swallowed swallowed{.textEnd = entry.line + 1, .certain = takesNoProse(entry.key)};
    bool found = false;
    for (std::size_t line = entry.line + 1; line < entry.valueEnd; ++line) {
        const auto statement = parseStatement(file.text(), file.lines()[line].content);
        if (!statement) {
            continue;
        }
        const std::string key = toUtf8(file.text(statement->key));
        const bool isGrid = key == gridKey && !source.hasGrid();
        const bool isEntry = isGrid || (statement->hasColon && isKnownKey(key));
        found = found || isEntry;
        swallowed.holdsGrid = swallowed.holdsGrid || isGrid;
        swallowed.certain =
            swallowed.certain || isGrid ||
            (isEntry && statement->opensBlock && isStoryKey(key) && source.find(key) == nullptr);
        if (swallowed.line == 0 && (isEntry || (statement->hasColon && takesNoProse(entry.key)))) {
            swallowed.line = line;
        } else if (swallowed.line == 0) {
            swallowed.textEnd = line + 1;
        }
    }
    if (!found) {
        return std::nullopt;
    }
    judge(swallowed, file, entry);
    return swallowed;
}

bool holdsText(const Source& source, const Entry& entry) {
    // Removing a block gives back the entries that it has swallowed.
    if (const auto swallowed = swallowedBy(source, entry); swallowed && !swallowed->ownText) {
        return false;
    }
    if (isTitleOrStoryKey(entry.key) || entry.key == "AUTHOR") {
        return !trimmed(entry.value).empty();
    }
    return entry.key != gridKey &&
           isProse(entry.isBlock() ? entry.value : toUtf8(source.file().text(entry.statement.typedValue)));
}

bool isBrokenNumber(const Entry& entry) {
    const Field* const field = headerField(entry.key);
    return field != nullptr && field->kind == FieldKind::Integer && !parseInteger(entry.value);
}

const Entry* gridSwallower(const Source& source) {
    if (source.hasGrid()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(source.entries(), [&](const Entry& entry) {
        return swallowedBy(source, entry).value_or(Swallowed()).holdsGrid;
    });
    return found == source.entries().end() ? nullptr : &*found;
}

} // namespace maze::mcminos
