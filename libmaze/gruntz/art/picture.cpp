#include "libmaze/gruntz/art/picture.h"

#include "libmaze/gruntz/format/binary.h"

namespace maze::gruntz {
namespace {

constexpr std::size_t pidHeaderSize = 32;
constexpr std::size_t paletteSize = 768;
constexpr std::uint32_t transparentFlag = 0x01;
constexpr std::uint32_t skipCodedFlag = 0x20;
constexpr std::uint32_t paletteFlag = 0x80;

using Palette = std::array<std::uint32_t, 256>;

std::uint32_t byteAt(std::string_view bytes, std::size_t offset) {
    return static_cast<unsigned char>(bytes[offset]);
}

Palette readPalette(std::string_view bytes, bool keyed) {
    Palette palette{};
    for (std::uint32_t index = 0; index < palette.size(); ++index) {
        const auto channel = [&](std::size_t which) {
            return bytes.empty() ? index : byteAt(bytes, (std::size_t{3} * index) + which);
        };
        // The game compares in 16-bit colour, so a range of colours counts as the key.
        const bool isKey = keyed && channel(0) >> 3U == 31 && channel(1) >> 2U == 0 && channel(2) >> 3U == 16;
        palette[index] = isKey ? 0 : 0xFF000000U | (channel(0) << 16U) | (channel(1) << 8U) | channel(2);
    }
    return palette;
}

// Each of these takes one run from `data`, and returns false if that is cut short.

/// A code from 192 repeats the next byte; any other is a pixel itself.
bool decodeRepeatRun(std::string_view& data, const Palette& palette, std::vector<std::uint32_t>& pixels) {
    constexpr std::uint32_t firstRepeat = 192;
    const std::uint32_t code = byteAt(data, 0);
    if (code < firstRepeat) {
        pixels.push_back(palette[code]);
        data.remove_prefix(1);
        return true;
    }
    if (data.size() < 2) {
        return false;
    }
    pixels.insert(pixels.end(), code - firstRepeat, palette[byteAt(data, 1)]);
    data.remove_prefix(2);
    return true;
}

/// A code from 128 leaves pixels clear; any other says how many pixels follow.
bool decodeSkipRun(std::string_view& data, const Palette& palette, std::vector<std::uint32_t>& pixels) {
    constexpr std::uint32_t firstSkip = 128;
    const std::uint32_t code = byteAt(data, 0);
    data.remove_prefix(1);
    if (code >= firstSkip) {
        pixels.insert(pixels.end(), code - firstSkip, 0);
        return true;
    }
    if (data.size() < code) {
        return false;
    }
    for (std::size_t i = 0; i < code; ++i) {
        pixels.push_back(palette[byteAt(data, i)]);
    }
    data.remove_prefix(code);
    return true;
}

} // namespace

Result<Picture> readPid(std::string_view bytes) {
    const std::uint32_t flags = bytes.size() < pidHeaderSize ? 0 : wordAt(bytes, 4);
    const std::size_t trailing = (flags & paletteFlag) != 0 ? paletteSize : 0;
    if (bytes.size() < pidHeaderSize + trailing) {
        return fail(Text::tr("the picture is cut short"));
    }
    Picture picture{
        {signedAt(bytes, 8), signedAt(bytes, 12)}, {signedAt(bytes, 16), signedAt(bytes, 20)}, {}};
    const auto plausible = [](int value) {
        return value >= -longestPictureSide && value <= longestPictureSide;
    };
    if (picture.size.empty() || !std::ranges::all_of(std::array{picture.size.width, picture.size.height,
                                                                picture.offset.x, picture.offset.y},
                                                     plausible)) {
        return fail(Text::tr("the picture claims %1 × %2 pixels at %3, %4")
                        .arg(picture.size.width)
                        .arg(picture.size.height)
                        .arg(picture.offset.x)
                        .arg(picture.offset.y));
    }
    const bool skipCoded = (flags & skipCodedFlag) != 0;
    const Palette palette =
        readPalette(bytes.substr(bytes.size() - trailing), !skipCoded && (flags & transparentFlag) != 0);
    const std::size_t count =
        static_cast<std::size_t>(picture.size.width) * static_cast<std::size_t>(picture.size.height);
    const auto decodeRun = skipCoded ? decodeSkipRun : decodeRepeatRun;
    std::string_view data = bytes.substr(pidHeaderSize, bytes.size() - pidHeaderSize - trailing);
    while (picture.pixels.size() < count) {
        if (data.empty() || !decodeRun(data, palette, picture.pixels)) {
            return fail(Text::tr("the picture is cut short"));
        }
    }
    picture.pixels.resize(count);
    return picture;
}

} // namespace maze::gruntz
