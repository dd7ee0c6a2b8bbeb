#include "libmaze/core/json.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/names.h"
#include "libmaze/core/strings.h"

#include <algorithm>
#include <map>

namespace maze {
namespace {

/// Copying and comparing JSON recurses, so its depth must be bounded.
constexpr std::size_t deepestNesting = 64;
/// An object finds its members by going through them. Ours have at most one for each byte of a map's header.
constexpr std::size_t mostMembers = 2000;
constexpr std::size_t mostValues = 2'000'000;
constexpr std::size_t largestToDecode = std::size_t{8} << 20U;

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Goes by punctuation alone, which is much quicker than parsing and takes no memory.
Result<void> withinLimits(std::string_view text) {
    // How many members each open object or list has so far.
    std::vector<std::size_t> members{0};
    std::size_t values = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (inString) {
            i += c == '\\' ? 1 : 0;
            inString = c != '"';
            continue;
        }
        inString = c == '"';
        if (c == '[' || c == '{') {
            members.push_back(0);
        } else if ((c == ']' || c == '}') && members.size() > 1) {
            members.pop_back();
        }
        if (members.size() - 1 > deepestNesting) {
            return fail(Text::tr("the JSON is nested more than %1 deep").arg(deepestNesting),
                        lineAt(text, i));
        }
        if (c == ':' && ++members.back() > mostMembers) {
            return fail(Text::tr("a JSON object has more than %1 members").arg(mostMembers), lineAt(text, i));
        }
        if ((c == ',' || c == '[' || c == '{') && ++values > mostValues) {
            return fail(Text::tr("the JSON has more than %1 values").arg(mostValues), lineAt(text, i));
        }
    }
    return {};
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

/// Builds a value from the parser's events. The parser's own builder searches an object for each new key, and
/// copies all that the object holds whenever it grows.
class Builder final : public nlohmann::json_sax<Json> {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    Result<Json> result() && { return error_ ? fail(*error_) : Result<Json>(std::move(values_.back())); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& typed) override {
        // Programs that have only one kind of number write 1 as 1.0.
        const std::string_view digits = std::string_view(typed).substr(0, typed.find_last_not_of('0') + 1);
        const auto whole =
            digits.ends_with('.') ? parseInteger(digits.substr(0, digits.size() - 1)) : std::nullopt;
        return whole ? add(*whole) : add(value);
    }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return add(nullptr); }
    bool key(string_t& value) override {
        keys_.push_back(value);
        return true;
    }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool start_object(std::size_t /*size*/) override { return open(); }

    bool end_array() override {
        const auto first = values_.begin() + starts_.back();
        return close(Json::array_t(std::make_move_iterator(first), std::make_move_iterator(values_.end())));
    }

    bool end_object() override {
        const auto values = std::span(values_).subspan(static_cast<std::size_t>(starts_.back()));
        const auto keys = std::span(keys_).last(values.size());
        Json::object_t object;
        object.reserve(keys.size());
        std::map<std::string_view, std::ptrdiff_t> places;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const auto [place, isNew] = places.try_emplace(keys[i], std::ssize(object));
            if (isNew) {
                object.emplace_back(keys[i], nullptr);
            }
            object.begin()[place->second].second = std::move(values[i]);
        }
        keys_.resize(keys_.size() - keys.size());
        return close(std::move(object));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        constexpr int numberOverflow = 406;
        const std::string_view reason = reasonOf(error);
        error_ = {Text::tr("not valid JSON: %1").arg(error.id == numberOverflow ? excerpt(reason) : reason),
                  lineAt(text_, std::max<std::size_t>(position, 1) - 1),
                  {}};
        return false;
    }

private:
    bool add(Json value) {
        values_.push_back(std::move(value));
        return true;
    }
    bool open() {
        starts_.push_back(std::ssize(values_));
        return true;
    }
    bool close(Json whole) {
        values_.erase(values_.begin() + starts_.back(), values_.end());
        starts_.pop_back();
        return add(std::move(whole));
    }

    std::string_view text_;
    /// What the open objects and lists hold so far, and where the values of each begin.
    std::vector<std::string> keys_;
    std::vector<Json> values_;
    std::vector<std::ptrdiff_t> starts_;
    std::optional<Error> error_;
};

} // namespace

bool looksLikeJson(std::string_view bytes) {
    constexpr std::size_t enough = 4096;
    return trimmed(toUtf8(decode(bytes.substr(0, enough)).characters)).starts_with('{');
}

Result<Json> parseJson(std::string_view bytes) {
    const bool isPlain = isUtf8(bytes);
    if (!isPlain && bytes.size() > largestToDecode) {
        return fail(Text::tr("JSON of more than %1 MB must be UTF-8").arg(largestToDecode >> 20U));
    }
    const std::string text =
        isPlain ? std::string(bytes) : toUtf8(decode(bytes, Encoding::Windows1252).characters);
    if (const auto allowed = withinLimits(text); !allowed) {
        return fail(allowed.error());
    }
    Builder builder(text);
    Json::sax_parse(text, &builder);
    return std::move(builder).result();
}

std::string formatJson(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

const Json* memberOf(const Json& object, const char* key) {
    auto found = object.find(key);
    if (found == object.end() && object.is_object()) {
        found = object.begin();
        while (found != object.end() && !sameName(found.key(), key)) {
            ++found;
        }
    }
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
