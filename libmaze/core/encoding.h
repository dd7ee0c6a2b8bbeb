#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maze {

/// The contents of a file, in no particular encoding.
using Bytes = std::string;

enum class Encoding : std::uint8_t {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
    Latin1,
    AtariSt,
    Cp437,
    Windows1252
};

/// The usual name, such as "UTF-8".
std::string_view nameOf(Encoding encoding);
std::optional<Encoding> encodingNamed(std::string_view name);

/// The bytes that announce an encoding at the start of a file; empty if it has none.
std::string_view byteOrderMarkOf(Encoding encoding);

struct DecodedText {
    Encoding encoding = Encoding::Utf8;
    bool byteOrderMark = false;
    /// Without the mark. Bytes that mean nothing in the encoding are U+FFFD.
    std::u32string characters;
    /// Where each character starts in the bytes, and then where the last one ends.
    std::vector<std::uint32_t> offsets;
};

/// Decodes UTF-16 after its byte-order mark, else UTF-8 if valid, else `eightBit` or the set that fits best.
DecodedText decode(std::string_view bytes, std::optional<Encoding> eightBit = {});

/// None if the encoding lacks one of the characters.
std::optional<Bytes> encode(std::u32string_view text, Encoding encoding);

bool isUtf8(std::string_view bytes);
std::u32string fromUtf8(std::string_view text);
std::string toUtf8(std::u32string_view text);
std::string toUtf8(char32_t character);

} // namespace maze
