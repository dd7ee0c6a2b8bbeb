#pragma once

#include "libmaze/core/field.h"
#include "libmaze/mcminos/format/tiles.h"

namespace maze::mcminos {

inline constexpr std::string_view gridKey = "LEVEL";

/// Every header key that the game knows, with the story in English and German.
std::span<const Field> headerFields();

/// None for a key that is not among `headerFields`.
const Field* headerField(std::string_view key);

/// Also describes the story in other languages. None for an unknown key and for the grid.
std::optional<Field> fieldFor(std::string_view key);

/// The field under which an unknown key is shown.
Field unknownField(std::string_view key);

bool isKnownKey(std::string_view key);
bool isDeprecatedKey(std::string_view key);
std::optional<std::string> nearestKey(std::string_view key);

/// `TITLE-en` and `BODY-en` are other spellings of `TITLE` and `BODY`.
std::string_view canonicalKey(std::string_view key);

/// The `de` of `TITLE-de` or `BODY-de`.
std::optional<std::string_view> languageOf(std::string_view key);

/// `GHOST` and Perry give `GHOST2`.
std::string ghostKey(std::string_view stem, GhostKind kind);

Text nameOf(GhostKind kind);

} // namespace maze::mcminos
