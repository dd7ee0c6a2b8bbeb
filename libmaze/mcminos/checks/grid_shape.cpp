#include "libmaze/mcminos/checks/report.h"
#include "libmaze/mcminos/edit/rows.h"
#include "libmaze/mcminos/format/accidents.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {
namespace {

constexpr int documentedSide = 50;

/// The length of each typed row, without the spaces at its end.
std::vector<int> filledLengths(const Source& source) {
    std::vector<int> lengths;
    for (const TextRange row : source.rows()) {
        lengths.push_back(static_cast<int>(source.file().text(row).find_last_not_of(U' ') + 1));
    }
    return lengths;
}

/// The fix that sets a side, if that size can be had, and then the others.
std::vector<Fix> sideFixes(std::string_view key, int value, std::vector<Fix> others,
                           Fix::When when = Fix::When::OnRequest) {
    if (value >= 1 && value <= longestSide) {
        others.insert(others.begin(), setKeyFix(key, value, when));
    }
    return others;
}

void checkSize(Report& report) {
    const Size size = report.settings.topology.size;
    std::size_t widest = 0;
    for (const TextRange row : report.source.rows()) {
        widest = std::max(widest, row.size());
    }
    const auto check = [&](std::string_view key, int side, std::size_t typed) {
        if (side < 1) {
            report.add(kinds::sizeInvalid,
                       Text::tr("%1 is %2, but a level needs at least one cell").arg(key).arg(side),
                       report.at(key), sideFixes(key, static_cast<int>(typed), {}, Fix::When::Unasked));
        }
    };
    check("LWID", size.width, widest);
    check("LHI", size.height, report.source.rows().size());
    if (size.width > documentedSide || size.height > documentedSide) {
        report.add(
            kinds::sizeOver50,
            Text::tr("The level is %1 × %2; the game's manual allows 50 × 50, though larger levels run")
                .arg(size.width)
                .arg(size.height),
            report.at(size.width > documentedSide ? "LWID" : "LHI"));
    }
}

void checkWidths(Report& report, std::span<const int> filled) {
    const Size size = report.settings.topology.size;
    std::vector<Cell> longRows;
    std::vector<Cell> shortRows;
    int widest = 0;
    for (int y = 0; y < size.height && y < std::ssize(filled); ++y) {
        const auto row = static_cast<std::size_t>(y);
        widest = std::max(widest, filled[row]);
        if (filled[row] > size.width) {
            longRows.push_back({size.width - 1, y});
        }
        if (const auto length = static_cast<int>(report.source.rows()[row].size()); length < size.width) {
            shortRows.push_back({length, y});
        }
    }
    if (!longRows.empty()) {
        report.add(
            kinds::rowTooLong,
            Text::tr("Rows are up to %1 cells long, but the game drops what lies beyond the width of %2")
                .arg(widest)
                .arg(size.width),
            report.at(std::move(longRows)),
            sideFixes("LWID", widest, {makeFix(Text::tr("Trim the rows"), trimRows)}));
    }
    if (!shortRows.empty()) {
        report.add(kinds::rowShort,
                   Text::tr("Some rows are shorter than the level; the game fills them with floor"),
                   report.at(std::move(shortRows)), {makeFix(Text::tr("Pad the rows"), padRows)});
    }
}

void checkHeight(Report& report, std::span<const int> filled) {
    const int height = report.settings.topology.size.height;
    const auto typed = static_cast<int>(filled.size());
    int used = typed;
    while (used > 0 && filled[static_cast<std::size_t>(used - 1)] == 0) {
        --used;
    }
    if (used > height) {
        report.add(kinds::rowsExcess,
                   Text::tr("The grid has %1 rows, but the game drops those beyond the height of %2")
                       .arg(used)
                       .arg(height),
                   {report.source.lineOfRow(height), "LHI", {}},
                   sideFixes("LHI", used, {makeFix(Text::tr("Drop the extra rows"), dropExcessRows)}));
    }
    if (typed < height) {
        report.add(kinds::rowsMissing,
                   Text::tr("The grid has only %1 of its %2 rows; the game fills the rest with floor")
                       .arg(typed)
                       .arg(height),
                   {report.at(gridKey).line, "LHI", {}},
                   sideFixes("LHI", typed, {makeFix(Text::tr("Add rows of floor"), addMissingRows)}));
    }
}

} // namespace

void checkGridShape(Report& report) {
    checkSize(report);
    if (const Entry* const swallower = gridSwallower(report.source)) {
        report.add(kinds::gridMissing,
                   Text::tr("The game finds no grid and crashes: the block on line %1 swallows it")
                       .arg(swallower->lineNumber()),
                   placeOf(*swallower), swallowFixes(report, *swallower));
    } else if (!report.source.hasGrid()) {
        report.add(kinds::gridMissing, Text::tr("The level has no grid, so the game crashes"), {},
                   {makeFix(Text::tr("Add an empty grid"), addGrid)});
    } else if (!report.settings.topology.size.empty()) {
        const std::vector<int> filled = filledLengths(report.source);
        checkWidths(report, filled);
        checkHeight(report, filled);
    }
}

} // namespace maze::mcminos
