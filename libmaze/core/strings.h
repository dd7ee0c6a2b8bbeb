#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

/// Without the spaces and control characters at both ends.
std::string_view trimmed(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string asciiLower(std::string_view text);

/// An optional sign and decimal digits within signed 32 bits, and nothing else.
std::optional<std::int32_t> parseInteger(std::string_view text);

/// Two digits a byte.
std::string toHex(std::string_view bytes);
std::optional<std::string> fromHex(std::string_view digits);

/// The candidate that `word` is most likely a slip for, if any is close. Letter case is free.
std::optional<std::string> nearestWord(std::string_view word, std::span<const std::string> candidates);

/// The start of `text` on one line and without control characters, for quoting it in a message.
std::string excerpt(std::string_view text);

} // namespace maze
