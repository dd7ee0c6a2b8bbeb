#pragma once

#include "libmaze/gruntz/edit/wiring.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace editor::gruntz {

QColor colorOf(maze::gruntz::LinkKind kind);

/// Draws links over a board, in device pixels.
struct Arrows {
    QPainter& painter;
    int tilePixels;
    /// Device pixels to a logical one.
    double ratio;
    /// In tiles. Arrows that pass it by cost next to nothing.
    QRectF view;

    /// For when there are hundreds.
    void faint(const maze::gruntz::Link& link) const;
    void bold(maze::Cell from, maze::Cell to, const QColor& color, double weight = 1) const;
};

} // namespace editor::gruntz
