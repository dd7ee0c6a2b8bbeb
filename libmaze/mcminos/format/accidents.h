#pragma once

#include "libmaze/mcminos/format/source.h"

/// Blocks that were opened by accident or never closed, and what they have swallowed.
namespace maze::mcminos {

/// Whether a line without a colon has opened a block.
bool isStray(const Entry& entry);

struct KeyAndValue {
    std::string key;
    std::string value;
};

/// What a line such as `LWID 5` or `MCSPEED=2` was meant to be, if it is a key and a value that suits it.
std::optional<KeyAndValue> missingColon(std::string_view line);

/// The part of a block that looks like entries.
struct Swallowed {
    /// Where they begin.
    std::size_t line = 0;
    /// The line after the block's own text, which is followed only by blank lines and comments.
    std::size_t textEnd = 0;
    /// Whether they surely are entries, rather than a story that quotes a key.
    bool certain = false;
    bool holdsGrid = false;
    /// Whether the closing `#` would be left over if they were released.
    bool leavesTerminator = false;
    /// Whether they would all be proper entries, with no stray line or broken number among them.
    bool wellFormed = false;
    /// Whether they only look like entries, and are lines of the block's text.
    bool ownText = false;
};

/// The closing line which says that all of a block is its text, whatever its lines look like. The game
/// ignores what follows the `#`.
std::u32string explicitEnd(const Entry& entry);

std::optional<Swallowed> swallowedBy(const Source& source, const Entry& entry);

/// Whether removing the entry would erase text that its designer wrote.
bool holdsText(const Source& source, const Entry& entry);

/// Whether the entry has a value on which the game's loader crashes.
bool isBrokenNumber(const Entry& entry);

/// The block that has swallowed the grid's key, if the level has no grid for that reason.
const Entry* gridSwallower(const Source& source);

} // namespace maze::mcminos
