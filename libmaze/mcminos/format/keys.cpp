#include "libmaze/mcminos/format/keys.h"

#include "libmaze/core/strings.h"
#include "libmaze/mcminos/format/header_fields.h"

#include <unordered_map>

namespace maze::mcminos {

std::span<const Field> headerFields() {
    static const std::vector<Field> fields = makeHeaderFields();
    return fields;
}

const Field* headerField(std::string_view key) {
    static const auto byKey = [] {
        std::unordered_map<std::string_view, const Field*> map;
        for (const Field& field : headerFields()) {
            map.emplace(field.key, &field);
        }
        return map;
    }();
    const auto found = byKey.find(canonicalKey(key));
    return found == byKey.end() ? nullptr : found->second;
}

std::optional<Field> fieldFor(std::string_view key) {
    if (const Field* const field = headerField(key)) {
        return *field;
    }
    if (const auto language = languageOf(key)) {
        return storyFields(*language)[key.starts_with("TITLE") ? 0 : 1];
    }
    return std::nullopt;
}

Field unknownField(std::string_view key) {
    return {.key = std::string(key),
            .label = Text::verbatim(excerpt(key)),
            .help = Text::tr("The game does not know this key and ignores it."),
            .group = {"unknown", Text::tr("Unknown keys"), false}};
}

bool isKnownKey(std::string_view key) {
    return key == gridKey || headerField(key) != nullptr || languageOf(key);
}

bool isDeprecatedKey(std::string_view key) {
    const Field* const field = headerField(key);
    return field != nullptr && field->group.id == deprecatedGroup;
}

std::optional<std::string> nearestKey(std::string_view key) {
    static const auto keys = [] {
        std::vector<std::string> all{std::string(gridKey)};
        for (const Field& field : headerFields()) {
            if (field.group.id != deprecatedGroup) {
                all.push_back(field.key);
            }
        }
        return all;
    }();
    return nearestWord(key, keys);
}

std::string_view canonicalKey(std::string_view key) {
    return languageOf(key) == "en" ? key.substr(0, key.find('-')) : key;
}

std::optional<std::string_view> languageOf(std::string_view key) {
    for (const std::string_view stem : {"TITLE-", "BODY-"}) {
        if (key.starts_with(stem)) {
            return key.substr(stem.size());
        }
    }
    return std::nullopt;
}

std::string ghostKey(std::string_view stem, GhostKind kind) {
    return std::string(stem) + std::to_string(static_cast<int>(kind) + 1);
}

Text nameOf(GhostKind kind) {
    return kindOf(ghostTiles[kind])->label;
}

} // namespace maze::mcminos
