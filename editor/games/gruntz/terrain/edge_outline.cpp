#include "editor/games/gruntz/terrain/edge_outline.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace editor::gruntz {
namespace {

using std::numbers::pi;

QPointF toPoint(maze::Cell cell) {
    return QPoint(cell.x, cell.y);
}

} // namespace

EdgeOutline::EdgeOutline(maze::gruntz::Shape shape, double squareness) : squareness_(squareness) {
    if (const auto inwards = shape.inwards()) {
        heading_ = toPoint(offsetOf(*inwards));
        origin_ = {heading_.x() < 0 ? 1.0 : 0.0, heading_.y() < 0 ? 1.0 : 0.0};
        return;
    }
    const bool isNotch = std::popcount(shape.bits()) == 3;
    bend_ = isNotch ? Bend::RoundGround : Bend::RoundInside;
    for (const maze::gruntz::Corner corner : maze::gruntz::allCorners) {
        if (shape.has(corner) != isNotch) {
            origin_ = toPoint(offsetOf(corner));
        }
    }
    heading_ = QPointF(1, 1) - (2 * origin_);
}

QPointF EdgeOutline::inwardsAt(double along) const {
    if (bend_ == Bend::None) {
        return heading_;
    }
    const QPointF away(heading_.x() * std::cos(along * pi / 2), heading_.y() * std::sin(along * pi / 2));
    return bend_ == Bend::RoundGround ? away : -away;
}

QPointF EdgeOutline::at(double along, double depth) const {
    if (bend_ == Bend::None) {
        const QPointF forwards(std::abs(heading_.y()), std::abs(heading_.x()));
        return (origin_ + (forwards * along) + (heading_ * depth)) * tileUnits;
    }
    const QPointF inwards = inwardsAt(along);
    const double length =
        std::pow(std::pow(std::abs(inwards.x()), squareness_) + std::pow(std::abs(inwards.y()), squareness_),
                 1 / squareness_);
    const double distance = bend_ == Bend::RoundGround ? depth : depth - 1;
    return (origin_ + (inwards * distance / length)) * tileUnits;
}

int EdgeOutline::countAt(double depth, int perTile) const {
    if (bend_ == Bend::None) {
        return perTile;
    }
    constexpr double quarterTurn = 1.7;
    const double radius = bend_ == Bend::RoundGround ? depth : 1 - depth;
    return std::max(1, qRound(radius * quarterTurn * perTile));
}

double EdgeOutline::depthOf(Contour contour, double along) const {
    const double depth = contour.depth + (contour.lean * inwardsAt(along).y());
    const auto turns = [&](int perTile) { return along * countAt(contour.depth, perTile); };
    switch (contour.trim) {
    case Trim::Wavy:
        return depth + (0.02 * std::cos(2 * pi * turns(2))) + (0.012 * std::cos(2 * pi * turns(3)));
    case Trim::Scalloped: return depth - 0.04 + (0.1 * std::abs(std::sin(pi * turns(3))));
    case Trim::Jagged: return depth - 0.04 + (0.2 * std::abs(std::remainder(turns(4), 1)));
    case Trim::Straight: break;
    }
    return depth;
}

QPolygonF EdgeOutline::line(Contour contour) const {
    int steps = bend_ == Bend::None ? 1 : 16;
    if (contour.trim != Trim::Straight) {
        steps = contour.trim == Trim::Jagged ? 4 * countAt(contour.depth, 4) : 24;
    }
    QPolygonF points;
    for (int step = 0; step <= steps; ++step) {
        const double along = static_cast<double>(step) / steps;
        points << at(along, depthOf(contour, along));
    }
    return points;
}

QPolygonF EdgeOutline::between(Contour outer, Contour inner) const {
    QPolygonF back = line(inner);
    std::ranges::reverse(back);
    return line(outer) << back;
}

QPolygonF EdgeOutline::beyond(Contour contour) const {
    QPolygonF points = line(contour) << at(1, 1);
    if (bend_ == Bend::RoundGround) {
        points << (origin_ + heading_) * tileUnits;
    }
    return points << at(0, 1);
}

} // namespace editor::gruntz
