#include "editor/games/gruntz/terrain/edge_painter.h"

#include <cmath>
#include <numbers>

namespace editor::gruntz {
namespace {

using maze::gruntz::Stairs;

QColor withAlpha(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

QColor shadow(int alpha) {
    return withAlpha(0x140C24, alpha);
}

QColor light(int alpha) {
    return withAlpha(0xFFFFFF, alpha);
}

QColor mixed(QRgb first, QRgb second, double share) {
    const auto channel = [share](double from, double to) { return qRound(std::lerp(from, to, share)); };
    return {channel(qRed(first), qRed(second)), channel(qGreen(first), qGreen(second)),
            channel(qBlue(first), qBlue(second))};
}

Contour mixed(Contour first, Contour second, double share) {
    return {std::lerp(first.depth, second.depth, share), std::lerp(first.lean, second.lean, share)};
}

/// From 0 to 1, and always the same for the same numbers.
double noise(int first, int second) {
    unsigned bits = (static_cast<unsigned>(first) * 7919U) + (static_cast<unsigned>(second) * 104729U) + 17U;
    bits = (bits ^ (bits >> 7U)) * 2654435761U;
    bits = (bits ^ (bits >> 15U)) * 2654435761U;
    return (bits >> 24U) / 255.0;
}

} // namespace

EdgePainter::EdgePainter(QImage& tile, const AreaStyle& style, maze::gruntz::Shape shape, int seed)
    : painter_(&tile), style_(style), outline_(shape, style.squareness), seed_(seed) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.scale(tile.width() / tileUnits, tile.height() / tileUnits);
}

void EdgePainter::fill(const QPolygonF& polygon, const QBrush& brush) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(brush);
    painter_.drawPolygon(polygon);
}

void EdgePainter::stroke(Contour contour, const QColor& colour, double width) {
    fill(outline_.between(contour.deeper(-width / 2), contour.deeper(width / 2)), colour);
}

void EdgePainter::fillInside(Contour contour, const QImage& inside) {
    QBrush brush(inside);
    brush.setTransform(painter_.transform().inverted());
    painter_.setCompositionMode(QPainter::CompositionMode_Source);
    fill(outline_.beyond(contour), brush);
    painter_.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void EdgePainter::fade(Contour from, double length, const QColor& colour) {
    constexpr int layers = 3;
    for (int layer = 1; layer <= layers; ++layer) {
        fill(outline_.between(from, from.deeper(length * layer / layers)),
             withAlpha(colour.rgb(), colour.alpha() / layers));
    }
}

QPolygonF EdgePainter::rectangle(double from, double to, double outer, double inner) const {
    return QRectF(outline_.at(from, outer), outline_.at(to, inner)).normalized();
}

void EdgePainter::paintBlock(const Masonry& masonry, const Block& block, const QColor& colour) {
    constexpr int corners = 16;
    const auto squared = [&](double value) {
        return std::copysign(std::pow(std::abs(value), masonry.roundness), value);
    };
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (corner + 0.5) / corners;
        const double along = std::lerp(block.from, block.to, (1 + squared(std::cos(angle))) / 2);
        const Contour contour = mixed(block.outer, block.inner, (1 + squared(std::sin(angle))) / 2);
        shape << outline_.at(along, outline_.depthOf(contour, along));
    }
    painter_.setPen(QPen(QColor(masonry.joints), 2.4));
    painter_.setBrush(colour.darker(122));
    painter_.drawPolygon(shape);

    // The side that is towards the light, which comes from the north-west.
    const QRectF bounds = shape.boundingRect();
    const QPointF anchor = bounds.topLeft() + (QPointF(bounds.width(), bounds.height()) * 0.3);
    for (QPointF& point : shape) {
        point = anchor + ((point - anchor) * 0.76);
    }
    fill(shape, colour);
}

