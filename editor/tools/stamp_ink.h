#pragma once

#include "editor/tools/ink.h"
#include "libmaze/core/painting.h"

namespace editor {

/// Covers a stroke with copies of a stamp, side by side.
class StampInk final : public Ink {
public:
    /// With `isOneTile`, a part of the stamp is never placed.
    StampInk(maze::Stamp stamp, bool isOneTile) : stamp_(std::move(stamp)), isOneTile_(isOneTile) {}

    Preview apply(const Stroke& stroke, const Selection& mask, const Workbench& bench) const override;

private:
    /// The corner of the copy that lies around the start of a stroke.
    maze::Cell originFor(maze::Cell start, maze::Size board) const;
    /// The copy that a cell lies in.
    maze::Area copyAt(maze::Cell cell, maze::Cell origin) const;
    std::vector<maze::Cell> coveredCells(const Stroke& stroke, maze::Cell origin,
                                         const maze::TileSet& tileSet) const;
    maze::Symmetry symmetryFor(std::span<const maze::CellEdit> edits, const Workbench& bench) const;

    maze::Stamp stamp_;
    bool isOneTile_;
};

} // namespace editor
