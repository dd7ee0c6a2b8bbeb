#pragma once

#include "libmaze/core/geometry.h"
#include "libmaze/core/text.h"

#include <span>

/// The syntax of values, other than numbers and formulas.
namespace maze::challenge {

enum class RoomNumber : std::int32_t {};
inline constexpr RoomNumber entrance{1};

/// Digits, padded or not.
std::optional<RoomNumber> roomNumberOf(std::string_view text);
/// With zeros in front, up to `width`.
std::string padded(RoomNumber number, std::size_t width);

/// The state of a passage. A value that is none of the words counts as None.
enum class Door : std::uint8_t { None, Open, Closed, Hidden, Locked };
inline constexpr std::array allDoors{Door::Open, Door::Closed, Door::Hidden, Door::Locked};
Door doorOf(std::string_view value);
std::string_view wordOf(Door door);
Text nameOf(Door door);

enum class ChallengeKind : std::uint8_t { None, Word, Number };
ChallengeKind challengeKindOf(std::string_view value);

std::optional<Direction> wallOf(std::string_view word);
Text nameOf(Direction wall);
/// None if any is no wall.
std::optional<std::vector<Direction>> wallsOf(std::string_view value);

/// The pieces between separators, each trimmed. A blank value has none.
std::vector<std::string> itemsOf(std::string_view value, char separator = '|');
std::string joined(std::span<const std::string> items, char separator = '|');

/// 0 for a value that is blank or no whole number.
std::int64_t pointsOf(std::string_view value);
bool isWholeNumber(std::string_view value);

/// One wall that is set when a secret is recovered.
struct AddedPassage {
    RoomNumber room{};
    Direction wall = Direction::Up;
    Door door = Door::Open;
    RoomNumber target{};
    std::string type;
};
/// One item of the list. Its fields may come in any order.
std::optional<AddedPassage> addedPassageOf(std::string_view item);
std::string textOf(const AddedPassage& passage, std::size_t width);
/// Those items that can be read.
std::vector<AddedPassage> addedPassagesOf(std::string_view value);

/// Whether a browser can be handed this, as an address on the web and nothing else.
bool isWebAddress(std::string_view value);

} // namespace maze::challenge
