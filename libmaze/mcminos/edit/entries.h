#pragma once

#include "libmaze/mcminos/level.h"

/// Edits of the header. Each touches only the lines of the entry that it is about, and keeps comments.
namespace maze::mcminos {

/// Stores `value` unchecked, as a block if one line cannot hold it. The empty value removes the key.
Result<Change> setEntry(Level& level, std::string_view key, std::string_view value);

/// Removes those entries of `key` that `unwanted` picks.
Result<Change> removeEntries(Level& level, std::string_view key,
                             const std::function<bool(const Entry&)>& unwanted);

/// Rewrites a one-line entry as a block that holds `value`.
Result<Change> makeBlock(Level& level, const Entry& entry, std::string_view value);

// These only plan their edits, so that those for many entries can be made at once.

/// For an entry that has swallowed no others.
std::vector<TextEdit> planRemoval(const Source& source, const Entry& entry);

std::vector<TextEdit> planRenaming(const Entry& entry, std::string_view key);

/// Rewrites a one-line entry as a block that holds all that was typed.
std::vector<TextEdit> planBlock(const Source& source, const Entry& entry);

/// Gives back the entries that a block has swallowed.
std::vector<TextEdit> planRelease(const Source& source, const Entry& entry);

/// Turns a stray line such as `LWID 5` into the entry that was meant.
std::vector<TextEdit> planColon(const Source& source, const Entry& stray);

/// Turns a stray line, and those without a colon that follow it, into comments.
std::vector<TextEdit> planComment(const Source& source, const Entry& stray);

/// Makes a block of the one-line entry above a stray line, and the stray lines.
std::vector<TextEdit> planJoining(const Source& source, const Entry& stray);

/// Whether the block that a stray line opens holds only stray lines, so that mending it changes no other.
bool isWhollyStray(const Source& source, const Entry& stray);

/// Replaces the lines from `first` up to `end`, which may be none, and copes with a missing last ending.
TextEdit replaceLines(const TextFile& file, std::size_t first, std::size_t end,
                      std::span<const std::u32string> lines);

inline TextEdit insertLines(const TextFile& file, std::size_t before,
                            const std::vector<std::u32string>& lines) {
    return replaceLines(file, before, before, lines);
}

} // namespace maze::mcminos
