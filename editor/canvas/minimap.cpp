#include "editor/canvas/minimap.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace editor {

Minimap::Minimap(TileCanvas& canvas) : canvas_(canvas) {
    setAccessibleName(tr("Minimap"));
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    connect(&canvas, &BoardView::viewMoved, this, qOverload<>(&QWidget::update));
    connect(&canvas, &TileCanvas::looksChanged, this, [this] {
        picture_ = {};
        update();
    });
}

std::pair<QRectF, double> Minimap::layout() const {
    const maze::Size size = canvas_.bench().plane().tiles.size();
    const QRectF room = QRectF(rect()).adjusted(8, 2, -8, -8);
    const double cell =
        std::min({room.width() / std::max(1, size.width), room.height() / std::max(1, size.height), 16.0});
    QRectF board(0, 0, size.width * cell, size.height * cell);
    board.moveCenter(room.center());
    return {board, cell};
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const maze::Area cells = canvas_.bench().plane().tiles.cells();
    if (cells.empty()) {
        return;
    }
    const auto [board, cell] = layout();
    const int tilePixels = std::clamp(static_cast<int>(std::ceil(cell * devicePixelRatioF())), 1, 32);
    if (picture_.width() != cells.size.width * tilePixels) {
        picture_ = canvas_.art().render(canvas_.bench().map().planes(), cells, tilePixels, Quality::Sharp);
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(board, picture_);

    const QRectF visible = canvas_.visibleBoard();
    const QRectF seen = QRectF(board.topLeft() + (visible.topLeft() * cell), visible.size() * cell);
    if (!seen.contains(board)) {
        QPainterPath unseen;
        unseen.addRect(board);
        unseen.addRect(seen & board);
        painter.fillPath(unseen, QColor(0, 0, 0, 110));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawRect(seen & board);
    }
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (const auto [board, cell] = layout(); event->buttons().testFlag(Qt::LeftButton) && cell > 0) {
        // The view stays on the level as far as it can.
        const auto within = [](double point, double length, double seen) {
            return seen >= length ? length / 2 : std::clamp(point, seen / 2, length - (seen / 2));
        };
        const QPointF point = (event->position() - board.topLeft()) / cell;
        const QSizeF seen = canvas_.visibleBoard().size();
        canvas_.centreOn({within(point.x(), board.width() / cell, seen.width()),
                          within(point.y(), board.height() / cell, seen.height())});
    }
}

} // namespace editor
