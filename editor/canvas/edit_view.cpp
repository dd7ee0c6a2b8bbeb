#include "editor/canvas/edit_view.h"

#include "editor/common/words.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace editor {
namespace {

// Both in logical pixels.
constexpr double dragThreshold = 4;
constexpr double arrowPanStep = 48;

std::optional<maze::Direction> directionOfArrow(int key) {
    switch (key) {
    case Qt::Key_Up: return maze::Direction::Up;
    case Qt::Key_Right: return maze::Direction::Right;
    case Qt::Key_Down: return maze::Direction::Down;
    case Qt::Key_Left: return maze::Direction::Left;
    default: return std::nullopt;
    }
}

bool differ(const std::optional<Pointer>& one, const std::optional<Pointer>& other, bool withinCell) {
    if (!one || !other) {
        return one.has_value() != other.has_value();
    }
    return one->cell != other->cell || one->modifiers != other->modifiers ||
           (withinCell && one->point != other->point);
}

} // namespace

EditView::EditView(Document& document, ToolBox& toolBox) : document_(document), toolBox_(toolBox) {
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&document, &Document::changed, this, &EditView::documentChanged);
    connect(&toolBox, &ToolBox::taken, this, &EditView::endRequest);
    connect(&toolBox, &ToolBox::changed, this, [this] {
        refreshPreview();
        update();
        Q_EMIT toolChanged();
    });
    // The board may move under a pointer that stands still.
    connect(this, &BoardView::viewMoved, this,
            [this] { pointAt(position_, pointer_ ? pointer_->modifiers : Qt::NoModifier); });
}

void EditView::documentChanged(Document::Aspect aspect) {
    if (aspect != Document::Aspect::Level && aspect != Document::Aspect::Selection) {
        return;
    }
    // These were made for the level and the selection as they were.
    gesture_.reset();
    endRequest();
    if (aspect == Document::Aspect::Level) {
        levelChanged();
    }
    refreshPreview();
    update();
}

void EditView::chooseTool(const Tool& tool) {
    cancelGesture();
    setFocus();
    toolBox_.takeTool(tool);
}

void EditView::selectObjects(std::vector<std::size_t> objects, Selection::Combine how) {
    document_.select(document_.selection().combined(Selection::ofObjects(std::move(objects)), how));
}

void EditView::toggleObject(std::size_t object) {
    selectObjects({object}, isSelected(object) ? Selection::Combine::Subtract : Selection::Combine::Add);
}

void EditView::offerPiece(const maze::Fragment& piece) {
    cancelGesture();
    const auto taken = takePiece(piece);
    Q_EMIT document_.messagePosted(taken ? tr("Click to place it. X and Y flip it, Z turns it, Esc drops it.")
                                         : toQString(taken.error().cause));
}

void EditView::cancel() {
    if (gesture_ || request_) {
        cancelGesture();
    } else {
        backOut();
    }
}

void EditView::cancelGesture() {
    if (gesture_ || request_) {
        gesture_.reset();
        endRequest();
        refreshPreview();
        update();
    }
}

void EditView::withCell(const QString& prompt, std::function<void(maze::Cell)> use) {
    if (const auto cell = hoveredCell()) {
        use(*cell);
    } else {
        askCells(CellRequest::forOne(prompt, std::move(use)));
    }
}

void EditView::askCells(CellRequest request) {
    cancelGesture();
    request_ = std::move(request);
    window()->activateWindow();
    setFocus();
    Q_EMIT document_.messagePosted(request_->prompt);
    refreshPreview();
}

void EditView::answerRequest(maze::Cell cell) {
    // It is out of the way meanwhile, since using the cell may well start something else.
    const CellRequest request = *std::exchange(request_, std::nullopt);
    const std::uint64_t revision = document_.revision();
    const bool wantsMore = request.use(cell);
    if (wantsMore) {
        request_ = request;
        if (revision != document_.revision()) {
            Q_EMIT document_.messagePosted(request.prompt);
        }
    } else if (request.done) {
        request.done();
    }
}

void EditView::endRequest() {
    if (!request_) {
        return;
    }
    const CellRequest request = *std::exchange(request_, std::nullopt);
    Q_EMIT document_.messagePosted({});
    if (request.done) {
        request.done();
    }
}

std::optional<maze::Cell> EditView::hoveredCell() const {
    if (!pointer_ || !reaches(pointer_->cell)) {
        return std::nullopt;
    }
    return pointer_->cell;
}

Pointer EditView::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const {
    return {.point = boardPointAt(position), .cell = cellAt(position), .modifiers = modifiers};
}

