#pragma once

#include "libmaze/gruntz/objects/survey.h"

/// The names of scenery and sounds. Without the game's archive we know only those that maps have shown.
namespace maze::gruntz {

/// The original editor's own marker, which the game has in every area.
inline constexpr std::string_view noteImageSet = "GAME_WAPWORLDONLY_TRIGGER";
Object makeNote();

/// "Tree 2" for LEVEL_TREE2.
Text nameOfResource(std::string_view name);
/// That of its picture, or of its sound.
Text nameOfDecoration(const Object& object);

/// Those that the area is known to have, and those that this map uses.
std::set<std::string> sceneryNames(const Survey& survey);
std::set<std::string> soundNames(const Survey& survey);

} // namespace maze::gruntz
