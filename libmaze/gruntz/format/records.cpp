#include "libmaze/gruntz/format/records.h"

#include "libmaze/core/strings.h"

namespace maze::gruntz {

std::string Member::read(std::string_view record) const {
    if (textSize == 0) {
        return std::to_string(signedAt(record, offset));
    }
    const std::string_view room = record.substr(offset, textSize);
    return textOf(room.substr(0, room.find('\0')));
}

Result<void> Member::write(Bytes& record, std::string_view value) const {
    if (value == read(record)) {
        return {};
    }
    if (textSize == 0) {
        const auto number = parseInteger(value);
        if (!number) {
            return fail(Text::tr("%1 must be a whole number, not \"%2\".").arg(key).arg(excerpt(value)));
        }
        putWord(record, offset, *number);
        return {};
    }
    return bytesOf(value, key).and_then([&](Bytes bytes) -> Result<void> {
        if (bytes.size() >= textSize || bytes.find('\0') != Bytes::npos) {
            return fail(
                Text::tr("%1 can hold at most %2 characters, and no zero byte.").arg(key).arg(textSize - 1));
        }
        bytes.resize(textSize);
        record.replace(offset, textSize, bytes);
        return {};
    });
}

void plane_header::measure(Bytes& record) {
    constexpr std::size_t pixelWidth = 80;
    constexpr std::size_t pixelHeight = 84;
    putWord(record, pixelWidth, wordAt(record, width.offset) * wordAt(record, tileWidth.offset));
    putWord(record, pixelHeight, wordAt(record, height.offset) * wordAt(record, tileHeight.offset));
}

} // namespace maze::gruntz
