#pragma once

#include "libmaze/gruntz/terrain/edges.h"

#include <QPolygonF>

namespace editor::gruntz {

/// As in the SVG pictures.
inline constexpr double tileUnits = 96;

enum class Trim : std::uint8_t { Straight, Wavy, Scalloped, Jagged };

/// A line that follows an edge.
struct Contour {
    /// From 0 on the side of the ground to 1 on the inside.
    double depth = 0;
    /// Added to the depth where the inside lies to the south, and taken off where it lies to the north. We
    /// look from the south, and so see more of what faces us.
    double lean = 0;
    Trim trim = Trim::Straight;

    Contour deeper(double by) const { return {depth + by, lean, trim}; }
    Contour trimmed(Trim with) const { return {depth, lean, with}; }
};

/// Bends a straight strip into one of the twelve shapes of an edge. A place on the strip is given by how far
/// along it is, from 0 to 1, and by its depth. A contour leaves every shape at the same depth and at a right
/// angle, which is why neighbouring tiles join.
class EdgeOutline {
public:
    /// A `squareness` of 2 bends in a circle, and a higher one more sharply.
    EdgeOutline(maze::gruntz::Shape shape, double squareness);

    /// A straight edge runs from the west or the north.
    QPointF at(double along, double depth) const;
    /// The direction in which the depth grows.
    QPointF inwardsAt(double along) const;
    double depthOf(Contour contour, double along) const;
    /// How many things fit along this depth, if `perTile` of them fit a straight edge. At least one.
    int countAt(double depth, int perTile) const;

    QPolygonF line(Contour contour) const;
    QPolygonF between(Contour outer, Contour inner) const;
    /// All of the tile that is deeper than the contour.
    QPolygonF beyond(Contour contour) const;

private:
    enum class Bend : std::uint8_t { None, RoundInside, RoundGround };

    Bend bend_ = Bend::None;
    double squareness_;
    /// The corner that a bend goes round, or at which a straight edge starts.
    QPointF origin_;
    /// From there into the tile; along one axis only for a straight edge.
    QPointF heading_;
};

} // namespace editor::gruntz
