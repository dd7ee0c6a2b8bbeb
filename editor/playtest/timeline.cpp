#include "editor/playtest/timeline.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QMouseEvent>
#include <QPainter>

namespace editor {
namespace {

constexpr int margin = 8;

} // namespace

Timeline::Timeline(PlaySession& session) : session_(session) {
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Timeline"));
    setToolTip(editor::toolTip(accessibleName(), tr("Drag to go back to any moment, and play on from there. "
                                                    "A cross is a death, and a dot a pick-up.")));
    connect(this, &QAbstractSlider::valueChanged, &session, &PlaySession::seek);
    connect(&session, &PlaySession::advanced, this, &Timeline::follow);
    follow();
}

void Timeline::follow() {
    const QSignalBlocker blocker(this);
    setRange(0, static_cast<int>(session_.recording().length()));
    setValue(static_cast<int>(session_.simulation().tick()));
    setSingleStep(std::max(1, session_.simulation().ticksPerSecond() / 10));
    update();
}

double Timeline::placeOf(maze::Tick tick) const {
    return margin + (static_cast<double>(tick) * (width() - (2 * margin)) / std::max(1, maximum()));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    session_.seek(qRound((event->position().x() - margin) * maximum() / std::max(1, width() - (2 * margin))));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    using Mark = maze::Recording::Mark;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = height() - 9;
    const QPointF handle(placeOf(value()), y);
    painter.setPen(QPen(lineColor(palette()), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, y), QPointF(width() - margin, y));
    painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, y), handle);
    double lastDot = 0;
    for (const Mark& mark : session_.recording().marks()) {
        if (const QPointF at(placeOf(mark.tick), y - 11); mark.kind == Mark::Kind::Death) {
            painter.setPen(QPen(QColor(0xE5, 0x48, 0x3C), 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(at - QPointF(3, 3), at + QPointF(3, 3));
            painter.drawLine(at - QPointF(3, -3), at + QPointF(3, -3));
        } else if (at.x() > lastDot + 1) {
            painter.setPen(QPen(QColor(0x2E, 0xA0, 0x5A), 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoint(at);
            lastDot = at.x();
        }
    }
    painter.setPen(QPen(palette().highlight(), 2));
    painter.setBrush(palette().base());
    painter.drawEllipse(handle, 5.5, 5.5);
}

} // namespace editor
