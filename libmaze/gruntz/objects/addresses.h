#pragma once

#include "libmaze/gruntz/objects/logic_table.h"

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

/// What the original editor's CalcCowID button does, but sparing a target.
void calcCowId(Object& object);

/// The same for one of `objects`. If it is a switch, links to its old ID follow it, unless that is the
/// address of another switch.
void calcCowId(std::span<Object> objects, std::size_t index);
void calcCowIds(std::span<Object> objects, std::span<const std::size_t> indexes);

constexpr Cell pixelsOf(Cell tiles) {
    return {tiles.x * tileSide, tiles.y * tileSide};
}

/// A file can hold any number, so sums with those must not overflow.
constexpr Cell wrappingSum(Cell a, Cell b) {
    const auto sum = [](int one, int other) {
        return static_cast<int>(static_cast<unsigned>(one) + static_cast<unsigned>(other));
    };
    return {sum(a.x, b.x), sum(a.y, b.y)};
}

void centreOn(Object& object, Cell tile);
/// Also does CalcCowID.
void shiftBy(Object& object, Cell pixels);

/// The addresses in an object's list of switches.
std::vector<std::int32_t> switchesOf(const Object& object);
/// Leaves no holes in the list.
void setSwitches(Object& object, std::span<const std::int32_t> addresses);

/// The times, in milliseconds, that new triggers get.
inline constexpr int usualTriggerTime = 2000;
inline constexpr int usualTimerTime = 5000;
inline constexpr int usualSecretTime = 10000;

/// A new object with its numbers right for the tile.
Object makeObject(Logic logic, std::string_view imageSet, Cell tile);
/// With the logic's usual image set.
Object makeObject(Logic logic, Cell tile);

} // namespace maze::gruntz
