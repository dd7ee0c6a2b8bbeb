#pragma once

#include "libmaze/core/field.h"

#include <array>

namespace maze::mcminos {

inline constexpr std::string_view deprecatedGroup = "deprecated";

/// The title and the story in one language.
std::array<Field, 2> storyFields(std::string_view language);

std::vector<Field> makeHeaderFields();

} // namespace maze::mcminos
