#pragma once

#include "libmaze/mcminos/level.h"

/// The JSON form has `fields` and `grid`, to be read and edited, and `source`, the file as it was. Reading
/// starts from the source and makes whatever edits the other two call for, so nothing is lost on the way.
namespace maze::mcminos {

Json toJsonForm(const Source& source);
Result<std::unique_ptr<Level>> fromJsonForm(const Json& json);

} // namespace maze::mcminos
