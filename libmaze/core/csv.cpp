#include "libmaze/core/csv.h"

#include <csv.h>

#include <algorithm>

namespace maze {
namespace {

/// Apostrophes in front count too, so that text which has its own comes back with them.
bool looksLikeFormula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(cell[first]) != std::string_view::npos;
}

struct RowCollector {
    char separator = ',';
    std::vector<CsvRow> rows = {};
    CsvRow row = {1, {}};
    /// The first row in which an open quotation mark has swallowed the rows after it.
    int runawayLine = 0;

    static void takeCell(void* start, std::size_t length, void* collector) {
        auto& self = *static_cast<RowCollector*>(collector);
        std::string cell = length == 0 ? std::string() : std::string(static_cast<const char*>(start), length);
        const std::size_t lineEnd = cell.find_first_of("\r\n");
        if (self.runawayLine == 0 && lineEnd != std::string::npos && cell.find('"') != std::string::npos &&
            cell.find(self.separator) < lineEnd && cell.find(self.separator, lineEnd) != std::string::npos) {
            self.runawayLine = self.row.line;
        }
        if (cell.starts_with('\'') && looksLikeFormula(cell)) {
            cell.erase(0, 1);
        }
        self.row.cells.push_back(std::move(cell));
    }

    static void endRow(int /*terminator*/, void* collector) {
        auto& self = *static_cast<RowCollector*>(collector);
        if (std::ranges::any_of(self.row.cells, [](const std::string& cell) { return !cell.empty(); })) {
            self.rows.push_back(self.row);
        }
        self.row.cells.clear();
    }
};

std::string enclosed(const std::string& cell) {
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '"');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

} // namespace

Result<std::vector<CsvRow>> parseCsv(std::string_view text, char separator, CsvQuotes quotes) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT_FINI);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_quote(&parser, quotes == CsvQuotes::EncloseCells ? CSV_QUOTE : 0);
    csv_set_blk_size(&parser, text.size() + 1);
    RowCollector collector{separator};
    // Line by line, since the library does not count them.
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t end = std::min(text.size() - 1, text.find_first_of("\r\n"));
        const std::size_t length = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        if (collector.row.cells.empty() && parser.entry_pos == 0) {
            collector.row.line = line;
        }
        csv_parse(&parser, text.data(), length, RowCollector::takeCell, RowCollector::endRow, &collector);
        text.remove_prefix(length);
    }
    const bool isClosed = csv_fini(&parser, RowCollector::takeCell, RowCollector::endRow, &collector) == 0;
    if (!isClosed || collector.runawayLine != 0) {
        return fail(Text::tr("a cell starts with a quotation mark, but does not end with one"),
                    collector.runawayLine != 0 ? collector.runawayLine : collector.row.line);
    }
    return std::move(collector.rows);
}

std::string formatCsv(std::span<const std::vector<std::string>> rows, char separator) {
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data()) {
                text += separator;
            }
            const std::string guarded = looksLikeFormula(cell) ? '\'' + cell : cell;
            // A spreadsheet may expect any of the separators.
            const bool needsQuotes = guarded.find_first_of(",;\t\"\r\n") != std::string::npos;
            text += needsQuotes ? enclosed(guarded) : guarded;
        }
        text += "\r\n";
    }
    return text;
}

} // namespace maze
