#pragma once

#include "libmaze/core/json_fwd.h"
#include "libmaze/gruntz/format/wwd.h"

/// One row of tiles a line and one value of an object a line, so that an edit is a small diff. It converts
/// back to the same main block and header, apart from the checksum.
namespace maze::gruntz {

Json toJsonForm(const Wwd& wwd);
Result<Wwd> fromJsonForm(const Json& json);

/// Objects by themselves, in the member `objects` as a plane has them.
Json objectsToJson(std::span<const Object> objects);
Result<std::vector<Object>> objectsFromJson(const Json& json);

} // namespace maze::gruntz
