#include "libmaze/core/strings.h"

#include "libmaze/core/encoding.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace maze {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto isBlank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return lower;
}

std::optional<std::int32_t> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    std::int32_t value = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::string toHex(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const char byte : bytes) {
        hex += digits[static_cast<unsigned char>(byte) / 16U];
        hex += digits[static_cast<unsigned char>(byte) % 16U];
    }
    return hex;
}

std::optional<std::string> fromHex(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        unsigned char byte = 0;
        const char* const end = std::to_address(digits.begin() + 2);
        if (std::from_chars(std::to_address(digits.begin()), end, byte, 16).ptr != end) {
            return std::nullopt;
        }
        bytes += static_cast<char>(byte);
    }
    return digits.empty() ? std::optional(bytes) : std::nullopt;
}

std::optional<std::string> nearestWord(std::string_view word, std::span<const std::string> candidates) {
    std::size_t best = word.size() > 3 ? 3 : 2;
    std::optional<std::string> nearest;
    for (const std::string& candidate : candidates) {
        if (word.size() >= candidate.size() + best) {
            continue;
        }
        const std::size_t distance = editDistance(asciiLower(word), asciiLower(candidate));
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    constexpr std::size_t bytesPerCharacter = 4;
    std::u32string start = fromUtf8(text.substr(0, (longest + 1) * bytesPerCharacter));
    if (start.size() > longest) {
        start.resize(longest);
        start += U'…';
    }
    std::ranges::replace_if(start, [](char32_t c) { return c < U' ' || (c >= 0x7F && c < 0xA0); }, U' ');
    return toUtf8(start);
}

} // namespace maze
