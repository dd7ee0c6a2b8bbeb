#pragma once

#include "libmaze/core/text.h"
#include "libmaze/gruntz/format/object.h"

namespace maze::gruntz {

/// Every logic that the game knows, its internal ones included.
std::span<const std::string> knownLogics();

/// Scenery and sounds, which keep their exact position.
bool isDecoration(const Object& object);

enum class ValueKind : std::uint8_t {
    Number,
    Milliseconds,
    Team,
    Behaviour,
    Tool,
    ToyOrNone,
    ToolOrToy,
    StartItem,
    TeleporterKind,
    Column
};

/// What one of an object's numbers means to its logic.
struct Meaning {
    Word word = Word::Id;
    ValueKind kind = ValueKind::Number;
    Text label;
    /// For a column, the number that holds the row.
    Word row = Word::Id;

    /// Whether the value is in the kind's table or range.
    bool allows(int value) const;
};

/// Those that apply to this object, given its logic and item. Its other numbers are unused.
std::vector<Meaning> meaningsOf(const Object& object);

/// How many slots list switches: 0 for a logic that has no such list.
std::size_t switchSlots(const Object& object);

/// The tiles in the slots of a hazard that follows waypoints.
std::vector<Cell> waypointsOf(const Object& object);

} // namespace maze::gruntz
