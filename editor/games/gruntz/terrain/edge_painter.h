#pragma once

#include "editor/games/gruntz/terrain/area_style.h"

#include <QPainter>

namespace editor::gruntz {

/// Paints one edge over a picture of plain ground.
class EdgePainter {
public:
    /// Natural stones differ with the `seed`, except where they reach into the next tile.
    EdgePainter(QImage& tile, const AreaStyle& style, maze::gruntz::Shape shape, int seed);

    // `inside` is a picture of the tile's size. It replaces the ground, so it may be transparent.
    void paintSecondGround(const QImage& inside);
    void paintShore(const QImage& inside);
    void paintRim(const QImage& inside);
    /// For an area that has no tiles to carry a rim round a corner of the ground.
    void paintThinRim(const QImage& inside);

    void paintCliff();
    /// The face of a cliff, all over the tile.
    void paintSolid();
    void paintStairs(maze::gruntz::Stairs::Part part);
    /// It hides all of the inside, since the same dock serves water and death areas.
    void paintDock();

private:
    /// A part of the strip that `EdgeOutline` bends.
    struct Block {
        double from = 0;
        double to = 0;
        Contour outer;
        Contour inner;
    };

    void fill(const QPolygonF& polygon, const QBrush& brush);
    void stroke(Contour contour, const QColor& colour, double width);
    void fillInside(Contour contour, const QImage& inside);
    /// Strongest at the contour, and gone `length` deeper.
    void fade(Contour from, double length, const QColor& colour);
    void paintMasonry(const Masonry& masonry, Contour outer, Contour inner);
    void paintRow(const Masonry& masonry, int row, Contour outer, Contour inner);
    void paintBlock(const Masonry& masonry, const Block& block, const QColor& colour);
    void paintTeeth(Contour outer, Contour inner);
    void paintSteps();
    QPolygonF rectangle(double from, double to, double outer, double inner) const;

    QPainter painter_;
    const AreaStyle& style_;
    EdgeOutline outline_;
    int seed_;
};

} // namespace editor::gruntz
