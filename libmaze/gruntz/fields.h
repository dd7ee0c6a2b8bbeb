#pragma once

#include "libmaze/gruntz/level.h"

namespace maze::gruntz {

/// The map's own fields: first what they mean, then as they are stored.
std::vector<Field> mapFields(const Level& level);
std::optional<std::string> mapValue(const Level& level, std::string_view key);
/// The map's header with one field changed.
Result<Bytes> headerWith(const Level& level, std::string_view key, std::string_view value);

/// The first run of digits in a map's name, from which the game takes the area; 0 if there is none.
int levelNumberOf(std::string_view name);
/// From 1 to 8, as the game takes it from the map's name; 1 if the game would refuse that.
int areaOf(const Wwd& wwd);
/// The game takes the mode from the name alone.
bool hasBattlezName(const Wwd& wwd);
Field areaField();
Field modeField();

/// A field under the label that the original editor gives it.
Field rawField(std::string_view key, bool isText, FieldGroup group);

} // namespace maze::gruntz
