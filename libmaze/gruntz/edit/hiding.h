#pragma once

#include "libmaze/gruntz/edit/draft.h"

/// What comes to be under a rock is hidden there, whichever of the two came first.
namespace maze::gruntz {

/// The object that says what a rock hides, which is added if need be; none if there is no rock.
std::optional<std::size_t> hiderFor(Draft& draft, Cell tile);

/// If the object is an item that can be hidden and lies on a rock, hides it. Fails if the rock hides another.
Result<void> hideIfOnRock(Draft& draft, std::size_t index);

/// For rocks that have just been painted on `edits`: hides the items, switches and wired tiles of `before`.
void hideUnderNewRocks(Draft& draft, const Survey& before, std::span<const CellEdit> edits);

} // namespace maze::gruntz
