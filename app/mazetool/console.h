#pragma once

#include <span>
#include <string>
#include <vector>

/// What a Unix shell and terminal do for a program, and on Windows it must do itself.
namespace mazetool {

/// In UTF-8, without the program's name.
std::vector<std::string> argumentsOf(std::span<char*> given);

/// Makes the output the same bytes on every system.
void keepLineEndsAsTheyAre();

/// On Windows, the paths that a pattern with `*` or `?` matches, in order. Otherwise, or if there are none,
/// the pattern itself.
std::vector<std::string> expandWildcards(const std::string& pattern);

} // namespace mazetool
