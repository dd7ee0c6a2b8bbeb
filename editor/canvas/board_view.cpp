#include "editor/canvas/board_view.h"

#include "editor/art/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

#include <cmath>

namespace editor {
namespace {

constexpr std::array zoomSteps{0.03125, 0.0625, 0.125, 0.1875, 0.25, 0.375, 0.5, 0.75,
                               1.0,     1.25,   1.5,   2.0,    3.0,  4.0,   6.0};
constexpr int sharpenAfterMs = 120;

/// Halves always round up. `toPoint` rounds them away from zero, so a board that crosses the edge would jump.
QPoint nearestPixel(QPointF point) {
    return {qFloor(point.x() + 0.5), qFloor(point.y() + 0.5)};
}

} // namespace

BoardView::BoardView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 120);
    sharpenTimer_.setSingleShot(true);
    sharpenTimer_.setInterval(sharpenAfterMs);
    connect(&sharpenTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

double BoardView::zoom() const {
    return tilePixels_ / (naturalTile_ * devicePixelRatioF());
}

void BoardView::setZoom(double zoom) {
    const QPointF pointer = mapFromGlobal(QCursor::pos());
    zoomAround(zoom, underMouse() && QRectF(rect()).contains(pointer) ? pointer : QRectF(rect()).center());
}

void BoardView::zoomIn() {
    const auto next = std::ranges::upper_bound(zoomSteps, zoom() * 1.05);
    setZoom(next == zoomSteps.end() ? zoomSteps.back() : *next);
}

void BoardView::zoomOut() {
    const auto next = std::ranges::lower_bound(zoomSteps, zoom() / 1.05);
    setZoom(next == zoomSteps.begin() ? zoomSteps.front() : *std::prev(next));
}

void BoardView::zoomAround(double zoom, QPointF anchor) {
    const double ratio = devicePixelRatioF();
    wantedZoom_ = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    const int pixels = std::max(1, qRound(wantedZoom_ * naturalTile_ * ratio));
    fitted_ = false;
    place(pixels, (anchor * ratio) - ((anchor * ratio - origin_) * pixels / tilePixels_));
}

void BoardView::fit() {
    fitted_ = true;
    refit();
}

void BoardView::refit() {
    const double ratio = devicePixelRatioF();
    const QPointF room = deviceSize() - (QPointF(24, 24) * ratio);
    const double fitting = std::min(room.x() / std::max(1.0, board_.size.width + (2 * margin_.width())),
                                    room.y() / std::max(1.0, board_.size.height + (2 * margin_.height())));
    const int pixels = static_cast<int>(std::clamp(fitting, 1.0, largestFit_ * naturalTile_ * ratio));
    wantedZoom_ = pixels / (naturalTile_ * ratio);
    place(pixels, (deviceSize() - QPointF(board_.size.width, board_.size.height) * pixels) / 2 -
                      (QPointF(board_.origin.x, board_.origin.y) * pixels));
}

void BoardView::place(int tilePixels, QPointF origin) {
    // Some of the board always stays in sight.
    const QPointF extent = QPointF(board_.size.width, board_.size.height) * tilePixels;
    const auto keepInSight = [](double start, double length, double view) {
        const double kept = std::min({length, view / 4});
        return std::clamp(start, kept - length, view - kept);
    };
    const QPointF corner = QPointF(board_.origin.x, board_.origin.y) * tilePixels;
    origin = QPointF(keepInSight(origin.x() + corner.x(), extent.x(), deviceSize().x()),
                     keepInSight(origin.y() + corner.y(), extent.y(), deviceSize().y())) -
             corner;
    // A level that is being fitted to a new window is drawn sharp at once.
    if (tilePixels != tilePixels_ && isVisible() && !fitted_) {
        sharpenTimer_.start();
    }
    const QPointF shift = QPointF(nearestPixel(origin) - nearestPixel(origin_)) / devicePixelRatioF();
    // Panning repaints only the strip that comes into view.
    const bool scrolls = tilePixels == tilePixels_ && !shift.isNull() && shift == shift.toPoint() &&
                         devicePixelRatioF() == std::floor(devicePixelRatioF());
    tilePixels_ = tilePixels;
    origin_ = origin;
    middle_ = (deviceSize() / 2) - origin;
    if (scrolls) {
        scroll(shift.toPoint().x(), shift.toPoint().y(), rect());
    } else {
        update();
    }
    Q_EMIT viewMoved();
}

QPointF BoardView::deviceSize() const {
    return QPointF(width(), height()) * devicePixelRatioF();
}

void BoardView::setNaturalTile(double pixels, double largestFit) {
    naturalTile_ = pixels;
    largestFit_ = largestFit;
}

void BoardView::setBoard(maze::Area board, QSizeF margin) {
    if (board == board_ && margin == margin_) {
        return;
    }
    board_ = board;
    margin_ = margin;
    update();
    if (fitted_) {
        refit();
    } else {
        place(tilePixels_, origin_);
    }
}

QRectF BoardView::visibleBoard() const {
    return {-origin_ / tilePixels_, (deviceSize() - origin_) / tilePixels_};
}

void BoardView::centreOn(QPointF point) {
    fitted_ = false;
    place(tilePixels_, (deviceSize() / 2) - (point * tilePixels_));
}

void BoardView::panBy(QPointF distance) {
    fitted_ = false;
    place(tilePixels_, origin_ + (distance * devicePixelRatioF()));
}

QPointF BoardView::boardPointAt(QPointF position) const {
    return (position * devicePixelRatioF() - nearestPixel(origin_)) / tilePixels_;
}

maze::Cell BoardView::cellAt(QPointF position) const {
    return cellOf(boardPointAt(position));
}

QRect BoardView::pixelsOf(maze::Area cells) const {
    return {QPoint(cells.origin.x, cells.origin.y) * tilePixels_,
            QSize(cells.size.width, cells.size.height) * tilePixels_};
}

std::vector<maze::Area> BoardView::bandsOf(maze::Area cells) const {
    constexpr int pixelsInBand = 200'000;
    const int rows = std::max(1, pixelsInBand / tilePixels_ / tilePixels_ / std::max(1, cells.size.width));
    std::vector<maze::Area> bands;
    for (int row = 0; row < cells.size.height && !cells.empty(); row += rows) {
        bands.push_back(
            {cells.origin + maze::Cell{0, row}, {cells.size.width, std::min(rows, cells.size.height - row)}});
    }
    return bands;
}

QRectF BoardView::rectOf(maze::Area cells) const {
    const QRectF pixels = pixelsOf(cells).translated(nearestPixel(origin_));
    return {pixels.topLeft() / devicePixelRatioF(), pixels.size() / devicePixelRatioF()};
}

void BoardView::setPanKeyHeld(bool held) {
    panKeyHeld_ = held;
    if (isPanning()) {
        setCursor(Qt::ClosedHandCursor);
    } else {
        setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
    }
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* const gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAround(wantedZoom_ * (1 + gesture->value()), gesture->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void BoardView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);

    const QRect covered = isBoardOpaque_ ? rectOf(board_).toAlignedRect().adjusted(2, 2, -2, -2) : QRect();
    const QRegion backdrop = event->region().subtracted(covered.isValid() ? covered : QRect());
    for (const QRect& bare : backdrop) {
        painter.fillRect(bare, backdropColor(palette()));
    }
    // At a fractional scale the widget itself may start between two pixels; go to the nearest whole one.
    const QPointF corner = painter.deviceTransform().map(QPointF());
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    painter.translate(nearestPixel(origin_) + corner.toPoint() - corner);
    // The two strips of a diagonal pan span the whole view between them.
    constexpr int mostParts = 4;
    const bool isWholeScale = devicePixelRatioF() == std::floor(devicePixelRatioF());
    const bool paintsInParts = isWholeScale && event->region().rectCount() <= mostParts;
    const QRegion parts = paintsInParts ? event->region() : QRegion(event->rect());
    for (const QRectF part : parts) {
        painter.save();
        if (part != event->rect()) {
            painter.setClipRect(
                QRectF(part.topLeft() * devicePixelRatioF(), part.size() * devicePixelRatioF())
                    .toAlignedRect()
                    .translated(-nearestPixel(origin_)));
        }
        const auto exposed = maze::Area::spanning(cellAt(part.topLeft() - QPointF(1, 1)),
                                                  cellAt(part.bottomRight() + QPointF(1, 1)));
        painter.save();
        paintBoard(painter, exposed);
        painter.restore();
        if (overlay_) {
            overlay_(painter, exposed, tilePixels_);
        }
        painter.restore();
    }
}

void BoardView::resizeEvent(QResizeEvent* event) {
    // When a banner comes or goes above it, the board stays just where it is on the screen.
    const int lowered = y() - std::exchange(top_, y());
    if (lowered != 0 && event->oldSize() == size() + QSize(0, lowered)) {
        place(tilePixels_, origin_ - QPointF(0, lowered * devicePixelRatioF()));
        return;
    }
    if (fitted_) {
        refit();
        return;
    }
    // Kept even if the board has to be pulled into sight, so that the old size brings back the old view.
    const QPointF middle = middle_;
    place(tilePixels_, (deviceSize() / 2) - middle);
    middle_ = middle;
}

void BoardView::focusOutEvent(QFocusEvent* /*event*/) {
    // The key's release will go elsewhere.
    if (panKeyHeld_) {
        setPanKeyHeld(false);
    }
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(wantedZoom_ * std::pow(1.2, event->angleDelta().y() / notch), event->position());
        return;
    }
    QPointF distance = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 64 / notch
                                                    : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ShiftModifier) && distance.x() == 0) {
        distance = distance.transposed();
    }
    panBy(distance);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool pans =
        event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && panKeyHeld_);
    if (pans) {
        panFrom_ = event->position();
        setPanKeyHeld(panKeyHeld_);
    }
    event->setAccepted(pans);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (panFrom_) {
        panBy(event->position() - *std::exchange(panFrom_, event->position()));
    }
    event->setAccepted(isPanning());
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    event->setAccepted(isPanning());
    if (isPanning()) {
        panFrom_.reset();
        setPanKeyHeld(panKeyHeld_);
    }
}

} // namespace editor
