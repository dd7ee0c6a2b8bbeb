#include "libmaze/gruntz/format/wwd.h"

#include "libmaze/core/strings.h"
#include "libmaze/gruntz/format/limits.h"

#include <zlib.h>

namespace maze::gruntz {
namespace {

/// Thrown within this file only: nearly every read can fail, and all failures end the same way.
struct Damage {
    Text cause;
};

/// Hands out parts of the main block by the file's own offsets, none of which can be trusted.
class Block {
public:
    explicit Block(std::string_view bytes) : bytes_(bytes) {}

    void seek(std::uint64_t offset) { at_ = offset; }
    /// Where the furthest part ends.
    std::size_t end() const { return end_; }

    std::string_view peek(std::uint64_t size, const Text& what) const {
        if (size > 0 && (at_ < header::size || at_ - header::size > bytes_.size() ||
                         size > bytes_.size() - (at_ - header::size))) {
            throw Damage{Text::tr("%1 at offset %2 would lie outside the map").arg(what).arg(at_)};
        }
        return size == 0 ? std::string_view() : bytes_.substr(at_ - header::size, size);
    }

    std::string_view take(std::uint64_t size, const Text& what) {
        const std::string_view part = peek(size, what);
        // Parts that overlap could make a small file unfold into any amount of memory.
        taken_ += size;
        if (taken_ > bytes_.size()) {
            throw Damage{Text::tr("%1 at offset %2 overlaps another part of the map").arg(what).arg(at_)};
        }
        at_ += size;
        if (size > 0) {
            end_ = std::max<std::size_t>(end_, at_ - header::size);
        }
        return part;
    }

    Bytes takeString(const Text& what) {
        Bytes text;
        for (char next = take(1, what).front(); next != '\0'; next = take(1, what).front()) {
            text += next;
        }
        return text;
    }

