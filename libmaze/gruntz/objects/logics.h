#pragma once

#include "libmaze/gruntz/objects/logic_table.h"
#include "libmaze/gruntz/objects/survey.h"

/// What follows for an object from its logic.
namespace maze::gruntz {

bool isTrigger(const Object& object);
bool isScenery(const Object& object);
bool isSound(const Object& object);
/// Scenery and sounds, which keep their exact position.
bool isDecoration(const Object& object);
bool followsWaypoints(const Object& object);
/// A hazard's path is part of the hazard, while a teleporter's destination is a place on the map.
bool ownsPath(const Object& object);
/// Whether it is there only for its note. To the game it is scenery that is not drawn.
bool isNote(const Object& object);
/// Whether a second one on the same tile is a mistake.
bool isOnePerTile(const Object& object);

/// What an object is, in a few words.
Text nameOf(const Object& object);
/// The same, but a switch or trigger goes by the tile that it is on.
Text nameOf(const Object& object, const Survey& survey);

/// The way that a hazard sets out, which ends the name of its image set.
std::optional<Direction> headingOf(const Object& object);
void setHeading(Object& object, Direction heading);

/// How many slots list switches: 0 for a logic that has no such list.
std::size_t switchSlots(const Object& object);

/// The tiles in the slots of a hazard that follows waypoints.
std::vector<Cell> waypointsOf(const Object& object);
void setWaypoints(Object& object, std::span<const Cell> waypoints);

} // namespace maze::gruntz
