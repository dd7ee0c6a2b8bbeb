#pragma once

#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/property.h"
#include "libmaze/gruntz/objects/survey.h"

namespace maze::gruntz {

/// How a value is kept in an object.
enum class Storage : std::uint8_t {
    // In `word`.
    Number,
    Milliseconds,
    Flag,
    /// As the one bit of `mask`.
    Bit,
    CallOrder,
    /// The column in `word` and the row in `row`.
    Target,
    // Elsewhere.
    Position,
    Item,
    Heading,
    Orientation,
    ImageSet,
    Animation,
    Note,
    /// The addresses in its slots.
    Switches,
    /// The triggers that list this switch.
    Triggers,
    Waypoints
};

/// One thing that an object's logic makes of its numbers and strings.
struct Meaning {
    std::string_view key;
    Storage storage = Storage::Number;
    Word word = Word::Id;
    Word row = Word::Id;
    int mask = 0;
    Text label;
    Text help = {};
    /// What 0 means, where it is special.
    Text zeroLabel = {};
    ChoiceList list = ChoiceList::None;
    Text unit = {};
    Text unitOfOne = {};
    int maximum = std::numeric_limits<int>::max();

    /// For `Storage::Target`.
    TileProperty target() const { return {word, row}; }

    /// Whether the game can cope with the value in `word`. Only what has no check of its own is judged.
    bool allows(int value) const;
};

/// Those that apply to this object, given its logic, its item and the tile under it. Its other numbers are
/// unused.
std::vector<const Meaning*> meaningsOf(const Object& object, const Survey& survey);

/// Those that hold tiles other than the object's own.
std::vector<TileProperty> targetPropertiesOf(const Object& object);

} // namespace maze::gruntz
