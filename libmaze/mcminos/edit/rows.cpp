#include "libmaze/mcminos/edit/rows.h"

#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/format/accidents.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {
namespace {

/// The grid as a block of lines, and the size that the header gives it.
struct Rows {
    const Source& source;
    const TextFile& file;
    const Entry& entry;
    std::size_t width;
    std::size_t height;

    /// Those that are typed and count.
    std::span<const TextRange> played() const {
        return source.rows().first(std::min(height, source.rows().size()));
    }
    std::size_t lineOf(std::size_t y) const { return entry.line + 1 + y; }
};

using RowEditor = std::function<std::vector<TextEdit>(const Rows&)>;

Result<Change> ensureBlock(Level& level) {
    const Entry* const grid = level.source().find(gridKey);
    if (grid == nullptr) {
        return addGrid(level);
    }
    return grid->isBlock() ? Change() : makeBlock(level, *grid, grid->value);
}

Result<Change> editRows(Level& level, const RowEditor& editor) {
    const Size size = level.source().plane().tiles.size();
    if (size.empty()) {
        return fail(Text::tr("The level has no valid size. Fix that problem first."));
    }
    return applyAll(level, {[&](maze::Level&) { return ensureBlock(level); },
                            [&](maze::Level&) {
                                const Source& source = level.source();
                                return level.edit(editor({source, source.file(), *source.find(gridKey),
                                                          static_cast<std::size_t>(size.width),
                                                          static_cast<std::size_t>(size.height)}));
                            }});
}

Result<void> storable(CellEdit edit) {
    const char32_t character = characterOf(tileOf(edit.tile));
    if (character == U'#' && edit.cell.x == 0) {
        return fail(Text::tr("A row cannot begin with #, since that ends the grid."));
    }
    if (character == U'\n' || character == U'\r' || character == U'\0') {
        return fail(Text::tr("A line break or a zero byte cannot be a tile."));
    }
    return {};
}

/// `edits` are in reading order.
std::vector<TextEdit> cellEdits(const Rows& rows, std::span<const CellEdit> edits) {
    const auto typed = rows.source.rows();
    std::vector<TextEdit> result;
    std::vector<std::u32string> newRows;
    for (const CellEdit& edit : edits) {
        const auto x = static_cast<std::size_t>(edit.cell.x);
        const auto y = static_cast<std::size_t>(edit.cell.y);
        const char32_t character = characterOf(tileOf(edit.tile));
        if (y >= typed.size()) {
            newRows.resize(y - typed.size() + 1, std::u32string(rows.width, U' '));
            newRows.back()[x] = character;
        } else if (const TextRange row = typed[y]; x < row.size()) {
            result.push_back({{row.begin + x, row.begin + x + 1}, {character}});
        } else {
            if (result.empty() || result.back().range.begin != row.end) {
                result.push_back({{row.end, row.end}, {}});
            }
            result.back().replacement.resize(x - row.size(), U' ');
            result.back().replacement += character;
        }
    }
    result.push_back(insertLines(rows.file, rows.entry.valueEnd, newRows));
    return result;
}

std::vector<TextEdit> resizedRows(const Rows& rows, const TileGrid& tiles, int firstOldRow) {
    const auto old = rows.played();
    std::vector<std::u32string> lines(static_cast<std::size_t>(tiles.height()));
    for (const Cell cell : tiles.cells()) {
        lines[static_cast<std::size_t>(cell.y)] += characterOf(tileOf(tiles[cell]));
    }
    // Rows that stay are edited in place, so that each keeps its line ending and its overhang.
    const auto count = static_cast<int>(old.size());
    const auto keptBegin = static_cast<std::size_t>(std::clamp(-firstOldRow, 0, count));
    const auto keptEnd = static_cast<std::size_t>(std::clamp(tiles.height() - firstOldRow, 0, count));
    if (keptBegin == keptEnd) {
        return {replaceLines(rows.file, rows.lineOf(0), rows.lineOf(old.size()), lines)};
    }
    std::span<const std::u32string> rest = lines;
    const auto above = static_cast<std::size_t>(std::max(firstOldRow, 0));
    std::vector<TextEdit> edits{
        replaceLines(rows.file, rows.lineOf(0), rows.lineOf(keptBegin), rest.first(above))};
    rest = rest.subspan(above);
    for (const TextRange row : old.first(keptEnd).subspan(keptBegin)) {
        edits.push_back({{row.begin, std::min(row.end, row.begin + rows.width)}, rest.front()});
        rest = rest.subspan(1);
    }
    edits.push_back(replaceLines(rows.file, rows.lineOf(keptEnd), rows.lineOf(old.size()), rest));
    return edits;
}

} // namespace

