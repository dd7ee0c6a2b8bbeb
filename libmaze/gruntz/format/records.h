#pragma once

#include "libmaze/gruntz/format/binary.h"

#include <span>

/// The two fixed-size headers. They are kept as bytes, so that whatever is not named here survives.
namespace maze::gruntz {

/// A value that a designer may set.
struct Member {
    const char* key = nullptr;
    std::size_t offset = 0;
    /// The room for a string; 0 for a number.
    std::size_t textSize = 0;

    std::string read(std::string_view record) const;
    /// A string must leave room for its closing zero, or the game would run on into the next member.
    Result<void> write(Bytes& record, std::string_view value) const;
};

namespace header {
inline constexpr std::size_t size = 1524;
inline constexpr std::uint32_t compressedFlag = 2;

inline constexpr Member flags{"flags", 8};
inline constexpr Member name{"name", 16, 64};
inline constexpr Member author{"author", 80, 64};
inline constexpr Member imageDir{"imageDir", 464, 128};
inline constexpr Member startX{"startX", 720};
inline constexpr Member startY{"startY", 724};
inline constexpr std::array<Member, 18> members{{flags,
                                                 name,
                                                 author,
                                                 {"birth", 144, 64},
                                                 {"rezFile", 208, 256},
                                                 imageDir,
                                                 {"palRez", 592, 128},
                                                 startX,
                                                 startY,
                                                 {"launchApp", 756, 128},
                                                 {"imageSet1", 884, 128},
                                                 {"imageSet2", 1012, 128},
                                                 {"imageSet3", 1140, 128},
                                                 {"imageSet4", 1268, 128},
                                                 {"prefix1", 1396, 32},
                                                 {"prefix2", 1428, 32},
                                                 {"prefix3", 1460, 32},
                                                 {"prefix4", 1492, 32}}};

// These follow from the contents.
inline constexpr std::size_t planeCount = 732;
inline constexpr std::size_t planesOffset = 736;
inline constexpr std::size_t tableOffset = 740;
inline constexpr std::size_t inflatedSize = 744;
inline constexpr std::size_t checksum = 748;
inline constexpr std::array<std::size_t, 6> derived{0,           planeCount,   planesOffset,
                                                    tableOffset, inflatedSize, checksum};
} // namespace header

namespace plane_header {
inline constexpr std::size_t size = 160;
inline constexpr std::uint32_t mainFlag = 1;
inline constexpr std::uint32_t wrapXFlag = 4;
inline constexpr std::uint32_t wrapYFlag = 8;

inline constexpr Member flags{"flags", 8};
inline constexpr Member name{"name", 16, 64};
inline constexpr Member tileWidth{"tileWidth", 88};
inline constexpr Member tileHeight{"tileHeight", 92};
inline constexpr Member width{"width", 96};
inline constexpr Member height{"height", 100};
inline constexpr std::array<Member, 12> members{{name,
                                                 flags,
                                                 tileWidth,
                                                 tileHeight,
                                                 width,
                                                 height,
                                                 {"scrollX", 104},
                                                 {"scrollY", 108},
                                                 {"movementX", 112},
                                                 {"movementY", 116},
                                                 {"fillColor", 120},
                                                 {"z", 144}}};

// These follow from the contents.
inline constexpr std::size_t imageSetCount = 124;
inline constexpr std::size_t objectCount = 128;
inline constexpr std::size_t tilesOffset = 132;
inline constexpr std::size_t imageSetsOffset = 136;
inline constexpr std::size_t objectsOffset = 140;
inline constexpr std::array<std::size_t, 6> derived{0,           imageSetCount,   objectCount,
                                                    tilesOffset, imageSetsOffset, objectsOffset};

/// Sets the plane's size in pixels from its size in tiles.
void measure(Bytes& record);
} // namespace plane_header

} // namespace maze::gruntz
