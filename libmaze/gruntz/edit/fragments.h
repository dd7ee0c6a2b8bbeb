#pragma once

#include "libmaze/core/fragment.h"
#include "libmaze/gruntz/edit/clipping.h"

/// Between a clipping, which edits work with, and the form that all games share.
namespace maze::gruntz {

Fragment fragmentOf(const Clipping& clipping);
/// The fragment must be of this game.
Result<Clipping> clippingIn(const Fragment& fragment);

} // namespace maze::gruntz
