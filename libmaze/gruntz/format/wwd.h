#pragma once

#include "libmaze/core/tile_map.h"
#include "libmaze/gruntz/format/object.h"
#include "libmaze/gruntz/format/records.h"

/// The WWD container, which Gruntz shares with Captain Claw.
namespace maze::gruntz {

/// Our limit on the inflated main block. The largest real one has 15 MB.
inline constexpr std::size_t largestBlock = std::size_t{64} << 20U;

/// More rows would make the addresses of tiles collide.
inline constexpr int longestSide = 256;

inline constexpr TileId emptyTile{0xFFFFFFFF};
inline constexpr TileId filledTile{0xEEEEEEEE};

struct WwdPlane {
    Bytes header = Bytes(plane_header::size, '\0');
    TileGrid tiles;
    std::vector<Bytes> imageSets;
    std::vector<Object> objects;
};

/// What each tile does. Designers can edit it, so a map's own table counts, never a standard one.
struct TileTable {
    static constexpr std::size_t headSize = 32;
    static constexpr std::size_t countOffset = 8;
    /// Every record starts with its type, a zero, a width and a height.
    static constexpr std::size_t recordStart = 16;
    static constexpr std::uint32_t maskType = 3;

    Bytes head = Bytes(headSize, '\0');
    /// By tile id.
    std::vector<Bytes> records;

    /// How long the record is that begins with `start`; none if its type is unknown.
    static std::optional<std::uint64_t> sizeOf(std::string_view start);
};

struct Wwd {
    Bytes header = Bytes(header::size, '\0');
    /// Back to front.
    std::vector<WwdPlane> planes;
    std::optional<TileTable> table;
    /// Whatever follows the main block.
    Bytes trailer;

    /// Compressing again need not give the same bytes, so those that were read are kept for as long as the
    /// main block stays the same.
    struct AsRead {
        Bytes block;
        Bytes stored;
        bool compressed = false;
    };
    std::shared_ptr<const AsRead> asRead;

    bool isCompressed() const { return (wordAt(header, header::flags.offset) & header::compressedFlag) != 0; }
    /// The first with the Main Plane flag, which is where the objects are.
    std::optional<std::size_t> mainPlane() const;
};

bool startsLikeWwd(std::string_view bytes);
Result<Wwd> readWwd(std::string_view bytes);
Bytes writeWwd(const Wwd& wwd);

/// The main block, not compressed.
Bytes mainBlockOf(const Wwd& wwd);

/// As Monolith's editor works it out. The game uses it only to tell maps apart in a network game.
std::uint32_t checksumOf(std::string_view stored, std::string_view block);

} // namespace maze::gruntz
