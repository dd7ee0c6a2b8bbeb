#include "editor/canvas/overlays.h"

#include "editor/art/theme.h"

#include <QPainter>

namespace editor {
namespace {

/// Lines with a dark rim, so that they show on any tile.
void drawRimmed(QPainter& painter, const QList<QLine>& lines, const QColor& color, double ratio,
                Qt::PenStyle style = Qt::SolidLine) {
    const int width = qRound(2 * ratio);
    painter.setPen(QPen(QColor(16, 18, 28), width + (2 * qRound(ratio)), Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines);
    painter.setPen(QPen(color, width, style, Qt::SquareCap));
    painter.drawLines(lines);
}

/// The side of a cell's square that faces `direction`.
QLine sideOf(maze::Area cells, maze::Direction direction, int tilePixels) {
    const QPoint first = QPoint(cells.origin.x, cells.origin.y) * tilePixels;
    const QPoint last = first + (QPoint(cells.size.width, cells.size.height) * tilePixels);
    const std::array corners{first, QPoint(last.x(), first.y()), last, QPoint(first.x(), last.y())};
    return {corners[static_cast<std::size_t>(direction)],
            corners[static_cast<std::size_t>(turnedClockwise(direction))]};
}

} // namespace

void drawGrid(QImage& tiles, int tilePixels, double ratio) {
    if (tilePixels < 10 * ratio) {
        return;
    }
    // A tenth of the way to white, near enough. A painter takes many times as long over thin upright lines.
    const auto lighten = [](QRgb& pixel) {
        pixel += ((~pixel >> 4U) & 0x000F0F0FU) + ((~pixel >> 5U) & 0x00070707U);
    };
    const int thickness = static_cast<int>(ratio);
    const int width = tiles.width();
    for (int y = 0; y < tiles.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(tiles.scanLine(y));
        if (y % tilePixels < thickness) {
            std::for_each_n(row, width, lighten);
            continue;
        }
        for (int x = 0; x < width; x += tilePixels) {
            std::for_each_n(row + x, thickness, lighten);
        }
    }
}

void Overlays::region(const Selection& cells, maze::Area exposed, const QColor& color) const {
    const maze::Area visible = exposed.grown(1).intersected(cells.bounds());
    if (visible.empty()) {
        return;
    }
    const maze::Area around = visible.grown(1);
    maze::Grid<bool> member(around.size);
    for (const maze::Cell cell : cells.cells()) {
        if (around.contains(cell)) {
            member[cell - around.origin] = true;
        }
    }
    const auto has = [&](maze::Cell cell) -> bool { return member[cell - around.origin]; };
    QList<QLine> outline;
    int runStart = 0;
    for (const maze::Cell cell : visible) {
        if (!has(cell)) {
            continue;
        }
        // Tint whole runs of a row at a time.
        runStart = cell.x == visible.origin.x || !has(cell - maze::Cell{1, 0}) ? cell.x : runStart;
        if (cell.x == visible.last().x || !has(cell + maze::Cell{1, 0})) {
            painter.fillRect(runStart * tilePixels, cell.y * tilePixels, (cell.x - runStart + 1) * tilePixels,
                             tilePixels, withAlpha(color, 60));
        }
        for (const maze::Direction direction : maze::allDirections) {
            if (!has(cell + offsetOf(direction))) {
                outline << sideOf({cell, {1, 1}}, direction, tilePixels);
            }
        }
    }
    drawRimmed(painter, outline, color, ratio);
}

void Overlays::frame(maze::Area cells, const QColor& color) const {
    if (cells.empty()) {
        return;
    }
    QList<QLine> outline;
    for (const maze::Direction direction : maze::allDirections) {
        outline << sideOf(cells, direction, tilePixels);
    }
    drawRimmed(painter, outline, color, ratio);
}

void Overlays::mirrorAxes(maze::Size board, maze::Symmetry symmetry) const {
    const QPoint extent = QPoint(board.width, board.height) * tilePixels;
    QList<QLine> axes;
    if (symmetry.leftRight) {
        axes << QLine(extent.x() / 2, 0, extent.x() / 2, extent.y());
    }
    if (symmetry.topBottom) {
        axes << QLine(0, extent.y() / 2, extent.x(), extent.y() / 2);
    }
    drawRimmed(painter, axes, QColor(255, 140, 220), ratio / 2 + 0.25, Qt::DashLine);
}

} // namespace editor
