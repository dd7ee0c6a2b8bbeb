#pragma once

#include "libmaze/gruntz/edit/clipping.h"
#include "libmaze/gruntz/edit/ranges.h"

#include <QRectF>

class QPainter;

namespace editor::gruntz {

class MapCanvas;

/// In logical pixels.
inline constexpr double handleRadius = 5;

/// Those of the one selected object. Empty if there are more or none.
maze::gruntz::Ranges selectedRanges(const MapCanvas& canvas);

/// Draws the editor's marks over a map, in device pixels.
struct MapMarks {
    const MapCanvas& canvas;
    QPainter& painter;
    maze::Area exposed;

    void selection() const;
    void links() const;
    /// A link that is not made yet.
    void newLink(maze::Cell from, maze::Cell to) const;
    /// Where an enemy or a hazard acts.
    void ranges(const maze::gruntz::Ranges& shown, bool withHandles) const;
    /// What is about to be put down, `pixels` of the map away from where it was.
    void ghost(const maze::gruntz::Clipping& clipping, maze::Cell pixels) const;
    /// A rubber band, in tiles.
    void band(const QRectF& rect) const;
};

} // namespace editor::gruntz
