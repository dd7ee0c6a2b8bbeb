#pragma once

#include "libmaze/gruntz/edit/draft.h"

/// Moving and deleting objects, so that their tiles, links and targets stay right.
namespace maze::gruntz {

/// The tiles that an object cannot do without, such as a switch's: none for most.
std::vector<Cell> tilesOwnedBy(const Object& object, const Survey& survey);

/// `objects` and those that share a tile which one of them owns, in order.
std::vector<std::size_t> withCompanions(std::span<const std::size_t> objects, const Survey& survey);

/// The tiles of switches whose stored ID is the address of no switch, by that ID.
std::map<std::int32_t, Cell> switchesByStaleId(const Survey& survey);
/// Puts moved copies in the place of objects, by their indexes. Links follow the switches among them.
void replaceWithMoved(Draft& draft, std::vector<std::pair<std::size_t, Object>> moved);

/// Targets that are not set stay so.
void moveTargets(Object& object, const std::function<Cell(Cell)>& moved);

/// Whether `tile` can go on a cell without wiping out terrain: the cell is bare ground, or what a bridge
/// spans.
bool canTake(const Survey& survey, Cell cell, TileId tile);

/// Moves each by a distance in pixels, or fails if one would leave the map or put its tile on anything but
/// bare ground.
Result<void> moveObjects(Draft& draft, std::span<const std::size_t> objects, Cell pixels);

/// Moves the objects on some tiles along with those. The tiles themselves are the caller's to paint.
void moveWithTiles(Draft& draft, std::span<const CellMove> moves);

/// Removes the objects that own a tile which is about to be replaced.
void clearTile(Draft& draft, Cell cell);

/// A switch, brick stack or giant rock takes its tiles with it.
void deleteObjects(Draft& draft, std::span<const std::size_t> objects);

} // namespace maze::gruntz
