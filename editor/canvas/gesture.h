#pragma once

#include "editor/document/document.h"
#include "editor/document/layers.h"
#include "editor/tools/paint_box.h"

namespace editor {

/// A change that later undo steps may take back and make again.
struct SharedChange {
    maze::Change change;
    bool isMade = true;
};

/// Selected tiles on their way from where they were first lifted.
struct Lift {
    /// The plane without them.
    maze::TileGrid underneath;
    maze::Stamp stamp;
    /// Where each cell of the stamp came from.
    maze::Grid<maze::Cell> sources;
    maze::Cell origin;
    bool copies = false;
    /// What put them down last. It is taken back before they move on, so nothing that they cover is lost.
    std::shared_ptr<SharedChange> putDown = {};
};

/// Tiles that may move on, for as long as nothing else is edited or selected.
struct Floating {
    Lift lift;
    std::uint64_t revision = 0;
    Selection selection;
};

/// What tools work on.
struct Workbench {
    Document& document;
    PaintBox& paintBox;
    Layers& layers;
    std::size_t planeIndex = 0;
    /// Where the last stroke ended, from which a click with Shift draws a line.
    std::optional<maze::Cell> strokeEnd = {};
    std::optional<Floating> floating = {};
    /// Makes the operation that moves or copies tiles, and decides what goes along with them.
    Document::Guard carrier = [](maze::Level& level, const maze::Operation& carry) { return carry(level); };

    const maze::TileMap& map() const { return *document.level().capability<maze::TileMap>(); }
    const maze::Plane& plane() const { return map().planes()[planeIndex]; }

    /// Makes the edits as one undo step.
    bool paint(const QString& label, const std::vector<maze::CellEdit>& edits,
               std::optional<Selection> selection = {}) const;
    /// Refuses if the plane is hidden or locked.
    bool apply(const Edit& edit) const;
};

struct Pointer {
    maze::Cell cell;
    Qt::KeyboardModifiers modifiers;

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

/// What a gesture would do if it ended now.
struct Preview {
    std::vector<maze::CellEdit> edits;
    std::optional<Selection> selection = {};
    /// The cells to frame.
    maze::Area frame = {};
};

/// One press, drag and release. It changes nothing until it is finished, so dropping it cancels it, and
/// one that has just begun is the preview under the pointer.
class Gesture {
public:
    virtual ~Gesture() = default;
    virtual void moveTo(Pointer pointer) = 0;
    virtual Preview preview() const = 0;
    virtual void finish() = 0;
};

/// For a tool that paints or erases.
std::unique_ptr<Gesture> beginPainting(Workbench& bench, Pointer pointer);
/// For a tool that selects; within the selection it drags the tiles.
std::unique_ptr<Gesture> beginSelecting(Workbench& bench, Pointer pointer);
/// A click picks a tile, and a drag captures a stamp.
std::unique_ptr<Gesture> beginPicking(Workbench& bench, Pointer pointer);

/// Shift adds, Ctrl subtracts, and both intersect.
Selection::Combine combineFor(Qt::KeyboardModifiers modifiers);

/// The name of a tool, for menus and undo steps.
QString nameOf(Tool tool);

} // namespace editor
