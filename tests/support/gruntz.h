#pragma once

#include "libmaze/gruntz/level.h"

namespace testing {

/// A new Questz map of 28 by 16 tiles, to add to. Its own three objects stand in row 8.
struct Map : maze::gruntz::Wwd {
    using Values = std::initializer_list<std::pair<maze::gruntz::Word, int>>;

    Map();
    std::vector<maze::gruntz::Object>& objects() { return planes.back().objects; }

    Map& tile(maze::Cell cell, int number);
    Map& add(std::string_view logic, maze::Cell cell, Values values = {}, std::string_view imageSet = {});
    /// `name` is the end of the icon's image set.
    Map& icon(std::string_view name, maze::Cell cell, Values values = {});
    Map& megaphone(maze::Cell cell, int order, int item);
};

} // namespace testing
