#pragma once

#include "libmaze/gruntz/edit/draft.h"

namespace maze::gruntz {

/// An entry of the palette: an object with values that work.
struct Prototype {
    Object object;
    Text label;
    Text help;
    Text group;
};

/// Those of a group stand together.
std::span<const Prototype> prototypes();

/// Puts a new object on the middle of a tile, in the place of one that cannot share it. An item that is put
/// on a rock is hidden there, in the place of what the rock hid.
Result<void> place(Draft& draft, Object object, Cell tile);

/// Places a new megaphone, and gives it that place in the queue, counted from 0.
Result<void> insertMegaphone(Draft& draft, Cell tile, std::size_t placeInQueue);

/// Makes an icon show, or a rock hide, another item. Numbers that change their meaning get fitting values.
void setItem(Object& object, int id, std::span<const Object> all);

} // namespace maze::gruntz
