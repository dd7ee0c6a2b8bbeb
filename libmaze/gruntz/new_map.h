#pragma once

#include "libmaze/core/field.h"
#include "libmaze/gruntz/format/wwd.h"

namespace maze::gruntz {

std::vector<Field> newMapFields();

/// Plain ground within a cliff, with what the mode needs.
Result<Wwd> newMap(const FieldValues& values);

} // namespace maze::gruntz
