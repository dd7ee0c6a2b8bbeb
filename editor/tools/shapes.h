#pragma once

#include "libmaze/core/tile_map.h"

/// Where a painting tool paints. What it paints there is up to an `Ink`.
namespace editor {

/// What the pointer has done since its button went down.
struct Track {
    /// The cells at which it was seen, which need not touch. There is at least one.
    std::vector<maze::Cell> cells;
    /// The end of the last stroke, if this one is to go on from there.
    std::optional<maze::Cell> joins = {};
    /// Keeps a line level or upright, and a rectangle square.
    bool isConstrained = false;
};

/// The cells that a shape makes of a track.
struct Stroke {
    enum class Kind : std::uint8_t {
        /// Side neighbours in the order in which they were drawn. It may leave the plane.
        Path,
        /// A rectangle or its rim.
        Box,
        /// Cells that belong together by what they hold.
        Region
    };

    Kind kind = Kind::Path;
    std::vector<maze::Cell> cells;
    maze::Cell start;
    maze::Cell end;
    /// The cells to frame. If there are none, the ink frames its tip.
    maze::Area frame = {};
};

using Shape = Stroke (*)(const Track& track, const maze::Plane& plane);

Stroke freehandShape(const Track& track, const maze::Plane& plane);
Stroke lineShape(const Track& track, const maze::Plane& plane);
Stroke rectangleShape(const Track& track, const maze::Plane& plane);
Stroke frameShape(const Track& track, const maze::Plane& plane);
Stroke fillShape(const Track& track, const maze::Plane& plane);

} // namespace editor
