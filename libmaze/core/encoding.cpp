#include "libmaze/core/encoding.h"

#include "libmaze/core/strings.h"
#include "libmaze/core/unicode.h"

#include <algorithm>
#include <array>
#include <bit>

namespace maze {
namespace {

constexpr char32_t replacement = 0xFFFD;

constexpr std::array<std::string_view, 7> names{"UTF-8",    "UTF-16LE", "UTF-16BE",    "Latin-1",
                                                "Atari ST", "CP437",    "Windows-1252"};

/// Code page 437 from 0x80 up. The Atari ST has the same letters, apart from those named below.
constexpr std::u32string_view upperCp437 = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
                                           U"áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                           U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                           U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
static_assert(upperCp437.size() == 0x80);

constexpr unsigned char atariSharpS = 0x9E;
constexpr unsigned char atariSection = 0xDD;
/// Five control bytes from here on are the Atari's own way to write these characters.
constexpr unsigned char atariFirstDigit = 0x10;
constexpr std::u32string_view atariDigits = U"6789o";

struct Read {
    char32_t character = replacement;
    std::size_t length = 1;
    bool valid = false;
};

/// Where Windows-1252 differs from Latin-1. Its five gaps keep their numbers.
constexpr std::u32string_view windowsExtras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
static_assert(windowsExtras.size() == 0x20);

unsigned char byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool isSurrogate(char32_t c) {
    return c >= 0xD800 && c <= 0xDFFF;
}

Read readUtf8(std::string_view bytes) {
    const unsigned char lead = byteAt(bytes, 0);
    if (lead < 0x80) {
        return {lead, 1, true};
    }
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > bytes.size()) {
        return {};
    }
    char32_t character = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        if ((byteAt(bytes, i) & 0xC0U) != 0x80) {
            return {};
        }
        character = (character << 6U) | (byteAt(bytes, i) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    if (character < smallest[length] || character > 0x10FFFF || isSurrogate(character)) {
        return {};
    }
    return {character, length, true};
}

Read readUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) {
        return static_cast<char32_t>((byteAt(bytes, at + (bigEndian ? 0 : 1)) * 256) +
                                     byteAt(bytes, at + (bigEndian ? 1 : 0)));
    };
    if (bytes.size() < 2) {
        return {};
    }
    const char32_t first = unit(0);
    if (!isSurrogate(first)) {
        return {first, 2, true};
    }
    if (first < 0xDC00 && bytes.size() >= 4 && isSurrogate(unit(2)) && unit(2) >= 0xDC00) {
        return {0x10000 + ((first - 0xD800) << 10U) + (unit(2) - 0xDC00), 4, true};
    }
    return {replacement, 2, false};
}

bool isAtariDigit(unsigned char byte) {
    return byte >= atariFirstDigit && byte < atariFirstDigit + atariDigits.size();
}

/// Files of the two sets cannot always be told apart, so both are read with the letters of either.
char32_t readAtariOrCp437(unsigned char byte) {
    if (byte == atariSharpS) {
        return U'ß';
    }
    if (byte == atariSection) {
        return U'§';
    }
    if (isAtariDigit(byte)) {
        return atariDigits[byte - atariFirstDigit];
    }
    return byte < 0x80 ? byte : upperCp437[byte - 0x80U];
}

Read readOne(std::string_view bytes, Encoding encoding) {
    switch (encoding) {
    case Encoding::Utf8: return readUtf8(bytes);
    case Encoding::Utf16LittleEndian: return readUtf16(bytes, false);
    case Encoding::Utf16BigEndian: return readUtf16(bytes, true);
    case Encoding::Latin1: return {byteAt(bytes, 0), 1, true};
    case Encoding::Windows1252:
        return {(byteAt(bytes, 0) & 0xE0U) == 0x80 ? windowsExtras[byteAt(bytes, 0) - 0x80U]
                                                   : byteAt(bytes, 0),
                1, true};
    case Encoding::AtariSt:
    case Encoding::Cp437: return {readAtariOrCp437(byteAt(bytes, 0)), 1, true};
    }
    return {};
}

Encoding guessEncoding(std::string_view bytes, std::optional<Encoding> eightBit) {
    for (const Encoding wide : {Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian}) {
        if (bytes.starts_with(byteOrderMarkOf(wide))) {
            return wide;
        }
    }
    if (isUtf8(bytes)) {
        return Encoding::Utf8;
    }
    if (eightBit) {
        return *eightBit;
    }
    if (std::ranges::none_of(bytes, [](unsigned char byte) { return byte >= 0x80 && byte <= 0x9F; })) {
        return Encoding::Latin1;
    }
    const bool atari = std::ranges::any_of(bytes, [](unsigned char byte) {
        return byte == atariSharpS || byte == atariSection || isAtariDigit(byte);
    });
    return atari ? Encoding::AtariSt : Encoding::Cp437;
}

