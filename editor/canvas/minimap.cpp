#include "editor/canvas/minimap.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace editor {

Minimap::Minimap(EditView& view)
    : Minimap(view, [&view](int tilePixels) { return view.overview(tilePixels); }) {
    // The canvas comes first.
    constexpr int redrawMs = 120;
    redrawTimer_.setInterval(redrawMs);
    connect(&view, &EditView::looksChanged, this, [this] { markStale(redrawMs); });
}

Minimap::Minimap(BoardView& view, std::function<QImage(int)> overview) : view_(view) {
    setAccessibleName(tr("Minimap"));
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    connect(&view, &BoardView::viewMoved, this, qOverload<>(&QWidget::update));
    redrawTimer_.setSingleShot(true);
    connect(&redrawTimer_, &QTimer::timeout, this, [this, overview = std::move(overview)] {
        picture_ = overview(tilePixels());
        isStale_ = false;
        update();
    });
}

void Minimap::markStale(int delayMs) {
    if (!redrawTimer_.isActive() && !picture_.isNull()) {
        redrawTimer_.setInterval(delayMs);
    }
    isStale_ = true;
    update();
}

void Minimap::setDots(std::vector<Dot> dots) {
    dots_ = std::move(dots);
    update();
}

int Minimap::tilePixels() const {
    return std::clamp(static_cast<int>(std::ceil(layout().second * devicePixelRatioF())), 1, 32);
}

std::pair<QRectF, double> Minimap::layout() const {
    const maze::Size size = view_.board().size;
    const QRectF room = QRectF(rect()).adjusted(8, 2, -8, -8);
    const double cell =
        std::min({room.width() / std::max(1, size.width), room.height() / std::max(1, size.height), 16.0});
    QRectF board(0, 0, size.width * cell, size.height * cell);
    board.moveCenter(room.center());
    return {board, cell};
}

QRectF Minimap::seen() const {
    return view_.visibleBoard().translated(-view_.board().origin.x, -view_.board().origin.y);
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const maze::Area cells = view_.board();
    if (cells.empty()) {
        return;
    }
    const auto [board, cell] = layout();
    if ((isStale_ || picture_.width() != cells.size.width * tilePixels()) && !redrawTimer_.isActive()) {
        redrawTimer_.start();
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(board, picture_);

    const QRectF visible = seen();
    const QRectF inSight = QRectF(board.topLeft() + (visible.topLeft() * cell), visible.size() * cell);
    if (!inSight.contains(board)) {
        QPainterPath unseen;
        unseen.addRect(board);
        unseen.addRect(inSight & board);
        painter.fillPath(unseen, QColor(0, 0, 0, 110));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawRect(inSight & board);
    }
    painter.setPen(QColor(16, 18, 28));
    for (const Dot& dot : dots_) {
        painter.setBrush(dot.color);
        painter.drawEllipse(board.topLeft() + (dot.place * cell), 2.5, 2.5);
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
        const QSizeF seen = view_.visibleBoard().size();
        view_.centreOn(QPointF(view_.board().origin.x, view_.board().origin.y) +
                       QPointF{within(point.x(), board.width() / cell, seen.width()),
                               within(point.y(), board.height() / cell, seen.height())});
    }
}

} // namespace editor
