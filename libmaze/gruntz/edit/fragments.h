#pragma once

#include "libmaze/core/fragment.h"
#include "libmaze/gruntz/edit/clipping.h"

/// Between a clipping, which edits work with, and the form that all games share.
namespace maze::gruntz {

/// `area` is that of the map from which it comes.
Fragment fragmentOf(const Clipping& clipping, int area);
/// With the numbers that its terrain has in `area`. The fragment must be of this game.
Result<Clipping> clippingIn(const Fragment& fragment, int area);

} // namespace maze::gruntz
