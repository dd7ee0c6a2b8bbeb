#pragma once

#include "libmaze/core/text_file.h"

namespace maze::mcminos {

/// One line as it is read outside a block.
struct Statement {
    TextRange key;
    /// Up to the second colon. Empty if the line opens a block.
    TextRange value;
    /// The value with whatever follows it before the comment.
    TextRange typedValue;
    /// The line without its comment and the white space around it.
    TextRange whole;
    bool hasColon = false;
    bool opensBlock = false;
    /// Whether text is lost at a second colon.
    bool cut = false;
};

/// None for a line that is skipped.
std::optional<Statement> parseStatement(std::u32string_view text, TextRange line);

/// A key and its value, on one line or as a block. Lines count from 0.
struct Entry {
    std::string key;
    std::string value;
    Statement statement;
    std::size_t line = 0;
    /// The line after the last one of the value: a block's `#` line, if it has one.
    std::size_t valueEnd = 0;
    bool terminated = false;

    bool isBlock() const { return statement.opensBlock; }
    /// The line after the whole entry.
    std::size_t endLine() const { return valueEnd + (terminated ? 1 : 0); }
    /// The line as people count it.
    int lineNumber() const { return static_cast<int>(line) + 1; }
};

/// Reads entries as the game does, mistakes included.
std::vector<Entry> parseEntries(std::u32string_view text, std::span<const TextLine> lines);

} // namespace maze::mcminos
