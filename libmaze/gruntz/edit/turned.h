#pragma once

#include "libmaze/gruntz/edit/clipping.h"

/// Flipping and rotating objects.
namespace maze::gruntz {

/// Turns all that has a direction about an object, and where it stands within its tile. Its tile and targets
/// are the caller's to move.
void turnInPlace(Object& object, Transform transform, int area);

/// Within its bounds. Links and targets that are in it turn along, and others stay where they are.
Clipping transformed(const Clipping& clipping, Transform transform, int area);

/// Turns them about their middle, with their tiles. Fails if one of those would not be on bare ground.
Result<void> turnObjects(Draft& draft, std::span<const std::size_t> objects, Transform transform);

} // namespace maze::gruntz
