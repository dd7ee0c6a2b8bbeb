#pragma once

#include "editor/tools/workbench.h"

/// What can be done to the selected tiles. A thing that is placed whole counts as selected if any part is.
namespace editor {

/// The selected cells, and the rest of each thing that they touch.
Selection wholeSelection(const Workbench& bench);
void eraseSelectedTiles(Workbench& bench, const QString& label);

/// The selected tiles, lifted off the plane to be put down elsewhere. They stop at the plane's edge, so
/// that none is lost.
class LiftedTiles {
public:
    LiftedTiles(Workbench& bench, bool leaveCopy);

    void move(maze::Cell offset) { lift_.origin = lift_.origin + offset; }
    /// False if the turned tiles would not fit the plane.
    bool transform(maze::Transform transform);

    Preview preview() const;
    /// One undo step. The tiles stay selected, and what they cover comes back if they are moved on.
    void putDown(const QString& label);

private:
    maze::Cell clampedOrigin() const;

    Workbench& bench_;
    Lift lift_;
};

} // namespace editor
