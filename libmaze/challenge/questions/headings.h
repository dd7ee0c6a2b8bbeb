#pragma once

#include "libmaze/core/csv.h"

/// What the columns of a question table hold.
namespace maze::challenge {

enum class Heading : std::uint8_t {
    Room,
    Question,
    Answer,
    /// One of several to choose from, of which the answer names the right one.
    Option,
    Points,
    Challenger,
    Other
};
using Headings = std::vector<Heading>;

/// None if the row is no header.
std::optional<Headings> headerIn(const CsvRow& row);

/// For a table without a header, which need not start in the first column and may number its rows.
Headings usualHeadings(std::span<const CsvRow> rows);

} // namespace maze::challenge
