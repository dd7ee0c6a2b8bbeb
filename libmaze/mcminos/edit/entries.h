#pragma once

#include "libmaze/mcminos/level.h"

/// Edits of the header. Each touches only the lines of the entry that it is about, and keeps comments.
namespace maze::mcminos {

/// Stores `value` unchecked, as a block if one line cannot hold it. The empty value removes the key.
Result<Change> setEntry(Level& level, std::string_view key, std::string_view value);

/// Removes those entries of `key` that `unwanted` picks.
Result<Change> removeEntries(Level& level, std::string_view key,
                             const std::function<bool(const Entry&)>& unwanted);

Result<Change> renameEntry(Level& level, const Entry& entry, std::string_view key);

/// Rewrites a one-line entry as a block that holds `value`.
Result<Change> makeBlock(Level& level, const Entry& entry, std::string_view value);

/// Gives back the entries that a block has swallowed.
Result<Change> releaseSwallowed(Level& level, const Entry& entry);

/// Turns a stray line such as `LWID 5` into the entry that was meant.
Result<Change> addColon(Level& level, const Entry& stray);

/// Turns a stray line, and those without a colon that follow it, into comments.
Result<Change> commentOutStray(Level& level, const Entry& stray);

/// Makes a block of a one-line entry and the stray lines below it.
Result<Change> joinStray(Level& level, const Entry& entry, const Entry& stray);

/// Replaces the lines from `first` up to `end`, which may be none, and copes with a missing last ending.
TextEdit replaceLines(const TextFile& file, std::size_t first, std::size_t end,
                      std::span<const std::u32string> lines);

inline TextEdit insertLines(const TextFile& file, std::size_t before,
                            const std::vector<std::u32string>& lines) {
    return replaceLines(file, before, before, lines);
}

} // namespace maze::mcminos
