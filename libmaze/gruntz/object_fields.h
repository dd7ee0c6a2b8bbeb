#pragma once

#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

/// An object's fields: first what they mean to its logic, then every raw one. Setting one of the first kind
/// keeps the rest of the map in step; setting a raw one changes nothing else.
std::unique_ptr<LevelObject> objectFields(Level& level, std::size_t index);

/// The key of the field that clicking a tile sets for this object, if it links to other tiles at all.
std::optional<std::string> linkFieldOf(const Level& level, std::size_t index,
                                       std::optional<Cell> clicked = {});

} // namespace maze::gruntz
