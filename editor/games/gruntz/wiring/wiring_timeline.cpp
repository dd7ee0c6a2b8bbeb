#include "editor/games/gruntz/wiring/wiring_timeline.h"

#include "editor/art/theme.h"
#include "editor/canvas/overlays.h"
#include "editor/common/words.h"
#include "editor/widgets/time_box.h"
#include "libmaze/gruntz/objects/views.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTreeWidget>

namespace editor::gruntz {

using maze::gruntz::Wire;

namespace {

constexpr double timelineMargin = 8;
/// A dragged time is a whole number of these, in milliseconds.
constexpr int timeGrain = 100;

int withinTimes(double time) {
    return static_cast<int>(std::clamp<double>(time, 0, std::numeric_limits<int>::max()));
}

} // namespace

WiringTimeline::WiringTimeline(QTreeWidget& rows, MapCanvas& canvas) : rows_(rows), canvas_(canvas) {
    setAccessibleName(tr("Timeline"));
    setToolTip(editor::toolTip(
        {}, tr("Drag a bar or one of its ends. Drag along the scale to see the map at that moment.")));
    setMouseTracking(true);
    setMinimumWidth(100);
    connect(rows.verticalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

void WiringTimeline::setWires(std::vector<Wire> wires) {
    wires_ = std::move(wires);
    grip_.reset();
    std::int64_t last = 2000;
    for (const Wire& wire : wires_) {
        const std::int64_t again =
            wire.timing == Wire::Timing::Repeating ? std::int64_t{wire.pause} + wire.duration : 0;
        last = std::max(last, std::int64_t{wire.delay} + wire.duration + again);
    }
    // With room to drag the last bar longer.
    span_ = last + (last / 6);
    scrubTo(std::nullopt);
}

double WiringTimeline::xOf(std::int64_t time) const {
    return timelineMargin +
           ((width() - (2 * timelineMargin)) * static_cast<double>(time) / static_cast<double>(span_));
}

double WiringTimeline::timeAt(double x) const {
    return (x - timelineMargin) / (width() - (2 * timelineMargin)) * static_cast<double>(span_);
}

QRectF WiringTimeline::barOf(int row) const {
    const Wire& wire = wires_[static_cast<std::size_t>(row)];
    const QRect line = rows_.visualItemRect(rows_.topLevelItem(row)).translated(0, rows_.viewport()->y());
    const std::int64_t end =
        wire.timing == Wire::Timing::AtOnce ? span_ : std::int64_t{wire.delay} + wire.duration;
    return {xOf(wire.delay), line.top() + 2.0, std::max(3.0, xOf(end) - xOf(wire.delay)),
            line.height() - 4.0};
}

std::optional<WiringTimeline::Grip> WiringTimeline::gripAt(QPointF point) const {
    constexpr double reach = 4;
    for (int row = 0; row < std::ssize(wires_) && point.y() > rows_.viewport()->y(); ++row) {
        const Wire& wire = wires_[static_cast<std::size_t>(row)];
        const QRectF bar = barOf(row);
        if (wire.timing == Wire::Timing::AtOnce || !bar.adjusted(-reach, 0, reach, 0).contains(point)) {
            continue;
        }
        Part part = point.x() <= bar.left() + reach ? Part::Start : Part::Middle;
        if (point.x() >= bar.right() - reach) {
            part = Part::End;
        }
        return Grip{row, part, wire, point.x()};
    }
    return std::nullopt;
}

void WiringTimeline::dragTo(double x) {
    const double moved = std::round((timeAt(x) - timeAt(grip_->x)) / timeGrain) * timeGrain;
    const Wire& before = grip_->wire;
    Wire& wire = wires_[static_cast<std::size_t>(grip_->row)];
    const double shortest = std::min(timeGrain, before.duration);
    if (grip_->part == Part::Middle) {
        wire.delay = withinTimes(before.delay + moved);
    } else if (grip_->part == Part::End) {
        wire.duration = withinTimes(std::max(shortest, before.duration + moved));
    } else {
        wire.delay = withinTimes(before.delay + std::min(moved, before.duration - shortest));
        wire.duration = withinTimes(1.0 * before.duration + before.delay - wire.delay);
    }
    update();
}

void WiringTimeline::scrubTo(std::optional<int> time) {
    moment_ = time;
    canvas_.showMoment(time ? tilesAt(canvas_.level().survey(), wires_, *time)
                            : std::vector<maze::CellEdit>());
    update();
}

void WiringTimeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        grip_ = gripAt(event->position());
        mouseMoveEvent(event);
    }
}

void WiringTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (grip_) {
        dragTo(event->position().x());
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        scrubTo(withinTimes(std::round(timeAt(std::min<double>(event->position().x(), width())) / timeGrain) *
                            timeGrain));
    } else if (const auto grip = gripAt(event->position())) {
        setCursor(grip->part == Part::Middle ? Qt::OpenHandCursor : Qt::SizeHorCursor);
    } else {
        unsetCursor();
    }
}

void WiringTimeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const auto grip = std::exchange(grip_, std::nullopt);
    if (!grip) {
        return;
    }
    // Put back, in case the edit is refused.
    const Wire wire = std::exchange(wires_[static_cast<std::size_t>(grip->row)], grip->wire);
    update();
    canvas_.edit(tr("Drag Times"), [&](maze::gruntz::Draft& draft) {
        maze::gruntz::TileTrigger::delay.set(draft[wire.trigger], wire.delay);
        maze::gruntz::TileTrigger::timeOn.set(draft[wire.trigger], wire.duration);
        return maze::Result<void>();
    });
}

void WiringTimeline::wheelEvent(QWheelEvent* event) {
    QApplication::sendEvent(rows_.verticalScrollBar(), event);
}

void WiringTimeline::leaveEvent(QEvent* /*event*/) {
    scrubTo(std::nullopt);
}

void WiringTimeline::paintRuler(QPainter& painter) const {
    const int top = rows_.viewport()->y();
    const double room = fontMetrics().horizontalAdvance(QStringLiteral("000 s")) + 10;
    // 0.5, 1, 2, 5, 10 and so on seconds.
    std::int64_t step = 500;
    for (int count = 0; xOf(step) - xOf(0) < room && step < span_; ++count) {
        step = count % 3 == 2 ? step * 5 / 2 : step * 2;
    }
    for (std::int64_t time = 0; time < span_; time += step) {
        painter.setPen(lineColor(palette()));
        painter.drawLine(QLineF(xOf(time), 4, xOf(time), height()));
        painter.setPen(palette().placeholderText().color());
        if (xOf(time) + room - 10 < width()) {
            painter.drawText(QRectF(xOf(time) + 3, 0, room, top), Qt::AlignVCenter,
                             secondsText(withinTimes(static_cast<double>(time))));
        }
    }
}

void WiringTimeline::paintRow(QPainter& painter, int row) const {
    const Wire& wire = wires_[static_cast<std::size_t>(row)];
    const QRectF bar = barOf(row);
    if (bar.bottom() < 0 || bar.top() > height() || wire.changed == wire.resting) {
        return;
    }
    const auto write = [&](const QRectF& box, const QString& text, const QColor& color) {
        painter.setPen(color);
        if (fontMetrics().horizontalAdvance(text) + 6 < box.width()) {
            painter.drawText(box, Qt::AlignCenter, text);
        }
    };
    const maze::gruntz::Survey& survey = canvas_.level().survey();
    const QString resting = toQString(stateOf(wire.resting, survey));
    write({QPointF(xOf(0), bar.top()), bar.bottomLeft()}, resting, palette().placeholderText().color());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(palette().highlight().color(), 110));
    if (wire.timing == Wire::Timing::Repeating) {
        const double period = std::max(4.0, xOf(std::int64_t{wire.duration} + wire.pause) - xOf(0));
        for (int repeat = 1; bar.left() + (repeat * period) < width(); ++repeat) {
            painter.drawRoundedRect(bar.translated(repeat * period, 0), 3, 3);
        }
    } else {
        write({bar.topRight(), QPointF(width(), bar.bottom())}, resting, palette().placeholderText().color());
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(bar, 3, 3);
    const bool isDragged = grip_ && grip_->row == row;
    write(bar,
          isDragged ? secondsText(wire.delay) + QStringLiteral(" + ") + secondsText(wire.duration)
                    : toQString(stateOf(wire.changed, survey)),
          palette().highlightedText().color());
}

void WiringTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(0, rows_.viewport()->y(), width(), rows_.viewport()->height());
    for (int row = 0; row < std::ssize(wires_); ++row) {
        paintRow(painter, row);
    }
    painter.setClipping(false);
    if (moment_) {
        const QString text = secondsText(*moment_);
        QRectF flag(xOf(*moment_), 2, fontMetrics().horizontalAdvance(text) + 8, rows_.viewport()->y() - 4);
        flag.moveRight(std::min<double>(flag.right(), width()));
        painter.fillRect(QRectF(xOf(*moment_) - 1, 2, 2, height()), markColor);
        painter.fillRect(flag, markColor);
        painter.setPen(Qt::black);
        painter.drawText(flag, Qt::AlignCenter, text);
    }
}

} // namespace editor::gruntz
