// The half of TileCanvas that listens to the mouse and the keyboard.
#include "editor/canvas/selection_edits.h"
#include "editor/canvas/tile_canvas.h"
#include "editor/common/words.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace editor {

std::unique_ptr<Gesture> TileCanvas::beginGesture(Pointer pointer) {
    const Tool tool = bench_.paintBox.tool();
    if (tool == Tool::Picker || request_) {
        return beginPicking(bench_, pointer);
    }
    return selects(tool) ? beginSelecting(bench_, pointer) : beginPainting(bench_, pointer);
}

void TileCanvas::pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers) {
    position_ = position;
    const auto pointer = position ? std::optional(Pointer{cellAt(*position), modifiers}) : std::nullopt;
    if (std::exchange(pointer_, pointer) != pointer) {
        if (gesture_ && pointer) {
            gesture_->moveTo(*pointer);
        }
        showPreview();
    }
}

void TileCanvas::showPreview() {
    const bool navigating = isNavigating();
    const bool hovering =
        pointer_ && boardSize().contains(pointer_->cell) && gestureButton_ == Qt::NoButton && !navigating;
    const bool selecting = selects(bench_.paintBox.tool());
    Preview preview;
    if (gesture_) {
        preview = gesture_->preview();
    } else if (hovering && (selecting || isHandlingObjects() || !layers_->isEditable(bench_.planeIndex))) {
        preview.frame = {pointer_->cell, {1, 1}};
    } else if (hovering) {
        preview = beginGesture(*pointer_)->preview();
    }
    updateCells(shown_.preview(bench_.map(), bench_.planeIndex, preview.edits));
    updateCells(std::exchange(frame_, preview.frame));
    updateCells(frame_);
    if (previewSelection_ || preview.selection) {
        update();
    }
    previewSelection_ = std::move(preview.selection);
    if (!navigating) {
        const bool canDrag = selecting && pointer_ && bench_.document.selection().contains(pointer_->cell);
        const Qt::CursorShape usual = canDrag ? Qt::SizeAllCursor : Qt::ArrowCursor;
        setCursor(request_ ? Qt::CrossCursor : usual);
    }
    describePointer();
}

QString TileCanvas::describe(maze::Cell cell) const {
    return toQString(bench_.paintBox.tileSet().describe(bench_.plane().tiles[cell]).label);
}

void TileCanvas::describePointer() {
    const maze::TileGrid& tiles = bench_.plane().tiles;
    QStringList parts;
    if (pointer_ && tiles.contains(pointer_->cell)) {
        parts << QStringLiteral("%1, %2").arg(pointer_->cell.x).arg(pointer_->cell.y)
              << describe(pointer_->cell);
    }
    if (gesture_ && !frame_.empty() && frame_.size != maze::Size{1, 1}) {
        parts << tr("%1 × %2").arg(frame_.size.width).arg(frame_.size.height);
    }
    Q_EMIT pointedAt(parts.join(QStringLiteral("   ")));
}

void TileCanvas::mousePressEvent(QMouseEvent* event) {
    BoardView::mousePressEvent(event);
    const bool panning = event->isAccepted();
    event->accept();
    pointAt(event->position(), event->modifiers());
    const Pointer pointer{cellAt(event->position()), event->modifiers()};
    if (panning) {
        showPreview();
    } else if (gesture_ || (request_ && event->button() != Qt::LeftButton)) {
        // The other button backs out, as Esc does.
        cancelGesture();
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        gestureButton_ = event->button();
        if (!request_) {
            gesture_ =
                gestureButton_ == Qt::RightButton ? beginPicking(bench_, pointer) : beginGesture(pointer);
        }
        marked_ = {};
        showPreview();
        update();
    }
}

void TileCanvas::mouseMoveEvent(QMouseEvent* event) {
    position_ = event->position();
    BoardView::mouseMoveEvent(event);
    event->accept();
    // A dialog may have taken the release.
    if (gestureButton_ != Qt::NoButton && !event->buttons().testFlag(gestureButton_)) {
        gestureButton_ = Qt::NoButton;
        cancelGesture();
    }
    pointAt(event->position(), event->modifiers());
}

void TileCanvas::mouseReleaseEvent(QMouseEvent* event) {
    BoardView::mouseReleaseEvent(event);
    event->accept();
    pointAt(event->position(), event->modifiers());
    if (event->button() == gestureButton_) {
        gestureButton_ = Qt::NoButton;
        if (const auto gesture = std::move(gesture_)) {
            gesture->finish();
        } else if (const maze::Cell cell = cellAt(event->position());
                   request_ && boardSize().contains(cell)) {
            answerRequest(cell);
        }
    }
    showPreview();
    update();
}

void TileCanvas::leaveEvent(QEvent* /*event*/) {
    if (!gesture_) {
        pointAt(std::nullopt, {});
    }
}

void TileCanvas::nudge(maze::Direction direction) {
    const maze::Cell offset = offsetOf(direction);
    if (!bench_.document.selection().cells().empty() && !gesture_) {
        LiftedTiles tiles(bench_, false);
        tiles.move(offset);
        tiles.putDown(tr("Move Tiles"));
    } else {
        constexpr int step = 48;
        panBy(QPointF(offset.x, offset.y) * -step);
    }
}

void TileCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up: nudge(maze::Direction::Up); break;
    case Qt::Key_Right: nudge(maze::Direction::Right); break;
    case Qt::Key_Down: nudge(maze::Direction::Down); break;
    case Qt::Key_Left: nudge(maze::Direction::Left); break;
    case Qt::Key_Space:
        setPanKeyHeld(true);
        showPreview();
        break;
    default: pointAt(position_, event->modifiers()); event->ignore();
    }
}

void TileCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setPanKeyHeld(false);
        showPreview();
    }
    pointAt(position_, event->modifiers());
}

} // namespace editor