void EditView::pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers) {
    const std::optional<Pointer> before = pointer_;
    position_ = position;
    pointer_ = position ? std::optional(pointerAt(*position, modifiers)) : std::nullopt;
    if (gesture_ && pointer_) {
        const double cells = (pointer_->point - drag_.from.point).manhattanLength();
        drag_.hasMoved = drag_.hasMoved || cells * tilePixels() >= dragThreshold * devicePixelRatioF();
        drag_.to = *pointer_;
    }
    if (differ(before, pointer_, preview_.followsPoint)) {
        if (gesture_ && pointer_) {
            gesture_->moveTo(*pointer_);
        }
        refreshPreview();
    }
}

Preview EditView::currentPreview() {
    if (gesture_) {
        return gesture_->preview(drag_);
    }
    Preview hovering;
    if (hoveredCell() && heldButton_ == Qt::NoButton && !isNavigating()) {
        if (!request_) {
            hovering = toolBox_.tool().hoverIn(*this, *pointer_);
        }
        if (hovering.frame.empty()) {
            hovering.frame = {pointer_->cell, {1, 1}};
        }
    }
    return hovering;
}

void EditView::refreshPreview() {
    const Preview old = std::exchange(preview_, currentPreview());
    previewChanged(old);
    if (!isNavigating()) {
        setCursor(request_ ? Qt::CrossCursor : preview_.cursor);
    }
    Q_EMIT pointedAt(describePointer());
}

void EditView::beginGesture(Qt::MouseButton button, const Pointer& pointer) {
    drag_ = {.from = pointer, .to = pointer};
    if (button == Qt::RightButton) {
        gesture_ = rightPress(pointer);
    } else if (!request_) {
        gesture_ = toolBox_.tool().pressIn(*this, pointer);
    }
    // A request is answered when the button comes up.
    if (gesture_ || request_) {
        heldButton_ = button;
    }
}

void EditView::mousePressEvent(QMouseEvent* event) {
    BoardView::mousePressEvent(event);
    const bool pans = event->isAccepted();
    event->accept();
    pointAt(event->position(), event->modifiers());
    const Qt::MouseButton button = event->button();
    if (pans) {
        refreshPreview();
    } else if (gesture_ || (request_ && button != Qt::LeftButton)) {
        // The other button backs out, as Esc does.
        cancelGesture();
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        beginGesture(button, pointerAt(event->position(), event->modifiers()));
        refreshPreview();
        update();
    }
}

void EditView::mouseMoveEvent(QMouseEvent* event) {
    position_ = event->position();
    BoardView::mouseMoveEvent(event);
    event->accept();
    // A dialog may have taken the release.
    if (heldButton_ != Qt::NoButton && !event->buttons().testFlag(heldButton_)) {
        heldButton_ = Qt::NoButton;
        cancelGesture();
    }
    pointAt(event->position(), event->modifiers());
}

void EditView::mouseReleaseEvent(QMouseEvent* event) {
    BoardView::mouseReleaseEvent(event);
    event->accept();
    pointAt(event->position(), event->modifiers());
    if (event->button() == heldButton_) {
        heldButton_ = Qt::NoButton;
        if (gesture_) {
            // Its own edit would drop it, so it is taken out first.
            const std::unique_ptr<Gesture> gesture = std::move(gesture_);
            gesture->commit(drag_);
        } else if (request_ && hoveredCell()) {
            answerRequest(*hoveredCell());
        }
    }
    refreshPreview();
    update();
}

void EditView::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool isForTool = event->button() == Qt::LeftButton && !gesture_ && !request_ && !isNavigating();
    const bool isUsed =
        isForTool && toolBox_.tool().doubleClickIn(*this, pointerAt(event->position(), event->modifiers()));
    if (!isUsed) {
        mousePressEvent(event);
    }
}

void EditView::leaveEvent(QEvent* /*event*/) {
    if (!gesture_) {
        pointAt(std::nullopt, {});
    }
}

void EditView::focusOutEvent(QFocusEvent* event) {
    const bool wasNavigating = isNavigating();
    BoardView::focusOutEvent(event);
    if (wasNavigating) {
        refreshPreview();
    }
}

void EditView::keyPressEvent(QKeyEvent* event) {
    if (const auto direction = directionOfArrow(event->key())) {
        const bool hasNudged = !gesture_ && nudge(*direction, event->modifiers());
        if (!hasNudged) {
            const maze::Cell offset = offsetOf(*direction);
            panBy(QPointF(offset.x, offset.y) * -arrowPanStep);
        }
    } else if (event->key() == Qt::Key_Space) {
        setPanKeyHeld(true);
        refreshPreview();
    } else {
        pointAt(position_, event->modifiers());
        event->ignore();
    }
}

void EditView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setPanKeyHeld(false);
        refreshPreview();
    }
    pointAt(position_, event->modifiers());
}

} // namespace editor
