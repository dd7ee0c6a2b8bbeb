#pragma once

#include "libmaze/core/encoding.h"
#include "libmaze/core/json_fwd.h"
#include "libmaze/core/tile_map.h"

namespace maze {

/// A piece that has been copied from a level of any game, to be put into another of that game. It does not
/// depend on the level that it came from.
struct Fragment {
    /// As `Game::id` gives it.
    std::string game;
    /// Where the top left corner of `tiles` was in the level.
    Cell origin = {};
    /// It may be empty, and have gaps.
    Stamp tiles = {};
    /// Objects or rooms at the places that they had, as a JSON object that only the game reads. Null if there
    /// are none.
    std::shared_ptr<const Json> contents = {};
};

Json toJson(const Fragment& fragment);
Result<Fragment> fragmentFromJson(const Json& json);

/// JSON that names its format and version, and that `readFragment` turns back into the same fragment.
Bytes jsonFormOf(const Fragment& fragment);
Result<Fragment> readFragment(std::string_view jsonForm);

} // namespace maze
