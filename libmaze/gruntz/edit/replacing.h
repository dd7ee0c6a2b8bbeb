#pragma once

#include "libmaze/gruntz/edit/draft.h"

namespace maze::gruntz {

/// What a designer searches for: objects with the same words are of a kind, hidden or not.
Text kindOfObject(const Object& object, const Survey& survey);

/// Puts the prototype in the place of each. A hidden item stays hidden, and teams and notes are kept.
Result<void> replaceObjects(Draft& draft, std::span<const std::size_t> objects, const Object& prototype);

} // namespace maze::gruntz
