#pragma once

#include "libmaze/gruntz/format/object.h"

/// A property says where an object keeps one value, and of what type that is. Calling it reads the value.
/// Values are as the file has them, so they can be out of range.
namespace maze::gruntz {

struct NumberProperty {
    Word word = Word::Id;

    int operator()(const Object& object) const { return object[word]; }
    void set(Object& object, int value) const { object[word] = value; }
};

/// In milliseconds.
struct TimeProperty {
    Word word = Word::Id;

    int operator()(const Object& object) const { return object[word]; }
    void set(Object& object, int milliseconds) const { object[word] = milliseconds; }
};

struct FlagProperty {
    Word word = Word::Id;

    bool operator()(const Object& object) const { return object[word] != 0; }
    void set(Object& object, bool value) const { object[word] = value ? 1 : 0; }
};

/// A tile of the map. Where that is a target, 0, 0 stands for none.
struct TileProperty {
    Word column = Word::Id;
    Word row = Word::Id;

    Cell operator()(const Object& object) const { return object.pairAt(column, row); }
    void set(Object& object, Cell tile) const { object.setPair(column, row, tile); }

    friend bool operator==(TileProperty, TileProperty) = default;
};

} // namespace maze::gruntz
