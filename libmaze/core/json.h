#pragma once

#include "libmaze/core/field.h"
#include "libmaze/core/json_fwd.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace maze {

/// Whether the bytes begin as a JSON object does.
bool looksLikeJson(std::string_view bytes);

/// Reads JSON in any encoding that `decode` knows.
Result<Json> parseJson(std::string_view bytes);

/// Indented, with a final line ending.
std::string formatJson(const Json& json);

/// The member `key`, if `object` is an object and has one that is not null.
const Json* memberOf(const Json& object, const char* key);

/// These fail if the member has another type or range, or is missing and there is no `fallback`.
Result<std::int64_t> integerMember(const Json& object, const char* key, std::int64_t minimum,
                                   std::int64_t maximum, std::optional<std::int64_t> fallback = {});
Result<std::string> stringMember(const Json& object, const char* key,
                                 std::optional<std::string> fallback = {});
Result<std::vector<std::string>> stringsMember(const Json& object, const char* key);

/// A field's value as a number or Boolean where its kind is one, and else as text.
Json fieldValueToJson(const Field& field, const std::string& value);
std::optional<std::string> fieldValueFromJson(const Json& json);

} // namespace maze
