#pragma once

#include "libmaze/gruntz/format/object.h"

#include <vector>

/// An object's ID is the address of its tile, and links name switches by it.
namespace maze::gruntz {

constexpr std::int32_t addressOf(Cell tile) {
    return static_cast<std::int32_t>((static_cast<std::uint32_t>(tile.x) * 256) +
                                     static_cast<std::uint32_t>(tile.y));
}

constexpr Cell tileAt(std::int32_t address) {
    return {address >> 8, address & 0xFF};
}

/// Whether the logic keeps a target in Speed X and Y, where others keep their own tile.
bool keepsTargetInSpeed(const Object& object);

/// What the original editor's CalcCowID button does, but sparing a target.
void calcCowId(Object& object);

/// The same for one of `objects`. If it is a switch, links to its old ID follow it, unless that is the
/// address of another switch.
void calcCowId(std::vector<Object>& objects, std::size_t index);

void centreOn(Object& object, Cell tile);

/// A new object with its numbers right for the tile.
Object makeObject(std::string_view logic, std::string_view imageSet, Cell tile);

} // namespace maze::gruntz
