#pragma once

#include "libmaze/gruntz/level.h"

/// What lies over a map's planes, in the parts that a designer hides and locks separately.
namespace maze::gruntz {

enum class Overlay : std::uint8_t { Scenery, Objects, Links };

/// Sounds count as scenery.
Overlay overlayOf(const Object& object);
/// In the order of the file. A Claw map has no scenery that we know of.
std::vector<Object> objectsOn(Overlay overlay, const Level& map);

/// Makes an operation that moves or copies tiles, but leaves scenery and sound where they are.
Result<Change> carryWithoutScenery(maze::Level& level, const Operation& carry);

} // namespace maze::gruntz
