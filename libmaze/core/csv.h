#pragma once

#include "libmaze/core/result.h"

#include <span>

/// Tables as spreadsheets save and copy them. All text is UTF-8.
namespace maze {

struct CsvRow {
    /// Where it starts, from 1.
    int line = 0;
    std::vector<std::string> cells;
};

/// On the clipboard, Excel leaves a cell that starts with a quotation mark as it is.
enum class CsvQuotes : std::uint8_t { EncloseCells, AreText };

/// Rows without any text are left out, and what `formatCsv` does against formulas is taken back.
Result<std::vector<CsvRow>> parseCsv(std::string_view text, char separator,
                                     CsvQuotes quotes = CsvQuotes::EncloseCells);

/// A cell that a spreadsheet would take for a formula gets an apostrophe in front.
std::string formatCsv(std::span<const std::vector<std::string>> rows, char separator);

} // namespace maze
