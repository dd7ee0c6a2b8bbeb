#include "libmaze/core/json.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/strings.h"

#include <algorithm>

namespace maze {
namespace {

/// Copying and comparing JSON recurses, so its depth must be bounded.
constexpr int deepestNesting = 64;

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::optional<std::size_t> whereTooDeep(std::string_view text) {
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (inString) {
            i += c == '\\' ? 1 : 0;
            inString = c != '"';
        } else if (c == '"') {
            inString = true;
        } else if (c == ']' || c == '}') {
            --depth;
        } else if ((c == '[' || c == '{') && ++depth > deepestNesting) {
            return i;
        }
    }
    return std::nullopt;
}

/// The parser's explanation, without its error number, position and quotation of the input.
std::string_view reasonOf(const Json::exception& error) {
    std::string_view reason = error.what();
    for (const std::string_view lead : {"] ", " - "}) {
        if (const auto at = reason.find(lead); at != std::string_view::npos) {
            reason.remove_prefix(at + lead.size());
        }
    }
    return reason.substr(0, reason.find("; last read"));
}

} // namespace

bool looksLikeJson(std::string_view bytes) {
    constexpr std::size_t enough = 4096;
    return trimmed(toUtf8(decode(bytes.substr(0, enough)).characters)).starts_with('{');
}

Result<Json> parseJson(std::string_view bytes) {
    const std::string text = isUtf8(bytes) ? std::string(bytes) : toUtf8(decode(bytes).characters);
    if (const auto at = whereTooDeep(text)) {
        return fail(Text::tr("the JSON is nested more than %1 deep").arg(deepestNesting), lineAt(text, *at));
    }
    const Text invalid = Text::tr("not valid JSON: %1");
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        return fail(invalid.arg(reasonOf(error)), lineAt(text, std::max<std::size_t>(error.byte, 1) - 1));
    } catch (const Json::exception& error) {
        return fail(invalid.arg(excerpt(reasonOf(error))));
    }
}

std::string formatJson(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

const Json* memberOf(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

Result<std::int64_t> integerMember(const Json& object, const char* key, std::int64_t minimum,
                                   std::int64_t maximum, std::optional<std::int64_t> fallback) {
    const Json* const member = memberOf(object, key);
    if (member == nullptr && fallback) {
        return *fallback;
    }
    if (member != nullptr && member->is_number_integer()) {
        const auto value = member->get<std::int64_t>();
        const bool overflowed = member->is_number_unsigned() && value < 0;
        if (!overflowed && value >= minimum && value <= maximum) {
            return value;
        }
    }
    return fail(Text::tr("\"%1\" must be a whole number from %2 to %3").arg(key).arg(minimum).arg(maximum));
}

Result<std::string> stringMember(const Json& object, const char* key, std::optional<std::string> fallback) {
    const Json* const member = memberOf(object, key);
    if (member == nullptr && fallback) {
        return *fallback;
    }
    if (member == nullptr || !member->is_string()) {
        return fail(Text::tr("\"%1\" must be text").arg(key));
    }
    return member->get<std::string>();
}

Result<std::vector<std::string>> stringsMember(const Json& object, const char* key) {
    const Json* const member = memberOf(object, key);
    if (member == nullptr || !member->is_array() ||
        !std::ranges::all_of(*member, [](const Json& item) { return item.is_string(); })) {
        return fail(Text::tr("\"%1\" must be a list of texts").arg(key));
    }
    return member->get<std::vector<std::string>>();
}

Json fieldValueToJson(const Field& field, const std::string& value) {
    if (const auto number = parseInteger(value); number && field.kind == FieldKind::Integer) {
        return *number;
    }
    if (field.kind == FieldKind::Flag && (value == "0" || value == "1")) {
        return value == "1";
    }
    return value;
}

std::optional<std::string> fieldValueFromJson(const Json& json) {
    if (json.is_string()) {
        return json.get<std::string>();
    }
    if (json.is_boolean()) {
        return json.get<bool>() ? "1" : "0";
    }
    if (json.is_null()) {
        return "";
    }
    return json.is_number() ? std::optional(json.dump()) : std::nullopt;
}

} // namespace maze
