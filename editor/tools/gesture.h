#pragma once

#include "editor/document/selection.h"
#include "libmaze/core/painting.h"

#include <QRectF>

#include <functional>

class QPainter;

namespace editor {

struct Pointer {
    /// In cells, from the board's corner.
    QPointF point;
    maze::Cell cell;
    Qt::KeyboardModifiers modifiers;
};

/// The way of the pointer since its button went down.
struct Drag {
    Pointer from;
    Pointer to;
    /// Whether it has ever been further from its start than a click may slip.
    bool hasMoved = false;

    /// The rectangle between its two ends, in cells.
    QRectF band() const { return QRectF(from.point, to.point).normalized(); }
};

/// What a click or a gesture would do if it ended now. The view shows it.
struct Preview {
    std::vector<maze::CellEdit> edits = {};
    std::optional<Selection> selection = {};
    /// The cells to frame.
    maze::Area frame = {};
    /// The cells that will not be painted, in reading order.
    std::vector<maze::RefusedCell> refusals = {};
    /// How far the selected objects are being dragged, in cells.
    std::optional<QPointF> selectionShift = {};
    /// Paints on top of the level, in the coordinates of `BoardView::paintBoard`.
    std::function<void(QPainter& painter, maze::Area exposed)> drawing = {};
    /// Whether `drawing` takes the place of the selected object's handles.
    bool replacesHandles = false;
    /// Whether it changes as the pointer moves within a cell. If not, it is not asked for again there.
    bool followsPoint = false;
    Qt::CursorShape cursor = Qt::ArrowCursor;
};

/// One press, drag and release. It edits nothing until it is committed, so dropping it cancels it. The view
/// drops it when the level or the selection changes.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// For a gesture that needs the whole way, and not just its two ends.
    virtual void moveTo(const Pointer& /*pointer*/) {}
    virtual Preview preview(const Drag& drag) const = 0;
    virtual void commit(const Drag& drag) = 0;
};

/// Shift adds, Ctrl subtracts, and both intersect.
inline Selection::Combine combineFor(Qt::KeyboardModifiers modifiers) {
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return shift ? Selection::Combine::Intersect : Selection::Combine::Subtract;
    }
    return shift ? Selection::Combine::Add : Selection::Combine::Replace;
}

} // namespace editor
