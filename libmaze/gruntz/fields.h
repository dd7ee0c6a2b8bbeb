#pragma once

#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

std::vector<Field> headerFields();

/// Every raw field of an object, labelled by what it means to the object's logic where it means anything.
std::unique_ptr<FieldOwner> objectFields(Level& level, std::size_t index);

/// `value` as the field `key` stores it. A map has no unset values, so the empty one is the default.
Result<std::string> acceptFor(std::span<const Field> fields, std::string_view key, std::string_view value);

} // namespace maze::gruntz
