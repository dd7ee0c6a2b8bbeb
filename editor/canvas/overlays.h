#pragma once

#include "editor/document/selection.h"
#include "libmaze/core/painting.h"

#include <QColor>
class QImage;
class QPainter;

namespace editor {

inline constexpr QColor selectionColor(110, 200, 255);
/// For the place of a problem, or a cell that is asked for.
inline constexpr QColor markColor(255, 196, 60);

/// Into a picture of whole tiles, unless they are too small for it.
void drawGrid(QImage& tiles, int tilePixels, double ratio);

/// Draws the editor's own marks over a board, in device pixels.
struct Overlays {
    QPainter& painter;
    int tilePixels;
    /// Device pixels to a logical one.
    double ratio;

    /// A tint with an outline, for those of the cells that lie in `exposed`.
    void region(const Selection& cells, maze::Area exposed, const QColor& color) const;
    void frame(maze::Area cells, const QColor& color) const;
    void mirrorAxes(maze::Size board, maze::Symmetry symmetry) const;
};

} // namespace editor
