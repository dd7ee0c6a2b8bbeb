#pragma once

#include "libmaze/gruntz/level.h"

/// What an editor shows, asks or warns of while a designer places things.
namespace maze::gruntz {

/// A prototype as it would look on tile 0, 0: a megaphone has the next call order.
Object asPlaced(Object prototype, const Level& level);

/// The object that placing the prototype on a tile would replace. Null if there is none.
const Object* objectReplacedBy(const Object& prototype, Cell tile, const Level& level);

/// Whether a new one is of no use until it is linked to a tile.
bool needsDestination(const Object& prototype);

/// What a map's own table makes of a tile, where that is not what its picture promises.
enum class Surprise : std::uint8_t { None, Walkable, NotWalkable };
Surprise surpriseIn(TileId tile, const Level& level);

} // namespace maze::gruntz
