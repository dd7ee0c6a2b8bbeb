#pragma once

#include "libmaze/core/encoding.h"
#include "libmaze/core/result.h"

namespace maze::gruntz {

/// Little-endian. The four bytes must be there.
inline std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (std::size_t i = 4; i-- > 0;) {
        value = (value << 8U) | static_cast<unsigned char>(bytes[offset + i]);
    }
    return value;
}

inline std::int32_t signedAt(std::string_view bytes, std::size_t offset) {
    return static_cast<std::int32_t>(wordAt(bytes, offset));
}

inline void putWord(Bytes& bytes, std::size_t offset, std::integral auto value) {
    for (std::size_t i = 0; i < 4; ++i) {
        bytes[offset + i] = static_cast<char>(static_cast<std::uint32_t>(value) >> (8 * i));
    }
}

inline void appendWord(Bytes& bytes, std::integral auto value) {
    bytes.append(4, '\0');
    putWord(bytes, bytes.size() - 4, value);
}

/// A map does not say which code page its strings are in. Latin-1 at least converts back without loss.
inline std::string textOf(std::string_view bytes) {
    std::u32string characters;
    for (const char byte : bytes) {
        characters += static_cast<unsigned char>(byte);
    }
    return toUtf8(characters);
}

inline Result<Bytes> bytesOf(std::string_view text, std::string_view key) {
    auto bytes = encode(fromUtf8(text), Encoding::Latin1);
    if (!bytes) {
        return fail(Text::tr("%1 can hold only Latin-1 characters.").arg(key));
    }
    return std::move(*bytes);
}

} // namespace maze::gruntz
