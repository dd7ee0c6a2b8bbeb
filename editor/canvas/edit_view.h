#pragma once

#include "editor/canvas/board_view.h"
#include "editor/document/document.h"
#include "editor/tools/cell_request.h"

namespace editor {

/// The view in which a level of any game is edited: what the window's Edit menu works on.
class EditView : public BoardView {
    Q_OBJECT

public:
    using BoardView::BoardView;

    virtual Document& document() const = 0;
    /// Whether the tool in hand works on objects, which some keys depend on.
    virtual bool isHandlingObjects() const { return false; }

    virtual bool hasSelection() const = 0;
    virtual void selectAll() = 0;
    virtual void selectNone() = 0;
    virtual void copy() = 0;
    virtual void paste() = 0;
    virtual void eraseSelection() = 0;

    /// Backs out of one thing, the most recent first: a drag, a selection, a pasted stamp.
    virtual void cancel() = 0;
    /// Abandons a drag that is under way.
    virtual void cancelGesture() = 0;

    /// Brings a place into view and points it out.
    virtual void showPlace(const maze::Place& place) = 0;

    /// Calls back with the cell under the pointer, or asks for a click if the pointer is elsewhere.
    virtual void withCell(const QString& prompt, std::function<void(maze::Cell)> use) = 0;
    /// Lends the pointer to a request until that is over.
    virtual void askCells(CellRequest request) = 0;

    /// A picture of the whole board, for the minimap.
    virtual QImage overview(int tilePixels) const = 0;

Q_SIGNALS:
    /// For the status bar.
    void pointedAt(const QString& description);
    void toolChanged();
    /// The level looks different, though it may not have been edited.
    void looksChanged();
    /// For the selected objects.
    void dialogRequested();
};

} // namespace editor
