#pragma once

#include "editor/canvas/board_view.h"
#include "editor/document/document.h"
#include "editor/tools/cell_request.h"
#include "editor/tools/tool_box.h"
#include "libmaze/core/fragment.h"

namespace editor {

/// The view in which a level of any game is edited. It has the mouse and the keys: it pans, answers requests
/// for a cell, and runs the gestures of the tool in hand. A subclass draws the level and the preview, and
/// does what the Edit menu asks.
class EditView : public BoardView {
    Q_OBJECT

public:
    EditView(Document& document, ToolBox& toolBox);

    Document& document() const { return document_; }
    ToolBox& toolBox() const { return toolBox_; }
    /// Whether the tool in hand works on objects, which some keys depend on.
    bool isHandlingObjects() const { return toolBox_.holds(ToolGroup::Objects); }
    /// As the tool's command does.
    void chooseTool(const Tool& tool);

    /// The selected objects, sorted.
    std::span<const std::size_t> selected() const { return document_.selection().objects(); }
    bool isSelected(std::size_t object) const { return std::ranges::binary_search(selected(), object); }
    void selectObject(std::size_t object) { selectObjects({object}, Selection::Combine::Replace); }
    void selectObjects(std::vector<std::size_t> objects, Selection::Combine how);
    void toggleObject(std::size_t object);
    bool hasSelection() const { return !document_.selection().empty(); }
    void selectNone() { document_.select({}); }
    virtual void selectAll() = 0;
    virtual void copy() = 0;
    virtual void paste() = 0;
    virtual void eraseSelection() = 0;

    // A paste, a captured stamp and a prefab are all pieces.
    /// There must be a selection.
    virtual maze::Fragment selectedPiece() const = 0;
    /// What a click would put down, if that is a piece or a tile.
    virtual std::optional<maze::Fragment> pieceInHand() const = 0;
    /// It follows the pointer until it is put down. The piece must be of this game.
    virtual maze::Result<void> takePiece(const maze::Fragment& piece) = 0;
    /// No larger than `room`. Null if the piece is damaged.
    virtual QImage pictureOf(const maze::Fragment& piece, QSize room) const = 0;
    /// Turns what is in hand, or the selection.
    virtual void transform(maze::Transform transform) = 0;
    virtual bool canTransform() const { return true; }
    /// Takes the piece, and says how to put it down or why it cannot be.
    void offerPiece(const maze::Fragment& piece);

    /// Backs out of one thing, the most recent first: a drag or request, a selection, what is in hand.
    void cancel();
    /// Abandons a drag or a request that is under way.
    void cancelGesture();

    /// Calls back with the cell that the designer evidently means, or else asks for a click.
    virtual void withCell(const QString& prompt, std::function<void(maze::Cell)> use);
    /// Lends the pointer to a request. Any change of the level, the selection or what is in hand ends it,
    /// unless the request itself has made that change.
    void askCells(CellRequest request);

    /// Brings a place into view and points it out.
    virtual void showPlace(const maze::Place& place) = 0;
    /// A picture of the whole board, for the minimap.
    virtual QImage overview(int tilePixels) const = 0;

    // For what tools draw.
    using BoardView::pixelsOf;
    using BoardView::quality;
    using BoardView::tilePixels;

Q_SIGNALS:
    /// For the status bar.
    void pointedAt(const QString& description);
    void toolChanged();
    /// The level looks different, though it may not have been edited.
    void looksChanged();
    /// For the selected objects.
    void dialogRequested();

protected:
    /// Whether tools and requests have any use for a cell.
    virtual bool reaches(maze::Cell cell) const { return board().contains(cell); }
    /// Catches up with an edit. The preview is made afresh afterwards.
    virtual void levelChanged() = 0;
    /// Repaints what differs from `old`.
    virtual void previewChanged(const Preview& old) = 0;
    /// For the status bar.
    virtual QString describePointer() const = 0;
    /// What the right button does, whichever tool is in hand. It need not start a gesture.
    virtual std::unique_ptr<Gesture> rightPress(const Pointer& pointer) = 0;
    /// Moves the selection for an arrow key. If it returns false, the key pans.
    virtual bool nudge(maze::Direction direction, Qt::KeyboardModifiers modifiers) = 0;
    /// What `cancel` does if no drag or request is under way.
    virtual void backOut() = 0;

    const Preview& preview() const { return preview_; }
    void refreshPreview();
    /// None unless the pointer is on a cell within reach.
    std::optional<maze::Cell> hoveredCell() const;
    bool isDragging() const { return gesture_ != nullptr; }
    bool isAskingForCells() const { return request_.has_value(); }

    void mousePressEvent(QMouseEvent* event) final;
    void mouseMoveEvent(QMouseEvent* event) final;
    void mouseReleaseEvent(QMouseEvent* event) final;
    void mouseDoubleClickEvent(QMouseEvent* event) final;
    void leaveEvent(QEvent* event) final;
    void focusOutEvent(QFocusEvent* event) final;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) final;

private:
    void documentChanged(Document::Aspect aspect);
    bool isNavigating() const { return isPanning() || isPanKeyHeld(); }
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const;
    void pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers);
    void beginGesture(Qt::MouseButton button, const Pointer& pointer);
    Preview currentPreview();
    void answerRequest(maze::Cell cell);
    void endRequest();

    Document& document_;
    ToolBox& toolBox_;

    /// In the widget, and on the board. There is neither while the pointer is elsewhere.
    std::optional<QPointF> position_;
    std::optional<Pointer> pointer_;
    /// It stays down for a while after its gesture has been cancelled.
    Qt::MouseButton heldButton_ = Qt::NoButton;
    std::unique_ptr<Gesture> gesture_;
    Drag drag_;
    std::optional<CellRequest> request_;
    Preview preview_;
};

} // namespace editor
