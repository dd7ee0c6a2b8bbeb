#pragma once

#include "libmaze/challenge/format/entries.h"
#include "libmaze/core/field.h"

/// What a designer reads for each entry of a room.
namespace maze::challenge {

struct EntryWords {
    Text label;
    Text help = {};
    std::string_view topic = {};
};

/// The label of a passage is its wall, which stands at %1.
EntryWords wordsFor(Entry family);
/// The values of an entry that has only a few.
std::vector<Choice> keywordsFor(Entry family);
/// In the usual letter case, if it is one of those.
std::string asKeyword(Entry family, std::string_view value);
Text nameOfPart(int part);

} // namespace maze::challenge
