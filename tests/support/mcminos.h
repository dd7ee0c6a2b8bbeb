#pragma once

#include "libmaze/mcminos/level.h"

namespace testing {

/// A titled level of the grid's size. Rows are separated by `/`.
std::string levelText(std::string_view grid, std::string_view header = {});

/// The level's cells in the same form.
std::string gridOf(const maze::Level& level);

std::string bytesOf(const maze::Level& level);

/// The codes of the level's problems, sorted and separated by spaces.
std::string codesOf(const maze::Level& level, bool hints = false);

std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace testing
