#pragma once

#include "libmaze/challenge/format/entries.h"
#include "libmaze/challenge/format/line_file.h"

/// Finding the entries in a file whose exact layout nobody has documented.
namespace maze::challenge {

/// The line of each entry, from 0.
using LineMap = std::array<int, entryCount>;
inline constexpr int notLocated = -1;

/// The best first.
enum class Layout : std::uint8_t { LabelAbove, LabelBelow, ByOrder, Bare };
inline constexpr std::size_t layoutCount = 4;

struct Fit {
    LineMap lines{};
    /// How much the values look like those of a room.
    int score = 0;
};

/// For each layout, how it fits the file; none where it does not.
std::array<std::optional<Fit>, layoutCount> fitsOf(const LineFile& file);

/// In lower case, with only letters and digits, and no digits at the start.
std::string normalised(std::string_view label);

/// For each normalised label, the line of its value among lines `first` up to `end`, with labels above their
/// values. That may be the line after the file's last.
std::vector<int> locateBelowLabels(const LineFile& file, std::span<const std::string> labels,
                                   std::size_t first, std::size_t end);

/// An empty room in Mazewright's own layout.
Bytes defaultRoomBytes();

} // namespace maze::challenge
