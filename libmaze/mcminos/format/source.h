#pragma once

#include "libmaze/mcminos/format/settings.h"
#include "libmaze/mcminos/format/syntax.h"

#include <map>

namespace maze::mcminos {

/// A level file, and everything that the game reads from it. The bytes are the only truth: after an edit
/// they are read again, so what the editor shows is what the next reader of the file gets.
class Source {
public:
    explicit Source(Bytes bytes);

    const TextFile& file() const { return file_; }
    std::span<const Entry> entries() const { return entries_; }
    /// The entry that wins.
    const Entry* find(std::string_view key) const;
    /// Empty if there is no such entry.
    std::string_view valueOf(std::string_view key) const;
    const Settings& settings() const { return settings_; }

    bool hasGrid() const;
    /// The grid's lines as typed, whatever the level's size.
    std::span<const TextRange> rows() const { return rows_; }
    /// The line that holds row `y`, counted from 1; 0 if there is none.
    int lineOfRow(int y) const;
    /// The grid, cut and padded to the level's size. Empty if that size is invalid.
    const Plane& plane() const { return plane_; }
    Tile tileAt(Cell cell) const { return tileOf(plane_.tiles[cell]); }
    /// The start that counts: the last in reading order.
    std::optional<Cell> playerStart() const;

    /// Fails if the level is larger than we handle.
    Result<void> withinLimits() const;

private:
    void readGrid();

    TextFile file_;
    std::vector<Entry> entries_;
    std::map<std::string, std::size_t, std::less<>> winners_;
    Settings settings_;
    std::vector<TextRange> rows_;
    Plane plane_;
};

} // namespace maze::mcminos