void EdgePainter::paintRow(const Masonry& masonry, int row, Contour outer, Contour inner) {
    const int count = outline_.countAt((outer.depth + inner.depth) / 2, masonry.blocks);
    // Every second row is set off by half a block, so that its first and last are shared with the next tiles.
    const bool isSetOff = row % 2 == 1;
    const int blocks = isSetOff ? count + 1 : count;
    const auto chance = [&](int index, int purpose) {
        return noise((seed_ * 8) + row, (index * 4) + purpose);
    };
    const auto jointAt = [&](int index) {
        const bool isEnd = index == 0 || index == blocks;
        const double shift = isEnd ? 0 : (chance(index, 0) - 0.5) * 0.5 * masonry.roughness;
        return (index + shift - (isSetOff ? 0.5 : 0)) / count;
    };
    for (int index = 0; index < blocks; ++index) {
        const bool isShared = isSetOff && (index == 0 || index == blocks - 1);
        const double stretch = isShared ? 0 : masonry.roughness * 0.1;
        const Block block{jointAt(index), jointAt(index + 1),
                          outer.deeper(stretch * (chance(index, 1) - 0.6)),
                          inner.deeper(stretch * (chance(index, 2) - 0.4))};
        const double share = masonry.roughness > 0 ? chance(index, 3) : index % 2;
        const QColor colour = mixed(masonry.colour, masonry.otherColour, isShared ? 0.5 : share);
        const double eastwards = outline_.inwardsAt(std::clamp((block.from + block.to) / 2, 0.0, 1.0)).x();
        paintBlock(masonry, block, colour.darker(qRound(94 + (14 * eastwards) + (10 * row))));
    }
}

void EdgePainter::paintMasonry(const Masonry& masonry, Contour outer, Contour inner) {
    fill(outline_.between(outer, inner), QColor(masonry.joints));
    for (int row = masonry.rows - 1; row >= 0; --row) {
        const Contour top = mixed(outer, inner, static_cast<double>(row) / masonry.rows);
        const Contour bottom = mixed(outer, inner, (row + 1.0) / masonry.rows);
        if (masonry.blocks > 0) {
            paintRow(masonry, row, top, bottom);
        } else {
            fill(outline_.between(top, bottom), QColor(row % 2 == 0 ? masonry.colour : masonry.otherColour));
        }
    }
}

void EdgePainter::paintSecondGround(const QImage& inside) {
    const Contour border{0.45, 0, style_.groundTrim};
    fillInside(border, inside);
    stroke(border, QColor(style_.seam), 0.04);
}

void EdgePainter::paintCliff() {
    const Contour top{0.33, -0.17};
    const Contour foot{0.79, 0.02};
    const Contour lip = top.trimmed(style_.lipTrim);
    fade(foot, 0.19, shadow(120));
    paintMasonry(style_.face, top.deeper(-0.05), foot);
    fade(foot, -0.26, shadow(90));
    fade(lip, 0.08, shadow(60));

    // The lip starts at the same depth all round, so that two cliffs back to back have one level top.
    const Contour back{0.01};
    fill(outline_.between(back, lip.deeper(0.025)), QColor(style_.face.joints));
    fill(outline_.between(back.deeper(-0.01), lip), QColor(style_.lip));
    fade(lip, -0.07, light(110));
}

void EdgePainter::paintSolid() {
    paintMasonry(style_.face, {0}, {1});
}

void EdgePainter::paintShore(const QImage& inside) {
    const Contour waterline{0.52, 0.05, style_.groundTrim};
    fill(outline_.beyond({0.06, 0, style_.groundTrim}), QColor(style_.bank));
    fillInside(waterline, inside);
    fade(waterline, 0.38, withAlpha(0xC8FFF8, 110));
    stroke(waterline.deeper(0.03), light(220), 0.06);
    stroke(waterline.deeper(-0.03), QColor(style_.bank).darker(140), 0.07);

    const Contour outer{0.15};
    const Contour inner{0.44};
    fade(inner.deeper(-0.04), 0.12, shadow(70));
    paintRow(style_.kerb, 0, outer, inner);
}

