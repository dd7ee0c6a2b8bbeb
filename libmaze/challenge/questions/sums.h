#pragma once

#include "libmaze/challenge/format/room.h"

/// Between sums as they are written at school and the game's number challenges, which work from left to right
/// and have no literal numbers.
namespace maze::challenge {

/// A number challenge.
struct Sum {
    /// With NUM1 and so on.
    std::string text;
    /// The items of the room's ranges.
    std::vector<std::string> ranges;
    Formula formula;

    RoomFile::Values values() const;
};

/// None unless its ranges and formula are sound.
std::optional<Sum> sumOf(const RoomFile& room);

/// Whether a question has a range such as [2-9].
bool hasTypedRange(std::string_view question);
/// Whether an answer is a formula, which it is if it speaks of a NUM.
bool isTypedFormula(std::string_view answer);

/// Each range in `question` becomes a NUM, after those in `ranges`. Without a `formula`, the sum that the
/// question shows is taken. Either is put into the order in which the game gets the result that school
/// arithmetic does; it fails if there is no such order.
Result<Sum> parseSum(std::string_view question, std::string_view formula,
                     std::vector<std::string> ranges = {});

/// A room's sum with another formula. The question stays as it is.
Result<RoomFile::Values> withTypedFormula(const RoomFile& room, std::string_view formula);

/// With brackets where school arithmetic needs them. `names` stand for NUM1 and so on, as far as they go.
std::string schoolText(const Formula& formula, std::span<const std::string> names = {});

/// What `parseSum` turns into this sum. The formula is empty where the question says it all,
/// and just the result where nothing is drawn.
struct TypedSum {
    std::string question;
    std::string formula;
};
TypedSum typedFormOf(const Sum& sum);

/// Whether both give the same results. NUMs of one number and range get the same draws.
bool agree(const Sum& one, const Sum& other);

} // namespace maze::challenge
