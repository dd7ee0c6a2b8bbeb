#pragma once

#include "libmaze/mcminos/format/source.h"

/// The game looks for a text in its language under the key with "-" and the language's code.
namespace maze::mcminos {

std::string germanKey(std::string_view key);

/// Those of `keys` that have a text, but none in German.
std::vector<std::string> lackingGerman(const Source& source, std::initializer_list<const char*> keys);

} // namespace maze::mcminos
