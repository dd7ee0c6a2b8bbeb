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
    /// Where the stamp's corner is.
    maze::Cell origin;
    /// Whether the tiles also stay where they were.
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

/// What the tools for tiles work on.
struct Workbench {
    Document& document;
    PaintBox& paintBox;
    Layers& layers;
    std::size_t planeIndex = 0;
    /// Where the last stroke ended, from which a click with Shift draws a line.
    std::optional<maze::Cell> strokeEnd = {};
    std::optional<Floating> floating = {};
    /// Runs `carry`, which moves or copies tiles with all that stands on them. A game sets another to leave
    /// something behind, such as what is on a locked layer.
    Document::Filter carrier = [](maze::Level& level, const maze::Operation& carry) { return carry(level); };
    /// Called when a painting tool has changed the level, with the cell on which its stroke ended.
    std::function<void(maze::Cell)> afterStroke = {};

    const maze::TileMap& map() const { return *document.level().capability<maze::TileMap>(); }
    const maze::Plane& plane() const { return map().planes()[planeIndex]; }

    /// Makes the edits as one undo step.
    bool paint(const QString& label, const std::vector<maze::CellEdit>& edits,
               std::optional<Selection> selection = {}) const;
    /// Refuses if the plane is hidden or locked.
    bool apply(const Edit& edit) const;
};

} // namespace editor
