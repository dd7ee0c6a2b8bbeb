#include "libmaze/gruntz/format/wwd.h"

#include <zlib.h>

namespace maze::gruntz {
namespace {

struct LaidOut {
    Bytes block;
    std::size_t tableOffset = 0;
};

void appendObject(Bytes& block, const Object& object) {
    const std::size_t start = block.size();
    for (const std::int32_t word : object.words) {
        appendWord(block, word);
    }
    for (std::size_t i = 0; i < stringKeys.size(); ++i) {
        const Bytes& text = object.*stringKeys[i].member;
        putWord(block, start + (4 * (i + 1)), text.size());
        block += text;
    }
}

/// All plane headers, then all tiles, all image sets, all objects and the table, as every real file has them.
LaidOut layOut(const Wwd& wwd) {
    Bytes block;
    for (const WwdPlane& plane : wwd.planes) {
        block += plane.header;
    }
    const auto setInHeader = [&](std::size_t plane, std::size_t field, std::size_t value) {
        putWord(block, (plane * plane_header::size) + field, value);
    };
    // Offsets count from the start of the file, as if nothing were compressed.
    const auto here = [&] { return header::size + block.size(); };
    for (std::size_t plane = 0; plane < wwd.planes.size(); ++plane) {
        setInHeader(plane, 0, plane_header::size);
        setInHeader(plane, plane_header::tilesOffset, here());
        for (const TileId tile : wwd.planes[plane].tiles.values()) {
            appendWord(block, static_cast<std::uint32_t>(tile));
        }
    }
    for (std::size_t plane = 0; plane < wwd.planes.size(); ++plane) {
        const std::vector<Bytes>& imageSets = wwd.planes[plane].imageSets;
        setInHeader(plane, plane_header::imageSetCount, imageSets.size());
        setInHeader(plane, plane_header::imageSetsOffset, here());
        for (const Bytes& name : imageSets) {
            block.append(name).push_back('\0');
        }
    }
    for (std::size_t plane = 0; plane < wwd.planes.size(); ++plane) {
        const std::vector<Object>& objects = wwd.planes[plane].objects;
        setInHeader(plane, plane_header::objectCount, objects.size());
        setInHeader(plane, plane_header::objectsOffset, objects.empty() ? 0 : here());
        for (const Object& object : objects) {
            appendObject(block, object);
        }
    }
    if (!wwd.table) {
        return {std::move(block), 0};
    }
    const std::size_t tableOffset = here();
    block += wwd.table->head;
    putWord(block, tableOffset - header::size + TileTable::countOffset, wwd.table->records.size());
    for (const Bytes& record : wwd.table->records) {
        block += record;
    }
    return {std::move(block), tableOffset};
}

Bytes deflated(std::string_view block) {
    constexpr int levelOfMonolithsEditor = 6;
    uLongf size = compressBound(static_cast<uLong>(block.size()));
    Bytes stream(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(stream.data()), &size,
                  reinterpret_cast<const Bytef*>(block.data()), static_cast<uLong>(block.size()),
                  levelOfMonolithsEditor) != Z_OK) {
        // With a buffer of that bound, lack of memory is the only way to fail.
        throw std::bad_alloc();
    }
    stream.resize(size);
    return stream;
}

} // namespace

Bytes mainBlockOf(const Wwd& wwd) {
    return layOut(wwd).block;
}

std::uint32_t checksumOf(std::string_view stored, std::string_view block) {
    const std::uint64_t length = stored.size();
    // It leaves out the first byte, and takes in one byte of the inflated block.
    std::uint64_t sum = length < block.size() ? static_cast<unsigned char>(block[length]) : 0;
    for (std::size_t i = 1; i < length; ++i) {
        sum += static_cast<unsigned char>(stored[i]);
    }
    return static_cast<std::uint32_t>(sum - (length * (length + 1) / 2));
}

Bytes writeWwd(const Wwd& wwd) {
    const auto [block, tableOffset] = layOut(wwd);
    Bytes file = wwd.header;
    if (wwd.asRead && wwd.asRead->block == block && wwd.asRead->compressed == wwd.isCompressed()) {
        return file.append(wwd.asRead->stored).append(wwd.trailer);
    }
    const Bytes stored = wwd.isCompressed() ? deflated(block) : block;
    putWord(file, 0, header::size);
    putWord(file, header::planeCount, wwd.planes.size());
    putWord(file, header::planesOffset, header::size);
    putWord(file, header::tableOffset, tableOffset);
    putWord(file, header::inflatedSize, wwd.isCompressed() ? block.size() : 0);
    putWord(file, header::checksum, checksumOf(stored, block));
    return file.append(stored).append(wwd.trailer);
}

} // namespace maze::gruntz