void EdgePainter::paintTeeth(Contour outer, Contour inner) {
    const int count = outline_.countAt((outer.depth + inner.depth) / 2, 4);
    const auto pointOn = [&](Contour contour, double tooth) {
        return outline_.at(tooth / count, outline_.depthOf(contour, tooth / count));
    };
    for (int tooth = 0; tooth < count; ++tooth) {
        fill(QPolygonF() << pointOn(outer, tooth + 0.1) << pointOn(outer, tooth + 0.9)
                         << pointOn(inner, tooth + 0.5),
             QColor(style_.teeth));
    }
}

void EdgePainter::paintRim(const QImage& inside) {
    const Contour brink{0.3};
    const Contour bottom{0.58, 0.2};
    fillInside(bottom.deeper(-0.02), inside);
    fade(bottom, 0.2, withAlpha(style_.glow, 170));
    paintMasonry(style_.face, brink.deeper(-0.04), bottom);
    fill(outline_.between(brink.deeper(-0.04), bottom), shadow(70));
    fade(bottom, -0.12, withAlpha(style_.glow, 150));

    fill(outline_.between({0.04, 0, style_.groundTrim == Trim::Wavy ? Trim::Wavy : Trim::Straight}, brink),
         QColor(style_.rim));
    paintTeeth({0.11}, {0.26});
    stroke(brink, QColor(style_.rim).lighter(170), 0.025);
}

void EdgePainter::paintThinRim(const QImage& inside) {
    const Contour brink{0.15};
    const Contour bottom{0.22, 0.07};
    fillInside(bottom.deeper(-0.01), inside);
    fill(outline_.between({0.1}, bottom), QColor(style_.face.colour));
    fill(outline_.between({0}, brink), QColor(style_.rim));
    paintTeeth({0.01}, {0.14});
}

void EdgePainter::paintSteps() {
    constexpr int steps = 5;
    for (int step = 0; step < steps; ++step) {
        const double top = static_cast<double>(step) / steps;
        const QColor tread = QColor(style_.steps).darker(96 + (step * 8));
        fill(rectangle(0, 1, top, 1), tread);
        fill(rectangle(0, 1, top + 0.1, top + 0.13), light(90));
        fill(rectangle(0, 1, top + 0.13, top + 0.2), tread.darker(160));
    }
}

void EdgePainter::paintStairs(Stairs::Part part) {
    if (part == Stairs::Part::Step) {
        paintSteps();
        return;
    }
    // An end is a piece of cliff, with a low wall beside the steps.
    paintCliff();
    const double from = part == Stairs::Part::First ? 0.66 : 0;
    const double to = from + 0.34;
    const QColor stone(style_.steps);
    fill(rectangle(from - 0.06, to + 0.06, 0.1, 1), shadow(70));
    fill(rectangle(from, to, 0, 1), QColor(style_.face.joints));
    fill(rectangle(from + 0.05, to - 0.05, 0.03, 0.97), stone.darker(125));
    for (const double post : {0.0, 0.68}) {
        fill(rectangle(from, to, post, post + 0.32), QColor(style_.face.joints));
        fill(rectangle(from + 0.03, to - 0.03, post + 0.03, post + 0.29), stone.darker(post > 0 ? 105 : 90));
    }
}

void EdgePainter::paintDock() {
    constexpr int planks = 5;
    constexpr double start = 0.05;
    constexpr double width = (1 - start) / planks;
    const QColor wood(style_.planks);
    const QColor dark = wood.darker(260);
    fill(rectangle(0, 1, start - 0.02, 1), dark);
    for (int plank = 0; plank < planks; ++plank) {
        const double top = start + (plank * width);
        fill(rectangle(0.03, 0.97, top, top + width - 0.025), wood.darker(plank % 2 == 0 ? 100 : 110));
        fill(rectangle(0.03, 0.97, top, top + 0.03), light(50));
    }
    painter_.setPen(QPen(dark, 3));
    painter_.setBrush(wood.lighter(115));
    for (const double along : {0.11, 0.89}) {
        for (const double depth : {0.16, 0.87}) {
            painter_.drawEllipse(outline_.at(along, depth), 8, 8);
        }
    }
}

} // namespace editor::gruntz
