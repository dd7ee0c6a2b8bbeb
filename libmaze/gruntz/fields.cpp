#include "libmaze/gruntz/fields.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {
namespace {

Field rawField(std::string_view key, bool isText, FieldGroup group) {
    return {.key = std::string(key),
            .kind = isText ? FieldKind::Line : FieldKind::Integer,
            .label = Text::verbatim(key),
            .help = {},
            .defaultValue = isText ? "" : "0",
            .minimum = std::numeric_limits<std::int32_t>::min(),
            .group = std::move(group)};
}

class ObjectFields final : public FieldOwner {
public:
    ObjectFields(Level& level, std::size_t index) : level_(level), index_(index) {}

    std::vector<Field> fields() const override {
        const FieldGroup group{"raw", Text::tr("All raw fields")};
        const std::vector<Meaning> meanings =
            level_.isGruntz() ? meaningsOf(object()) : std::vector<Meaning>();
        std::vector<Field> all;
        all.reserve(stringKeys.size() + wordKeys().size());
        for (const StringKey& text : stringKeys) {
            all.push_back(rawField(text.key, true, group));
        }
        for (const auto& [key, word] : wordKeys()) {
            Field& field = all.emplace_back(rawField(key, false, group));
            field.defaultValue = std::to_string(Object()[word]);
            if (const auto meaning = std::ranges::find(meanings, word, &Meaning::word);
                meaning != meanings.end()) {
                field.label = meaning->label;
            }
        }
        return all;
    }

    std::optional<std::string> value(std::string_view key) const override {
        if (const auto* const text = std::ranges::find(stringKeys, key, &StringKey::key);
            text != stringKeys.end()) {
            return textOf(object().*text->member);
        }
        const auto number = std::ranges::find(wordKeys(), key, &WordKey::key);
        return number == wordKeys().end() ? std::nullopt
                                          : std::optional(std::to_string(object()[number->word]));
    }

    Result<Change> setValue(std::string_view key, std::string_view value) override {
        return acceptFor(fields(), key, value)
            .and_then([&](const std::string& accepted) { return with(key, accepted); })
            .map([&](Object edited) { return level_.replaceObject(index_, std::move(edited)); });
    }

private:
    const Object& object() const { return level_.objects()[index_]; }

    Result<Object> with(std::string_view key, const std::string& value) const {
        Object edited = object();
        const auto* const text = std::ranges::find(stringKeys, key, &StringKey::key);
        if (text == stringKeys.end()) {
            edited[std::ranges::find(wordKeys(), key, &WordKey::key)->word] = parseInteger(value).value_or(0);
            return edited;
        }
        // A longer string would corrupt the game's memory.
        constexpr std::size_t longest = 1023;
        return bytesOf(value, key).and_then([&](Bytes bytes) -> Result<Object> {
            if (bytes.size() > longest) {
                return fail(Text::tr("%1 can hold at most %2 characters.").arg(key).arg(longest));
            }
            edited.*text->member = std::move(bytes);
            return edited;
        });
    }

    Level& level_;
    std::size_t index_;
};

} // namespace

std::vector<Field> headerFields() {
    const std::map<std::string_view, Text> labels{{"name", Text::tr("Area and mode")},
                                                  {"author", Text::tr("Author")},
                                                  {"birth", Text::tr("Date")},
                                                  {"startX", Text::tr("First view, x")},
                                                  {"startY", Text::tr("First view, y")}};
    std::vector<Field> fields;
    for (const Member& member : header::members) {
        const auto label = labels.find(member.key);
        const bool named = label != labels.end();
        fields.push_back(rawField(member.key, member.textSize > 0,
                                  named ? FieldGroup{"map", Text::tr("Map")}
                                        : FieldGroup{"raw", Text::tr("Other raw fields"), false}));
        fields.back().label = named ? label->second : fields.back().label;
    }
    std::ranges::stable_partition(fields, [](const Field& field) { return field.group.prominent; });
    return fields;
}

std::unique_ptr<FieldOwner> objectFields(Level& level, std::size_t index) {
    return std::make_unique<ObjectFields>(level, index);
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

} // namespace maze::gruntz
