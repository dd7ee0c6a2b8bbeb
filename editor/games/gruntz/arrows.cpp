#include "editor/games/gruntz/arrows.h"

#include "editor/art/theme.h"

#include <QPainter>
#include <QVarLengthArray>

namespace editor::gruntz {
namespace {

struct Arrow {
    QLineF shaft;
    std::array<QPointF, 3> head;
};

/// It starts and ends a little short, so that what it joins stays in sight.
Arrow arrowBetween(maze::Cell from, maze::Cell to, int tilePixels, double headLength) {
    const QPointF start = QPointF(from.x + 0.5, from.y + 0.5) * tilePixels;
    const QPointF end = QPointF(to.x + 0.5, to.y + 0.5) * tilePixels;
    const QPointF along = (end - start) / QLineF(start, end).length();
    const QPointF across = QPointF(-along.y(), along.x()) * headLength * 0.45;
    const QPointF tip = end - (along * tilePixels * 0.2);
    const QPointF neck = tip - (along * headLength);
    return {{start + (along * tilePixels * 0.2), neck}, {tip, neck + across, neck - across}};
}

bool passesBy(maze::Cell from, maze::Cell to, const QRectF& view) {
    return std::max(from.x, to.x) + 2 < view.left() || std::min(from.x, to.x) - 1 > view.right() ||
           std::max(from.y, to.y) + 2 < view.top() || std::min(from.y, to.y) - 1 > view.bottom();
}

} // namespace

QColor colorOf(maze::gruntz::LinkKind kind) {
    switch (kind) {
    case maze::gruntz::LinkKind::Switch: return {0xFF, 0xF2, 0x8A};
    case maze::gruntz::LinkKind::Partner: return {0xFF, 0xA0, 0x40};
    case maze::gruntz::LinkKind::Teleport: return {0x7C, 0xF0, 0xFF};
    case maze::gruntz::LinkKind::Path: return {0xFF, 0x9C, 0xE0};
    }
    return {};
}

void Arrows::faint(const maze::gruntz::Link& link) const {
    if (passesBy(link.from, link.to, view)) {
        return;
    }
    const auto [shaft, head] =
        arrowBetween(link.from, link.to, tilePixels, std::min(tilePixels * 0.3, 9 * ratio));
    QVarLengthArray<QLineF, 4> lines{QLineF(shaft.p1(), head[0]), QLineF(head[0], head[1]),
                                     QLineF(head[0], head[2])};
    // Of a long link only the ends show, or a real map would vanish under them.
    constexpr double longest = 14;
    if (shaft.length() > longest * tilePixels) {
        const QPointF stub = (shaft.p2() - shaft.p1()) / shaft.length() * (1.2 * tilePixels);
        lines[0] = {shaft.p1(), shaft.p1() + stub};
        lines << QLineF(head[0] - stub, head[0]);
    }
    // Hairlines are many times faster than wide ones. The dark one makes the light one show on any ground.
    const QPointF aside = std::abs(shaft.dx()) > std::abs(shaft.dy()) ? QPointF(0, 1) : QPointF(1, 0);
    for (int pass = static_cast<int>(ratio); pass >= 0; --pass) {
        painter.setPen(QPen(pass == static_cast<int>(ratio) ? QColor(16, 18, 28, 110)
                                                            : withAlpha(colorOf(link.kind), 200),
                            0));
        for (const QLineF& line : lines) {
            painter.drawLine(line.translated(aside * pass));
        }
    }
}

void Arrows::bold(maze::Cell from, maze::Cell to, const QColor& color, double weight) const {
    if (from == to || passesBy(from, to, view)) {
        return;
    }
    const auto [shaft, head] = arrowBetween(
        from, to, tilePixels, std::clamp(tilePixels * 0.4, 6 * ratio, 14 * ratio) * std::sqrt(weight));
    for (const bool rim : {true, false}) {
        const QColor ink = rim ? QColor(16, 18, 28) : color;
        painter.setPen(
            QPen(ink, (rim ? 4.5 : 2.25) * ratio * weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(ink);
        painter.drawLine(shaft);
        painter.drawConvexPolygon(head.data(), static_cast<int>(head.size()));
    }
}

} // namespace editor::gruntz