Result<Change> writeCells(Level& level, std::vector<CellEdit> edits) {
    if (edits.empty()) {
        return Change();
    }
    for (const CellEdit& edit : edits) {
        if (const auto allowed = storable(edit); !allowed) {
            return fail(allowed.error());
        }
    }
    std::ranges::sort(edits, {}, &CellEdit::cell);
    return editRows(level, [&](const Rows& rows) { return cellEdits(rows, edits); });
}

Result<Change> resizeGrid(Level& level, Size size, Cell offset) {
    if (size.empty() || size.width > longestSide || size.height > longestSide) {
        return fail(Text::tr("Width and height must be from 1 to %1.").arg(longestSide));
    }
    const TileGrid& old = level.source().plane().tiles;
    if (size == old.size() && offset == Cell{}) {
        return Change();
    }
    TileGrid tiles(size, idOf(Tile::Floor));
    for (const Cell cell : tiles.cells().intersected({offset, old.size()})) {
        tiles[cell] = old[cell - offset];
        if (const auto allowed = storable({cell, tiles[cell]}); !allowed) {
            return fail(allowed.error());
        }
    }
    const auto setSide = [&](std::string_view key, int from, int to) -> Operation {
        return [&level, key, from, to](maze::Level&) {
            return from == to ? Change() : setEntry(level, key, std::to_string(to));
        };
    };
    const RowEditor editor = [&](const Rows& rows) { return resizedRows(rows, tiles, offset.y); };
    return applyAll(level,
                    {[&](maze::Level&) { return editRows(level, editor); },
                     setSide("LWID", old.width(), size.width), setSide("LHI", old.height(), size.height)});
}

Result<Change> addGrid(Level& level) {
    const Source& source = level.source();
    if (const Entry* const swallower = gridSwallower(source)) {
        return fail(Text::tr("A block has swallowed the level's grid. Fix that problem first."),
                    swallower->lineNumber());
    }
    std::vector<std::u32string> lines;
    if (!source.entries().empty() && source.entries().back().isBlock() &&
        !source.entries().back().terminated) {
        lines.emplace_back(U"#");
    }
    lines.push_back(fromUtf8(gridKey) + U":");
    const Size size = source.plane().tiles.size();
    lines.insert(lines.end(), static_cast<std::size_t>(size.height),
                 std::u32string(static_cast<std::size_t>(size.width), U' '));
    lines.emplace_back(U"#");
    return level.edit({insertLines(source.file(), source.file().lines().size(), lines)});
}

Result<Change> padRows(Level& level) {
    return editRows(level, [](const Rows& rows) {
        std::vector<TextEdit> edits;
        for (const TextRange row : rows.played()) {
            edits.push_back(
                {{row.end, row.end}, std::u32string(rows.width - std::min(row.size(), rows.width), U' ')});
        }
        return edits;
    });
}

Result<Change> trimRows(Level& level) {
    return editRows(level, [](const Rows& rows) {
        std::vector<TextEdit> edits;
        for (const TextRange row : rows.played()) {
            edits.push_back({{std::min(row.end, row.begin + rows.width), row.end}, {}});
        }
        return edits;
    });
}

Result<Change> addMissingRows(Level& level) {
    return editRows(level, [](const Rows& rows) {
        const std::vector lines(rows.height - rows.played().size(), std::u32string(rows.width, U' '));
        return std::vector{insertLines(rows.file, rows.entry.valueEnd, lines)};
    });
}

Result<Change> dropExcessRows(Level& level) {
    return editRows(level, [](const Rows& rows) {
        return std::vector{
            replaceLines(rows.file, rows.lineOf(rows.played().size()), rows.entry.valueEnd, {})};
    });
}

Result<Change> fitRows(Level& level) {
    const RowEditor dropBareFloor = [](const Rows& rows) {
        const auto filledEnd = [&](TextRange row) {
            return row.begin + rows.file.text(row).find_last_not_of(U' ') + 1;
        };
        const auto typed = rows.source.rows();
        std::size_t kept = typed.size();
        while (kept > rows.height && filledEnd(typed[kept - 1]) == typed[kept - 1].begin) {
            --kept;
        }
        std::vector<TextEdit> edits;
        for (const TextRange row : typed.first(kept)) {
            edits.push_back(
                {{std::min(row.end, std::max(filledEnd(row), row.begin + rows.width)), row.end}, {}});
        }
        edits.push_back(replaceLines(rows.file, rows.lineOf(kept), rows.entry.valueEnd, {}));
        return edits;
    };
    return applyAll(level, {[&](maze::Level&) { return editRows(level, dropBareFloor); },
                            [&](maze::Level&) { return padRows(level); },
                            [&](maze::Level&) { return addMissingRows(level); }});
}

} // namespace maze::mcminos
