#include "libmaze/core/field.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

#include <algorithm>

namespace maze {
namespace {

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) {
            plain += text[i] == '\r' ? '\n' : text[i];
        }
    }
    return plain;
}

Result<std::string> acceptInteger(const Field& field, std::string_view value) {
    const auto number = parseInteger(trimmed(value));
    if (!number || *number < field.minimum || *number > field.maximum) {
        return fail(Text::tr("%1 must be a whole number from %2 to %3, not \"%4\".")
                        .arg(field.key)
                        .arg(field.minimum)
                        .arg(field.maximum)
                        .arg(excerpt(value)));
    }
    return std::to_string(*number);
}

Result<std::string> acceptFlag(const Field& field, std::string_view value) {
    const std::string word = asciiLower(trimmed(value));
    if (word == "1" || word == "true" || word == "yes" || word == "on") {
        return "1";
    }
    if (word == "0" || word == "false" || word == "no" || word == "off") {
        return "0";
    }
    return fail(Text::tr("%1 must be 0 or 1, not \"%2\".").arg(field.key).arg(excerpt(value)));
}

Result<std::string> acceptChoice(const Field& field, std::string_view value) {
    if (field.choiceFor(trimmed(value)) != nullptr) {
        return std::string(trimmed(value));
    }
    std::string values;
    for (const Choice& choice : field.choices) {
        if (caseless(choice.value) == caseless(trimmed(value))) {
            return choice.value;
        }
        values += (values.empty() ? "" : ", ") + choice.value;
    }
    // So that a script can say "Shovel" for 13.
    const auto named = std::ranges::find(field.choices, caseless(trimmed(value)), [](const Choice& choice) {
        return caseless(choice.label.english());
    });
    if (named != field.choices.end()) {
        return named->value;
    }
    return fail(Text::tr("%1 must be one of %2, not \"%3\".").arg(field.key).arg(values).arg(excerpt(value)));
}

Result<std::string> acceptCells(const Field& field, std::string_view value) {
    const auto cells = parseCells(value);
    if (!cells || (field.kind == FieldKind::Cell && cells->size() != 1)) {
        return fail(Text::tr("%1 must be a column and a row, such as 12,7, not \"%2\".")
                        .arg(field.key)
                        .arg(excerpt(value)));
    }
    return formatCells(*cells);
}

} // namespace

std::string formatCells(std::span<const Cell> cells) {
    std::string text;
    for (const Cell cell : cells) {
        text += (text.empty() ? "" : " ") + std::to_string(cell.x) + ',' + std::to_string(cell.y);
    }
    return text;
}

std::optional<std::vector<Cell>> parseCells(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char each) { return each == ',' || each == ';'; }, ' ');
    std::vector<int> numbers;
    for (const std::string_view word : split(spaced, ' ')) {
        // Far beyond any level, and far from overflowing when it is turned into pixels.
        constexpr int farthest = 1'000'000;
        if (const auto number = parseInteger(word); number && *number >= -farthest && *number <= farthest) {
            numbers.push_back(*number);
        } else if (!word.empty()) {
            return std::nullopt;
        }
    }
    std::vector<Cell> cells;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        cells.push_back({numbers[i], numbers[i + 1]});
    }
    return numbers.size() % 2 == 0 ? std::optional(cells) : std::nullopt;
}

bool Field::isAbout(std::string_view rawKey) const {
    return key == rawKey || std::ranges::find(storedIn, rawKey) != storedIn.end();
}

const Choice* Field::choiceFor(std::string_view value) const {
    const auto number = kind == FieldKind::Integer ? parseInteger(value) : std::nullopt;
    const auto found = std::ranges::find_if(choices, [&](const Choice& choice) {
        return choice.value == value || (!value.empty() && choice.alias == value) ||
               (number && number == parseInteger(choice.value));
    });
    return found == choices.end() ? nullptr : &*found;
}

Result<std::string> Field::accept(std::string_view value) const {
    if (value.empty()) {
        return std::string();
    }
    if (!isUtf8(value) || value.find('\0') != std::string_view::npos) {
        return fail(Text::tr("The value for %1 is not text.").arg(key));
    }
    if (onlyChoices) {
        return acceptChoice(*this, value);
    }
    switch (kind) {
    case FieldKind::Cell:
    case FieldKind::Cells: return acceptCells(*this, value);
    case FieldKind::Milliseconds:
    case FieldKind::Integer: return acceptInteger(*this, value);
    case FieldKind::Flag: return acceptFlag(*this, value);
    case FieldKind::Line:
    case FieldKind::Paragraphs: break;
    }
    return withPlainLineEnds(value);
}

Result<std::string> acceptFor(std::span<const Field> fields, std::string_view key, std::string_view value) {
    const auto field = std::ranges::find(fields, key, &Field::key);
    if (field != fields.end()) {
        return field->accept(value.empty() ? field->defaultValue : value);
    }
    std::vector<std::string> keys;
    std::ranges::transform(fields, std::back_inserter(keys), &Field::key);
    const auto nearest = nearestWord(key, keys);
    return fail(nearest
                    ? Text::tr("There is no field \"%1\". Did you mean %2?").arg(excerpt(key)).arg(*nearest)
                    : Text::tr("There is no field \"%1\".").arg(excerpt(key)));
}

} // namespace maze
