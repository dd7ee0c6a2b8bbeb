#pragma once

#include "editor/tools/tool_box.h"
#include "libmaze/core/painting.h"

namespace editor {

class Ink;

/// The tool box of a game with tiles, which also holds what to paint with. All its open levels share it.
class PaintBox : public ToolBox {
    Q_OBJECT

public:
    PaintBox(Tools tools, const maze::TileSet& tileSet);

    const maze::TileSet& tileSet() const { return tileSet_; }

    const std::shared_ptr<const Ink>& ink() const { return ink_; }
    const std::shared_ptr<const Ink>& eraser() const { return eraser_; }
    /// Also takes up the tool that last used an ink.
    void takeInk(std::shared_ptr<const Ink> ink);

    maze::Symmetry symmetry() const { return symmetry_; }
    void setSymmetry(maze::Symmetry symmetry);

    /// Whether the ink in hand is the stamp.
    bool holdsStamp() const { return ink_ == stampInk_; }
    const maze::Stamp& stamp() const { return stamp_; }
    /// Set if the stamp is exactly one whole tile.
    std::optional<maze::TileId> tile() const { return tile_; }
    /// These two make the stamp the ink in hand.
    void setStamp(maze::Stamp stamp);
    void setTile(maze::TileId tile);
    /// Goes back from a pattern to the last single tile.
    void dropPattern();

private:
    const maze::TileSet& tileSet_;
    const Tool* lastInkTool_;
    std::shared_ptr<const Ink> ink_;
    std::shared_ptr<const Ink> stampInk_;
    std::shared_ptr<const Ink> eraser_;
    maze::Symmetry symmetry_;
    maze::Stamp stamp_;
    std::optional<maze::TileId> tile_;
    maze::TileId lastTile_{};
};

} // namespace editor
