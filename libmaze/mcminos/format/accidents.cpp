#include "libmaze/mcminos/format/accidents.h"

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

std::optional<Swallowed> swallowedBy(const Source& source, const Entry& entry) {
    if (entry.key == gridKey) {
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
    const auto released =
        parseEntries(file.text(), file.lines().first(entry.endLine()).subspan(swallowed.line));
    swallowed.leavesTerminator = entry.terminated && isStray(released.back()) && !released.back().terminated;
    // An empty key that is no story, and has no # of its own, was not meant to open a block.
    swallowed.certain = swallowed.certain || (swallowed.textEnd == entry.line + 1 && !isStoryKey(entry.key) &&
                                              !swallowed.leavesTerminator);
    return swallowed;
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
