#pragma once

#include "libmaze/core/geometry.h"
#include "libmaze/core/result.h"

#include <vector>

namespace maze::gruntz {

/// One frame of the game's art.
struct Picture {
    Size size;
    /// From an object's position to the middle of the picture.
    Cell offset;
    /// Row by row, as 0xAARRGGBB. Each is opaque or 0.
    std::vector<std::uint32_t> pixels;
};

/// The game's largest pictures are 640 by 480.
inline constexpr int longestPictureSide = 2048;

/// Decodes a PID image. One without a palette is a shadow or light, and comes out grey.
Result<Picture> readPid(std::string_view bytes);

} // namespace maze::gruntz