    /// Returns `count`, if the map may have that many more.
    std::size_t allow(Allowance::Part part, std::uint32_t count) {
        if (const auto allowed = allowance_.take(part, count); !allowed) {
            throw Damage{allowed.error().cause};
        }
        return count;
    }

private:
    Allowance allowance_;
    std::string_view bytes_;
    std::uint64_t at_ = 0;
    std::uint64_t taken_ = 0;
    std::size_t end_ = 0;
};

/// Returns the inflated block and the length of the stream.
std::pair<Bytes, std::size_t> inflated(std::string_view stream, std::size_t size) {
    if (size > largestBlock) {
        throw Damage{Text::tr("the map claims %1 MB when inflated, but Mazewright handles at most %2")
                         .arg(size >> 20U)
                         .arg(largestBlock >> 20U)};
    }
    Bytes block(size, '\0');
    auto produced = static_cast<uLongf>(size);
    auto consumed = static_cast<uLong>(stream.size());
    const int status = uncompress2(reinterpret_cast<Bytef*>(block.data()), &produced,
                                   reinterpret_cast<const Bytef*>(stream.data()), &consumed);
    if (status != Z_OK || produced != size) {
        throw Damage{
            Text::tr(
                "the compressed data from offset %1 is damaged, or does not inflate to the stated %2 bytes")
                .arg(header::size)
                .arg(size)};
    }
    return {std::move(block), consumed};
}

Object readObject(Block& block) {
    const Text what = Text::tr("an object");
    const std::string_view record = block.take(Object::wordCount * 4, what);
    Object object;
    for (std::size_t i = 0; i < Object::wordCount; ++i) {
        object.words[i] = signedAt(record, i * 4);
    }
    for (std::size_t i = 0; i < stringKeys.size(); ++i) {
        std::int32_t& length = object.words[i + 1];
        object.*stringKeys[i].member = block.take(static_cast<std::uint32_t>(length), what);
        length = 0;
    }
    return object;
}

void readContents(Block& block, WwdPlane& plane) {
    const auto field = [&](std::size_t offset) { return wordAt(plane.header, offset); };
    const Size size{signedAt(plane.header, plane_header::width.offset),
                    signedAt(plane.header, plane_header::height.offset)};
    if (field(0) != plane_header::size || size.width < 0 || size.height < 0) {
        throw Damage{Text::tr("the header of the plane \"%1\" is damaged")
                         .arg(excerpt(plane_header::name.read(plane.header)))};
    }
    block.seek(field(plane_header::tilesOffset));
    const std::string_view cells =
        block.take(std::uint64_t{4} * field(plane_header::width.offset) * field(plane_header::height.offset),
                   Text::tr("a plane's tiles"));
    plane.tiles = TileGrid(size);
    std::size_t at = 0;
    for (const Cell cell : plane.tiles.cells()) {
        plane.tiles[cell] = static_cast<TileId>(wordAt(cells, at));
        at += 4;
    }
    block.seek(field(plane_header::imageSetsOffset));
    plane.imageSets.resize(block.allow(Allowance::Part::ImageSet, field(plane_header::imageSetCount)));
    for (Bytes& name : plane.imageSets) {
        name = block.takeString(Text::tr("the name of an image set"));
    }
    block.seek(field(plane_header::objectsOffset));
    const std::size_t objects = block.allow(Allowance::Part::Object, field(plane_header::objectCount));
    while (plane.objects.size() < objects) {
        plane.objects.push_back(readObject(block));
    }
}

TileTable readTable(Block& block) {
    const Text what = Text::tr("the tile table");
    TileTable table{Bytes(block.take(TileTable::headSize, what)), {}};
    const std::size_t count =
        block.allow(Allowance::Part::TileDescription, wordAt(table.head, TileTable::countOffset));
    while (table.records.size() < count) {
        const auto size = TileTable::sizeOf(block.peek(TileTable::recordStart, what));
        if (!size) {
            throw Damage{Text::tr("tile %1 has a description of an unknown type").arg(table.records.size())};
        }
        table.records.emplace_back(block.take(*size, what));
    }
    return table;
}

Wwd read(std::string_view bytes) {
    if (!startsLikeWwd(bytes) || bytes.size() < header::size) {
        throw Damage{Text::tr("the map ends within its header of %1 bytes").arg(header::size)};
    }
    Wwd wwd;
    wwd.header = bytes.substr(0, header::size);
    const std::string_view rest = bytes.substr(header::size);
    const auto [contents, streamSize] = wwd.isCompressed()
                                            ? inflated(rest, wordAt(wwd.header, header::inflatedSize))
                                            : std::pair<Bytes, std::size_t>();
    Block block(wwd.isCompressed() ? contents : rest);

    block.seek(wordAt(wwd.header, header::planesOffset));
    const std::size_t planes = block.allow(Allowance::Part::Plane, wordAt(wwd.header, header::planeCount));
    while (wwd.planes.size() < planes) {
        wwd.planes.emplace_back().header = block.take(plane_header::size, Text::tr("a plane's header"));
    }
    for (WwdPlane& plane : wwd.planes) {
        readContents(block, plane);
    }
    if (const std::uint32_t offset = wordAt(wwd.header, header::tableOffset); offset != 0) {
        block.seek(offset);
        wwd.table = readTable(block);
    }
    const std::size_t storedSize = wwd.isCompressed() ? streamSize : block.end();
    wwd.trailer = rest.substr(storedSize);
    wwd.asRead = std::make_shared<const Wwd::AsRead>(
        Wwd::AsRead{mainBlockOf(wwd), Bytes(rest.substr(0, storedSize)), wwd.isCompressed()});
    return wwd;
}

} // namespace

std::optional<std::uint64_t> TileTable::sizeOf(std::string_view start) {
    switch (wordAt(start, 0)) {
    case 1: return recordStart + 4;
    case 2: return recordStart + 24;
    case maskType: return recordStart + (std::uint64_t{wordAt(start, 8)} * wordAt(start, 12));
    default: return std::nullopt;
    }
}

std::optional<std::size_t> Wwd::mainPlane() const {
    for (std::size_t index = 0; index < planes.size(); ++index) {
        if ((wordAt(planes[index].header, plane_header::flags.offset) & plane_header::mainFlag) != 0) {
            return index;
        }
    }
    return std::nullopt;
}

bool startsLikeWwd(std::string_view bytes) {
    return bytes.size() >= 4 && wordAt(bytes, 0) == header::size;
}

Result<Wwd> readWwd(std::string_view bytes) {
    try {
        return read(bytes);
    } catch (const Damage& damage) {
        return fail(damage.cause);
    }
}

} // namespace maze::gruntz
