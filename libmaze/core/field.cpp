#include "libmaze/core/field.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/strings.h"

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
        values += (values.empty() ? "" : ", ") + choice.value;
    }
    return fail(Text::tr("%1 must be one of %2, not \"%3\".").arg(field.key).arg(values).arg(excerpt(value)));
}

} // namespace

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
    case FieldKind::Integer: return acceptInteger(*this, value);
    case FieldKind::Flag: return acceptFlag(*this, value);
    case FieldKind::Line:
    case FieldKind::Paragraphs: break;
    }
    return withPlainLineEnds(value);
}

} // namespace maze
