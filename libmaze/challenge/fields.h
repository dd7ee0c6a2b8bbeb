#pragma once

#include "libmaze/challenge/level.h"

namespace maze::challenge {

/// The exits, scoring and secrets.
std::vector<Field> mazeFields(const Level& level);
std::optional<std::string> mazeValue(const Maze& maze, std::string_view key);
Result<void> setMazeValue(Maze& maze, std::span<const Field> fields, std::string_view key,
                          std::string_view value);

std::unique_ptr<LevelObject> roomFields(Level& level, std::size_t index);

/// Every room, in order, after a choice for none.
std::vector<Choice> roomChoices(const Maze& maze);
/// The pictures are named by the number of their kind, a colon and the name.
std::vector<Choice> nameChoices(Media media, const Level& level);

/// A list of room numbers as this maze writes them.
std::string roomListFor(const Maze& maze, std::string_view list);

/// What the values with a syntax of their own are, so that an editor can offer more than a line of text.
namespace topic {
inline constexpr std::string_view question = "question";
inline constexpr std::string_view answers = "answers";
inline constexpr std::string_view ranges = "ranges";
inline constexpr std::string_view nums = "nums";
inline constexpr std::string_view formula = "formula";
inline constexpr std::string_view scene = "scene";
inline constexpr std::string_view walls = "walls";
inline constexpr std::string_view rooms = "rooms";
inline constexpr std::string_view passages = "passages";
} // namespace topic

} // namespace maze::challenge
