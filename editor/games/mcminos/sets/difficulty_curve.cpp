#include "editor/games/mcminos/sets/difficulty_curve.h"

#include "editor/art/theme.h"

#include <QPainter>

#include <cmath>

namespace editor::mcminos {

DifficultyCurve::DifficultyCurve(std::size_t levels) : livesLost_(levels) {
    setAccessibleName(tr("Lives lost in a run, level by level"));
    setFixedHeight(fontMetrics().height() * 9);
}

void DifficultyCurve::setLivesLost(std::size_t level, double lives) {
    livesLost_.at(level) = lives;
    update();
}

void DifficultyCurve::setMarked(int level) {
    marked_ = level;
    update();
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/) {
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(1.5 * line, 1.8 * line, -line / 2, -1.4 * line);
    int top = 3;
    for (const auto& lives : livesLost_) {
        top = std::max(top, static_cast<int>(std::ceil(lives.value_or(0))));
    }
    const auto heightOf = [&](double lives) { return plot.bottom() - (plot.height() * lives / top); };

    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    for (int lives = 0; lives <= top; lives += 1 + (top / 6)) {
        painter.setPen(lineColor(palette()));
        painter.drawLine(QPointF(plot.left(), heightOf(lives)), QPointF(plot.right(), heightOf(lives)));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, heightOf(lives) - line, line, 2 * line), Qt::AlignCenter,
                         QString::number(lives));
    }

    const double stride = plot.width() / static_cast<double>(std::max<std::size_t>(1, livesLost_.size()));
    const int labelStep = static_cast<int>(std::ceil(1.8 * line / stride));
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF curve;
    std::optional<QPointF> marked;
    int level = 0;
    for (const auto& lives : livesLost_) {
        const double x = plot.left() + ((level + 0.5) * stride);
        if (level % labelStep == 0) {
            painter.drawText(QRectF(x - line, plot.bottom() + 4, 2 * line, line), Qt::AlignCenter,
                             QString::number(level + 1));
        }
        if (lives) {
            curve << QPointF(x, heightOf(*lives));
            marked = level == marked_ ? curve.back() : marked;
        }
        ++level;
    }
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolyline(curve);
    painter.setPen(QPen(palette().highlight(), 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(curve);
    if (marked) {
        painter.setPen(QPen(palette().windowText(), 2));
        painter.drawEllipse(*marked, 7, 7);
    }
}

} // namespace editor::mcminos
