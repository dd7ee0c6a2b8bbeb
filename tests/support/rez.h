#pragma once

#include "libmaze/core/encoding.h"

#include <map>

namespace testing {

/// A PID image with this pixel data. Its palette has index n as the colour (n, 255 - n, 0), but for 8, which
/// is the transparent key.
maze::Bytes pid(int width, int height, std::uint32_t flags, std::string_view data, int offsetX = 0,
                int offsetY = 0);

/// A PID image of one palette index.
maze::Bytes plainPid(int side, unsigned char index);

/// A REZ archive of PID images, by paths such as "GAME/IMAGEZ/TOYBOX/FRAME001".
maze::Bytes rez(const std::map<std::string, maze::Bytes>& pictures);

} // namespace testing