void appendUtf8(Bytes& bytes, char32_t c) {
    if (c < 0x80) {
        bytes += static_cast<char>(c);
        return;
    }
    const unsigned following = 1U + (c >= 0x800 ? 1U : 0U) + (c >= 0x10000 ? 1U : 0U);
    bytes += static_cast<char>((0xFF80U >> following) | (c >> (6 * following)));
    for (unsigned i = following; i-- > 0;) {
        bytes += static_cast<char>(0x80U | ((c >> (6 * i)) & 0x3FU));
    }
}

void appendUtf16(Bytes& bytes, char32_t c, bool bigEndian) {
    const auto appendUnit = [&](char32_t unit) {
        bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
    };
    if (c < 0x10000) {
        appendUnit(c);
    } else {
        appendUnit(0xD800 + ((c - 0x10000) >> 10U));
        appendUnit(0xDC00 + (c & 0x3FFU));
    }
}

std::optional<unsigned char> singleByteFor(char32_t c, Encoding encoding) {
    if (const std::size_t extra = windowsExtras.find(c);
        encoding == Encoding::Windows1252 && (extra != std::u32string_view::npos || (c & ~0x1FU) == 0x80)) {
        return extra == std::u32string_view::npos ? std::nullopt
                                                  : std::optional(static_cast<unsigned char>(0x80 + extra));
    }
    if (encoding == Encoding::Latin1 || encoding == Encoding::Windows1252) {
        return c <= 0xFF ? std::optional(static_cast<unsigned char>(c)) : std::nullopt;
    }
    if (c == U'ß' && encoding == Encoding::AtariSt) {
        return atariSharpS;
    }
    if (c == U'§') {
        return atariSection;
    }
    const auto byte = static_cast<unsigned char>(c < 0x80 ? c : 0x80 + upperCp437.find(c));
    return readAtariOrCp437(byte) == c ? std::optional(byte) : std::nullopt;
}

std::optional<Bytes> encodeExactly(std::u32string_view text, Encoding encoding) {
    Bytes bytes;
    for (const char32_t c : text) {
        if (encoding == Encoding::Utf8) {
            appendUtf8(bytes, c);
        } else if (encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian) {
            appendUtf16(bytes, c, encoding == Encoding::Utf16BigEndian);
        } else if (const auto byte = singleByteFor(c, encoding)) {
            bytes += static_cast<char>(*byte);
        } else {
            return std::nullopt;
        }
    }
    return bytes;
}

} // namespace

std::string_view nameOf(Encoding encoding) {
    return names[static_cast<std::size_t>(encoding)];
}

std::optional<Encoding> encodingNamed(std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (asciiLower(names[i]) == asciiLower(name)) {
            return static_cast<Encoding>(i);
        }
    }
    return std::nullopt;
}

std::string_view byteOrderMarkOf(Encoding encoding) {
    switch (encoding) {
    case Encoding::Utf8: return "\xEF\xBB\xBF";
    case Encoding::Utf16LittleEndian: return "\xFF\xFE";
    case Encoding::Utf16BigEndian: return "\xFE\xFF";
    default: return {};
    }
}

DecodedText decode(std::string_view bytes, std::optional<Encoding> eightBit) {
    // A UTF-8 mark is skipped even where the rest turns out not to be UTF-8.
    const std::string_view utf8Mark = byteOrderMarkOf(Encoding::Utf8);
    std::size_t at = bytes.starts_with(utf8Mark) ? utf8Mark.size() : 0;
    DecodedText text;
    text.encoding = guessEncoding(bytes, eightBit);
    if (text.encoding == Encoding::Utf16LittleEndian || text.encoding == Encoding::Utf16BigEndian) {
        at = byteOrderMarkOf(text.encoding).size();
    }
    text.byteOrderMark = at > 0;
    text.characters.reserve(bytes.size());
    text.offsets.reserve(bytes.size() + 1);
    while (at < bytes.size()) {
        const Read read = readOne(bytes.substr(at), text.encoding);
        text.characters += read.character;
        text.offsets.push_back(static_cast<std::uint32_t>(at));
        at += read.length;
    }
    text.offsets.push_back(static_cast<std::uint32_t>(at));
    return text;
}

std::optional<Bytes> encode(std::u32string_view text, Encoding encoding) {
    if (auto bytes = encodeExactly(text, encoding)) {
        return bytes;
    }
    // The 8-bit sets have letters with accents, but no accents by themselves.
    return encodeExactly(fromUtf8(composed(toUtf8(text))), encoding);
}

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const Read read = readUtf8(bytes);
        if (!read.valid) {
            return false;
        }
        bytes.remove_prefix(read.length);
    }
    return true;
}

std::u32string fromUtf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const Read read = readUtf8(text);
        characters += read.character;
        text.remove_prefix(read.length);
    }
    return characters;
}

std::string toUtf8(std::u32string_view text) {
    std::string bytes;
    bytes.reserve(text.size());
    for (const char32_t c : text) {
        appendUtf8(bytes, c);
    }
    return bytes;
}

std::string toUtf8(char32_t character) {
    return toUtf8(std::u32string_view(&character, 1));
}

} // namespace maze
